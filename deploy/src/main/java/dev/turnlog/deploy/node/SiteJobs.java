package dev.turnlog.deploy.node;

import dev.turnlog.ingest.reconcile.MailboxWatch;
import dev.turnlog.ingest.reconcile.Outages;
import dev.turnlog.ingest.reconcile.Reconciler;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.projections.query.SiteTable;
import dev.turnlog.projections.status.SiteGauges;
import dev.turnlog.projections.webhooks.outgoing.WebhookSender;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;

/** All that a node does for the site unasked. */
@Singleton
record SiteJobs(
    Reconciler reconciler,
    Outages outages,
    MailboxWatch mailbox,
    WebhookSender webhooks,
    SiteGauges gauges,
    GameList games,
    SiteTable site,
    Optional<MailWork> mail,
    Housekeeping housekeeping) {
  /** Returns what makes the node look at once for an outage. */
  Runnable startOn(Periodic periodic) {
    Runnable reconcile =
        periodic.every(
            Duration.ofMillis(200),
            Duration.ZERO,
            "close turns, play computers or plan mail",
            reconciler::runDue);
    games.onChange(game -> reconcile.run());
    periodic.every(
        Duration.ofSeconds(1), Duration.ZERO, "look for people's names", site::settleDetails);
    Runnable look =
        periodic.every(
            Outages.INTERVAL,
            Duration.ZERO,
            "watch for outages",
            () -> {
              mailbox.forgetUnlessRead();
              var unused = outages.look();
            });
    periodic.every(Duration.ofMillis(250), Duration.ZERO, "call webhooks", webhooks::sendDue);
    gauges.register();
    mail.ifPresent(work -> work.startOn(periodic));
    housekeeping.startOn(periodic);
    return look;
  }
}
