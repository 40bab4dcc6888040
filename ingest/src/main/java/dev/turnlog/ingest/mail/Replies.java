package dev.turnlog.ingest.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.mail.Letters;
import dev.turnlog.schemas.mail.ReplyTag;
import dev.turnlog.schemas.mail.SiteMail;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.InputSender;
import dev.turnlog.schemas.service.RefusedException;
import dev.turnlog.schemas.site.GameStatus;
import dev.turnlog.schemas.site.LetterKind;
import dev.turnlog.schemas.site.Person;
import dev.turnlog.schemas.site.Site;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;

/**
 * Turns a reply into its seat's commands, and puts the answer into the outbox. The answer goes to
 * the holder's address on record, so a forged sender brings nobody else any mail.
 */
public final class Replies {
  static final int MAX_BYTES = 1 << 20;
  private static final int MAX_COMMANDS = 100;
  private static final int IGNORED_LINES_QUOTED = 10;

  /** What a mail's secret has opened. */
  private record Sender(ReplyTag tag, GameStatus game, Person person) {
    Caller.Seat seat() {
      return new Caller.Seat(game.game(), tag.player());
    }
  }

  private final SiteMail mail;
  private final Site site;
  private final MailedGames games;
  private final List<MailOrders> readers;
  private final InputSender inputs;
  private final HourlyLimit limit = new HourlyLimit();

  public Replies(
      SiteMail mail, Site site, MailedGames games, List<MailOrders> readers, InputSender inputs) {
    this.mail = mail;
    this.site = site;
    this.games = games;
    this.readers = readers;
    this.inputs = inputs;
  }

  /** Returns whether the mail was a seat's. If this throws, the same mail can be taken again. */
  boolean take(Part message, IncomingBody body) throws MessagingException {
    MailHeaders headers = new MailHeaders(message);
    if (headers.isAutomatic()) return false;
    Sender sender = headers.tags().stream().flatMap(this::senders).findFirst().orElse(null);
    if (sender == null) return false;

    MailOrders.Found orders = MailOrders.Found.NOTHING;
    String flaw = "";
    try {
      orders = ordersIn(body.texts(), sender.game().journal().ruleset());
    } catch (IncomingBody.UnreadableException e) {
      flaw = "Your mail was not read: " + e.getMessage() + ".";
    }
    String identity =
        Sha256.hex(
            String.join("\n", sender.tag().text(), headers.identity(), orders.commands().toString())
                .getBytes(UTF_8));
    String answerId =
        Letters.idOf(LetterKind.ANSWER, sender.seat(), sender.person().key(), identity);
    if (mail.outbox().letter(answerId).isPresent()) return true;

    if (!limit.admits(sender.seat(), identity)) {
      answer(sender, "limit " + limit.hour(), List.of(), List.of(HourlyLimit.REFUSAL));
      return true;
    }
    if (flaw.isEmpty()) flaw = flawIn(orders, sender);
    if (flaw.isEmpty()) send(sender, identity, orders);
    else answer(sender, identity, List.of(), List.of(flaw));
    return true;
  }

  private Stream<Sender> senders(ReplyTag tag) {
    return games.ids().stream()
        .filter(tag::mayBeOf)
        .flatMap(id -> games.status(id).stream())
        .filter(game -> !game.facts().deleted())
        .flatMap(
            game ->
                game
                    .facts()
                    .seating(tag.player())
                    .flatMap(seating -> site.people().withKey(seating.person()))
                    .filter(holder -> tag.opens(mail.secrets(), game, holder))
                    .map(holder -> new Sender(tag, game, holder))
                    .stream());
  }

  /** The first text with whole orders counts, so that two forms of one body do not count twice. */
  private MailOrders.Found ordersIn(List<String> texts, String ruleset) {
    Optional<MailOrders> reader =
        readers.stream().filter(own -> own.ruleset().equals(ruleset)).findFirst();
    List<MailOrders.Found> all =
        texts.stream()
            .map(text -> reader.map(own -> own.in(text)).orElseGet(() -> asOneCommand(text)))
            .toList();
    return Stream.of(
            all.stream().filter(MailOrders.Found::whole),
            all.stream().filter(found -> !found.commands().isEmpty()),
            all.stream())
        .flatMap(best -> best)
        .findFirst()
        .orElse(MailOrders.Found.NOTHING);
  }

  private static MailOrders.Found asOneCommand(String text) {
    String command = String.join("\n", OwnWords.in(text));
    return command.isEmpty()
        ? MailOrders.Found.NOTHING
        : new MailOrders.Found(List.of(command), OptionalInt.empty(), List.of(), true);
  }

  /** Empty if there is none. */
  private static String flawIn(MailOrders.Found orders, Sender sender) {
    if (orders.commands().size() > MAX_COMMANDS)
      return "Nothing was sent: a mail may hold " + MAX_COMMANDS + " commands at most.";
    return turnOf(orders, sender) == sender.tag().turn()
            && sender.tag().isOvertakenIn(sender.game())
        ? "Nothing was sent: the host has run an earlier turn again since that report. Answer the new one."
        : "";
  }

  /** One after another, since a command may close the turn. Each id follows from the mail. */
  private void send(Sender sender, String identity, MailOrders.Found orders) {
    List<Long> entries = new ArrayList<>();
    Set<String> remarks = new LinkedHashSet<>();
    String game = sender.game().game();
    for (int i = 0; i < orders.commands().size(); i++) {
      String id = "mail-" + identity.substring(0, 16) + "-" + i;
      Command command =
          new Command(
              id, game, sender.tag().player(), turnOf(orders, sender), orders.commands().get(i));
      try {
        entries.add(requireNonNull(inputs.submit(game, command).join().sequence()));
      } catch (RefusedException | CompletionException e) {
        if (!(requireNonNullElse(e.getCause(), e) instanceof RefusedException refused)) throw e;
        remarks.add("Not counted: " + refused.refusal().detail() + ".");
      }
    }
    if (orders.commands().isEmpty()) remarks.add("No orders were found in your mail.");
    orders.ignored().stream()
        .limit(IGNORED_LINES_QUOTED)
        .forEach(line -> remarks.add("Not an order, and ignored: " + Text.quote(line)));
    int unquoted = orders.ignored().size() - IGNORED_LINES_QUOTED;
    if (unquoted > 0) remarks.add("And " + Text.count(unquoted, "more line") + ".");
    answer(sender, identity, entries, List.copyOf(remarks));
  }

  /** A sheet for a later turn may come in reply to an earlier mail. */
  private static int turnOf(MailOrders.Found orders, Sender sender) {
    return Math.max(sender.tag().turn(), orders.turn().orElse(0));
  }

  private void answer(Sender sender, String cause, List<Long> entries, List<String> remarks) {
    mail.outbox()
        .add(
            List.of(
                Letters.about(
                    LetterKind.ANSWER,
                    sender.seat(),
                    sender.person().key(),
                    cause,
                    entries,
                    remarks)),
            Map.of());
  }
}
