package dev.turnlog.projections.mail.outgoing;

import dev.turnlog.processor.site.People;
import dev.turnlog.processor.site.Person;
import dev.turnlog.projections.mail.Backoff;
import dev.turnlog.projections.mail.Letters;
import dev.turnlog.projections.mail.MailServer;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.schemas.MissingPluginException;
import dev.turnlog.schemas.site.Letter;
import dev.turnlog.schemas.site.LetterKind;
import dev.turnlog.schemas.site.LetterState;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.AddressException;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hands the letters of this node's games to the mail server. A letter is marked as sent once the
 * server has it, so a crash in between doubles that one letter, and loses none. For one thread.
 */
public final class MailSender {
  private static final Logger LOG = LoggerFactory.getLogger(MailSender.class);
  private static final Duration GIVE_UP = Duration.ofDays(5);

  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(15);

  private final SiteMail mail;
  private final People people;
  private final LetterWriter writer;
  private final Predicate<String> isHeldHere;
  private final Session session;
  private final InstantSource clock;
  private final Backoff ofTheServer = new Backoff();
  private final Map<String, Backoff> byRecipient = new HashMap<>();

  /**
   * Whose letter the server has last refused for a cause of its own; null once it has taken one.
   */
  private @Nullable String lastRefused;

  /**
   * Kafka may fail just after the server has taken a letter. It is then recorded, not sent, again.
   */
  private final Map<String, String> deliveredWords = new HashMap<>();

  private final Set<String> unanswered = new HashSet<>();

  /** These wait for their game's plug-in, which can only come with a restart. */
  private final Set<String> unwritable = new HashSet<>();

  public MailSender(
      SiteMail mail,
      People people,
      LetterWriter writer,
      Predicate<String> isHeldHere,
      InstantSource clock) {
    this.clock = clock;
    this.mail = mail;
    this.people = people;
    this.writer = writer;
    this.isHeldHere = isHeldHere;
    Properties settings = server().properties();
    settings.setProperty(
        "mail." + server().protocol() + ".localhost", URI.create(mail.settings().site()).getHost());
    this.session = Session.getInstance(settings);
  }

  /**
   * Throws if the server takes no mail at all now. A person's letters keep their order, and those
   * whom it has refused come last.
   */
  public void sendWaiting(BooleanSupplier mayGoOn) throws MessagingException {
    if (ofTheServer.holds(clock.millis())
        || mail.outbox().waiting().stream().noneMatch(this::isDue)) return;
    mail.outbox().catchUp();
    try (Transport smtp = session.getTransport(server().protocol())) {
      for (Letter letter :
          mail.outbox().waiting().stream().sorted(Comparator.comparing(this::hasFailed)).toList())
        if (mayGoOn.getAsBoolean()
            && isDue(letter)
            && mail.outbox().letter(letter.id()).equals(Optional.of(letter)))
          tryToSend(letter, smtp);
    }
  }

  /** Ends all pauses. */
  public void tryAgainNow() {
    ofTheServer.end();
    byRecipient.clear();
  }

  private boolean isDue(Letter letter) {
    return letter.kind() != LetterKind.OTHER
        && !isResting(letter)
        && !unwritable.contains(letter.id())
        && !people.awaitsDetails(letter.person())
        && isHeldHere.test(letter.game());
  }

  private void tryToSend(Letter letter, Transport smtp) throws MessagingException {
    try {
      boolean delivered = deliveredWords.containsKey(letter.id());
      Optional<OutgoingMail> message = delivered ? Optional.empty() : mailFor(letter);
      if (message.isPresent()) send(letter, message.get(), smtp);
      else record(letter, delivered ? LetterState.SENT : LetterState.DROPPED, "");
    } catch (InvalidStateStoreException behind) {
      rest(letter, Duration.ofMillis(500));
    } catch (MissingPluginException e) {
      unwritable.add(letter.id());
    } catch (AddressException e) {
      record(letter, LetterState.REFUSED, "The address is not valid: " + e.getMessage());
    } catch (MessagingException serverAway) {
      putOff(letter, serverAway);
      throw serverAway;
    } catch (KafkaException outage) {
      throw outage;
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      LOG.warn("a letter about game {} cannot be written", letter.game(), e);
      record(letter, LetterState.REFUSED, "It cannot be written; the service's log says why.");
    }
  }

  /** Empty if the letter has lost its point. */
  private Optional<OutgoingMail> mailFor(Letter letter) throws MessagingException {
    Person person = writer.recipientOf(letter).orElse(null);
    if (person == null || person.details().email() == null) return Optional.empty();
    // Whoever writes to the site wants its answer, whatever else they have switched off.
    boolean always =
        List.of(LetterKind.ANSWER, LetterKind.SWITCHED_OFF, LetterKind.SIGN_IN)
            .contains(letter.kind());
    if (!always && !people.getsMail(person)) return Optional.empty();
    Optional<LetterText> wording = writer.textOf(letter, person);
    return wording.isEmpty()
        ? Optional.empty()
        : Optional.of(new OutgoingMail(session, mail, letter, person, wording.get()));
  }

  /** Throws only for a fault that is not this letter's. */
  private void send(Letter letter, OutgoingMail message, Transport smtp) throws MessagingException {
    if (!smtp.isConnected()) connect(smtp);
    if (!isHeldHere.test(letter.game())) return; // connecting takes time, in which a game can move
    try {
      smtp.sendMessage(message, message.getAllRecipients());
    } catch (MessagingException e) {
      onRefusal(letter, e);
      return;
    }
    ofTheServer.end();
    byRecipient.remove(recipientOf(letter));
    lastRefused = null;
    deliveredWords.put(
        letter.id(), letter.game().isEmpty() ? "" : mail.secrets().words().of(message.text()));
    record(letter, LetterState.SENT, "");
  }

  private void putOff(Letter letter, MessagingException cause) {
    boolean tooOld = clock.millis() - letter.atEpochMillis() > GIVE_UP.toMillis();
    record(
        letter,
        tooOld ? LetterState.REFUSED : LetterState.WAITING,
        MailFaults.describe(server(), cause));
  }

  private void connect(Transport smtp) throws MessagingException {
    try {
      smtp.connect(server().host(), server().port(), server().user(), server().password());
    } catch (AuthenticationFailedException e) {
      ofTheServer.fail(clock.millis(), Backoff.AFTER_A_LOGIN);
      throw new MessagingException(MailFaults.ofLogin(e, ofTheServer));
    }
    // The library goes on without a login if the server offers none.
    if (server().password() != null
        && smtp instanceof SMTPTransport session
        && !session.supportsExtension("AUTH")
        && !session.supportsExtension("AUTH=LOGIN"))
      throw new MessagingException(
          "the server offers no login, and turnlog does not send without one while it has a password");
  }

  /**
   * One letter that the server dislikes must not hold up the others, so it takes a second person's
   * to blame the server.
   */
  private void onRefusal(Letter letter, MessagingException e) throws MessagingException {
    SmtpRefusal refusal = SmtpRefusal.of(e);
    // Without an answer the server may have delivered it, so it gets only one more try.
    if (refusal == SmtpRefusal.FINAL
        || (refusal == SmtpRefusal.UNANSWERED && !unanswered.add(letter.id()))) {
      record(letter, LetterState.REFUSED, MailFaults.describe(server(), e));
      return;
    }
    boolean isNews = !hasFailed(letter);
    rest(letter, LONGEST_PAUSE);
    if (refusal == SmtpRefusal.OF_THE_SERVER) {
      boolean isSecond = lastRefused != null && !lastRefused.equals(recipientOf(letter));
      lastRefused = recipientOf(letter);
      if (isSecond) {
        if (isNews) ofTheServer.fail(clock.millis(), LONGEST_PAUSE);
        throw e;
      }
    }
    putOff(letter, e);
  }

  /** Somebody who is signing up is no person yet. */
  private static String recipientOf(Letter letter) {
    return letter.person().isEmpty() ? letter.id() : letter.person();
  }

  private boolean hasFailed(Letter letter) {
    return byRecipient.containsKey(recipientOf(letter));
  }

  private boolean isResting(Letter letter) {
    return Optional.ofNullable(byRecipient.get(recipientOf(letter)))
        .filter(pause -> pause.holds(clock.millis()))
        .isPresent();
  }

  private void rest(Letter letter, Duration longest) {
    byRecipient
        .computeIfAbsent(recipientOf(letter), first -> new Backoff())
        .fail(clock.millis(), longest);
  }

  private void record(Letter letter, LetterState state, String cause) {
    String words = deliveredWords.get(letter.id());
    Letter changed =
        words == null ? Letters.changed(letter, state, cause) : Letters.sent(letter, words);
    if (!changed.equals(letter)) mail.outbox().put(changed);
    deliveredWords.remove(letter.id());
    if (state == LetterState.WAITING) return;
    unanswered.remove(letter.id());
    byRecipient.remove(letter.id());
  }

  private MailServer server() {
    return mail.settings().smtp();
  }
}
