package dev.turnlog.ingest.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.mail.Letters;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.site.AnsweredMail;
import dev.turnlog.schemas.site.LetterKind;
import dev.turnlog.schemas.site.MailOrigin;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Turns a reply into its seat's commands, and puts the answer into the outbox. The answer goes to
 * the holder's address on record, so a forged sender brings nobody else any mail.
 */
public final class Replies {
  static final int MAX_BYTES = 1 << 20;

  private static final Logger LOG = LoggerFactory.getLogger(Replies.class);

  private final SiteMail mail;
  private final Site site;
  private final GameList games;
  private final InstantSource clock;
  private final List<MailOrders> readers;
  private final InputSender inputs;
  private final HourlyLimit holders = new HourlyLimit();

  /** Apart, so that nobody else can use up a holder's mails. */
  private final HourlyLimit others = new HourlyLimit();

  public Replies(
      SiteMail mail,
      Site site,
      GameList games,
      List<MailOrders> readers,
      InputSender inputs,
      InstantSource clock) {
    this.mail = mail;
    this.site = site;
    this.games = games;
    this.readers = readers;
    this.inputs = inputs;
    this.clock = clock;
  }

  /** Returns whether the mail was a seat's. If this throws, the same mail can be taken again. */
  boolean take(Part message, IncomingBody body) throws MessagingException {
    MailHeaders headers = new MailHeaders(message);
    if (headers.isAutomatic()) return false;
    Addressee seat = Addressee.of(headers, games, site.people(), mail).orElse(null);
    if (seat == null) return false;
    Envelope envelope = Envelope.of(headers, seat, mail.settings());
    MailTexts texts = MailTexts.NONE;
    String flaw = envelope.refusal();
    if (flaw.isEmpty() && Rulesets.RELEASED.lackOf(seat.game().journal()).isPresent())
      flaw =
          "the game waits for its plug-in. Send your orders again when a mail says that it goes on";
    try {
      texts = body.texts();
    } catch (IncomingBody.UnreadableException e) {
      if (flaw.isEmpty()) flaw = "your mail was not read: " + e.getMessage();
    }
    String address = seat.address().map(own -> own.tag().text()).orElse("");
    String identity =
        Sha256.hex(
            String.join("\n", address, headers.identity(), texts.body(), texts.files().toString())
                .getBytes(UTF_8));
    if (mail.outbox()
        .letter(Letters.idOf(LetterKind.ANSWER, seat.seat(), seat.holder().key(), identity))
        .isPresent()) return true;

    Correspondence known = Correspondence.of(mail, seat, headers);
    MailReading reading;
    try {
      reading = new MailReading(texts, readerOf(seat), known);
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      if (flaw.isEmpty()) flaw = flawOf(e);
      reading =
          new MailReading(MailTexts.NONE, new AnyOrders(seat.game().journal().ruleset()), known);
    }
    if (headers.mayBeAutomatic() && !reading.hasOrders()) return false;
    boolean strangers = envelope.origin() == MailOrigin.STRANGER;
    AnsweredMail kept =
        new AnsweredMail(
            headers.id(),
            envelope.origin(),
            seat.turn(),
            envelope.nextAddress(),
            strangers ? List.of() : reading.words());
    HourlyLimit limit = envelope.origin() == MailOrigin.HOLDER ? holders : others;
    if (!limit.admits(seat.seat(), identity, clock.millis())) {
      answer(
          seat,
          "limit " + envelope.origin() + limit.hour(),
          List.of(),
          List.of(HourlyLimit.REFUSAL),
          kept);
      return true;
    }

    MailOrders.Found orders = MailOrders.Found.NOTHING;
    try {
      if (flaw.isEmpty()) orders = unlessOvertaken(reading.found(), seat);
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      flaw = flawOf(e);
    }
    List<String> remarks = new ArrayList<>();
    if (orders.commands().isEmpty())
      remarks.add(
          flaw.isEmpty() ? "No orders were found in your mail." : "Nothing counts: " + flaw + ".");
    List<Long> entries = send(seat, identity, orders, remarks);
    if (!strangers) remarks.addAll(reading.remarks(orders));
    answer(seat, identity, entries, remarks, kept);
    return true;
  }

  /** A player must learn that nothing counts, even if the game's own reader has failed. */
  private static String flawOf(Throwable failure) {
    if (failure instanceof BadInputException) return String.valueOf(failure.getMessage());
    LOG.warn("a game's reader of mail has failed", failure);
    return "the site has failed to read your mail. Give your orders on your page, and tell your host";
  }

  private MailOrders readerOf(Addressee seat) {
    String ruleset = seat.game().journal().ruleset();
    return readers.stream()
        .filter(own -> own.ruleset().equals(ruleset))
        .findFirst()
        .orElse(new AnyOrders(ruleset));
  }

  private static MailOrders.Found unlessOvertaken(MailOrders.Found orders, Addressee seat) {
    if (turnOf(orders, seat) == seat.turn()
        && seat.address().orElseThrow().tag().isOvertakenIn(seat.game()))
      throw new BadInputException(
          "the host has run an earlier turn again since that report. Answer the new one");
    return orders;
  }

  /** One after another, since a command may close the turn. Each id follows from the mail. */
  private List<Long> send(
      Addressee seat, String identity, MailOrders.Found orders, List<String> remarks) {
    List<Long> entries = new ArrayList<>();
    String game = seat.game().game();
    for (int i = 0; i < orders.commands().size(); i++) {
      String id = "mail-" + identity.substring(0, 16) + "-" + i;
      Command command =
          new Command(id, game, seat.player(), turnOf(orders, seat), orders.commands().get(i));
      try {
        entries.add(
            requireNonNull(
                inputs
                    .submitAsHolder(
                        command,
                        () ->
                            site.seatsOf(seat.holder().key()).contains(seat.seat())
                                && !site.people().isErased(seat.holder().key()))
                    .join()
                    .sequence()));
      } catch (RefusedException | CompletionException e) {
        if (!(requireNonNullElse(e.getCause(), e) instanceof RefusedException refused)
            || refused.reason() == RefusedException.Reason.UNAVAILABLE) throw e;
        remarks.add(
            "Not counted: " + Text.quote(command.text()) + ": " + refused.getMessage() + ".");
      }
    }
    return entries;
  }

  /** A sheet for a later turn may come in reply to an earlier mail. */
  private static int turnOf(MailOrders.Found orders, Addressee seat) {
    return Math.max(seat.turn(), orders.turn().orElse(0));
  }

  private void answer(
      Addressee seat, String cause, List<Long> entries, List<String> remarks, AnsweredMail kept) {
    List<String> all = new ArrayList<>(remarks);
    if (kept.nextAddress() > 0) all.add(Envelope.REPLACED);
    mail.outbox()
        .add(
            List.of(
                Letters.answer(
                    seat.seat(), seat.holder().key(), cause, entries, all, kept, clock.millis())),
            Map.of());
  }
}
