package dev.turnlog.deploy.node;

import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.ingest.mail.Mailbox;
import dev.turnlog.ingest.mail.Replies;
import dev.turnlog.ingest.reconcile.MailboxWatch;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.access.SignInLinks;
import dev.turnlog.projections.mail.Backoff;
import dev.turnlog.projections.mail.MailServer;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.mail.outgoing.LetterWriter;
import dev.turnlog.projections.mail.outgoing.MailFaults;
import dev.turnlog.projections.mail.outgoing.MailSender;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.query.Notary;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.projections.tables.Heartbeats;
import dev.turnlog.schemas.Text;
import io.micronaut.context.annotation.Requires;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Sends and fetches mail. */
@Singleton
@Requires(property = MailWork.ENABLED, value = "true")
final class MailWork implements AutoCloseable {
  /** The property that says whether a site has mail. */
  static final String ENABLED = "turnlog.mail";

  /** The node that would hold a game of this id reads the mailbox, and sends the invitations. */
  private static final String NO_GAME = "";

  private final SiteMail mail;
  private final Site site;
  private final GameViews views;
  private final MailboxWatch watch;
  private final InstantSource clock;
  private final Heartbeats heartbeats;
  private final Backoff mailboxLogin = new Backoff();
  private final AtomicLong sendingRetried = new AtomicLong();
  private final AtomicLong fetchingRetried = new AtomicLong();
  private final MailSender sender;
  private final Optional<Mailbox> mailbox;

  MailWork(
      SiteMail mail,
      GameDescriptions games,
      GameViews views,
      Notary notary,
      SignInLinks links,
      InputSender inputs,
      MailboxWatch watch,
      Heartbeats heartbeats,
      InstantSource clock) {
    this.heartbeats = heartbeats;
    this.watch = watch;
    this.clock = clock;
    this.mail = mail;
    this.site = games.site();
    this.views = views;
    sender =
        new MailSender(
            mail,
            site.people(),
            new LetterWriter(games, views, mail, notary, links, clock),
            views::isHeldHere,
            clock);
    List<MailOrders> readers = Plugins.INSTALLED.each(GamePlugin::mailOrders);
    Replies replies = new Replies(mail, site, games.games(), readers, inputs, clock);
    mailbox = mail.settings().imap().map(server -> new Mailbox(server, replies, mail.outbox()));
  }

  void startOn(Periodic periodic) {
    periodic.every(
        Duration.ofMillis(200), Duration.ZERO, "send mail", () -> send(periodic::isRunning));
    mailbox.ifPresent(
        box ->
            periodic.every(
                Duration.ofSeconds(2),
                Duration.ZERO,
                "fetch mail",
                () -> fetch(box, periodic::isRunning)));
  }

  @PreDestroy
  @Override
  public void close() {
    mailbox.ifPresent(Mailbox::close);
  }

  private void send(BooleanSupplier mayGoOn) throws IOException {
    if (isAskedToRetry(sendingRetried)) sender.tryAgainNow();
    try {
      sender.sendWaiting(mayGoOn);
    } catch (MessagingException e) {
      throw new IOException(MailFaults.describe(mail.settings().smtp(), e), e);
    }
  }

  private void fetch(Mailbox box, BooleanSupplier mayGoOn) throws IOException {
    if (!views.isHeldHere(NO_GAME) || site.isBeingRestored()) {
      box.close();
      return;
    }
    if (isAskedToRetry(fetchingRetried)) mailboxLogin.end();
    if (mailboxLogin.holds(clock.millis())) return;
    try {
      long began = clock.millis();
      if (box.takeAll(mayGoOn)) watch.hasReadAllFrom(began);
      mailboxLogin.end();
      mail.outbox().setMailboxFault("");
    } catch (MessagingException e) {
      MailServer server = mail.settings().imap().orElseThrow();
      String fault = MailFaults.describe(server, e);
      if (e instanceof AuthenticationFailedException login) {
        mailboxLogin.fail(clock.millis(), Backoff.AFTER_A_LOGIN);
        fault = server + ": " + Text.printable(MailFaults.ofLogin(login, mailboxLogin));
      }
      mail.outbox().setMailboxFault(fault);
      throw new IOException(fault, e);
    } catch (CompletionException noVerdict) {
      mail.outbox()
          .setMailboxFault("A reply's orders get no verdict, and later replies wait for it.");
    }
  }

  private boolean isAskedToRetry(AtomicLong lastAsked) {
    long asked = heartbeats.last(Heartbeats.MAIL_RETRY).orElse(0L);
    return lastAsked.getAndSet(asked) != asked;
  }
}
