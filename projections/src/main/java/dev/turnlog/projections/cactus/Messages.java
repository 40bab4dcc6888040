package dev.turnlog.projections.cactus;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.projections.cactus.Letter.Heading;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.cactus.BuildFailed;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusBuilt;
import dev.turnlog.schemas.cactus.CactusLost;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusOrder;
import dev.turnlog.schemas.cactus.CommandRejected;
import dev.turnlog.schemas.cactus.ConfigurationSent;
import dev.turnlog.schemas.cactus.Language;
import dev.turnlog.schemas.cactus.ScoreChanged;
import dev.turnlog.schemas.cactus.ScoreRule;
import dev.turnlog.schemas.cactus.SettingsChanged;
import dev.turnlog.schemas.cactus.SyntaxFault;
import dev.turnlog.schemas.cactus.TurnOrders;
import dev.turnlog.schemas.cactus.VoteIgnored;
import dev.turnlog.schemas.signed.SignedNote;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A turn's messages to the players, in the order of the events behind them. */
public final class Messages {
  private final ScoredTurn turn;
  private final List<Letter> letters = new ArrayList<>();

  private Messages(ScoredTurn turn) {
    this.turn = turn;
  }

  /** How to mend a command that was rejected as it came in, in English. */
  public static Optional<String> adviceOn(String rejection) {
    return Arrays.stream(SyntaxFault.values())
        .filter(fault -> fault.name().equals(rejection))
        .findFirst()
        .map(fault -> Phrase.of(fault).in(Language.ENGLISH));
  }

  public static List<Message> of(ScoredTurn turn) {
    Messages messages = new Messages(turn);
    turn.leadUp().forEach(messages::tellNews);
    turn.orders().forEach(messages::tellCancel);
    turn.closing().events().forEach(messages::tell);
    messages.letters.addAll(new StatusLetters(turn).all());
    return messages.letters.stream().flatMap(letter -> letter.pages().stream()).toList();
  }

  /** For each active player, the turn's note in a form that an audit takes when it is pasted. */
  public static List<Message> carrying(SignedNote note, ScoredTurn turn) {
    List<Message> messages = new ArrayList<>();
    for (int player : turn.input().activePlayers()) {
      Letter letter =
          new Letter(turn.empire(player), Heading.SIGNED_NOTE)
              .say(Phrase.SIGNED_NOTE, turn.number());
      note.messageLines().forEach(letter::write);
      messages.addAll(letter.pages());
    }
    return messages;
  }

  private void tellNews(Entry entry) {
    if (entry.input() instanceof CorrectScore correction
        && turn.input().activePlayers().contains(correction.player())) {
      int applied = entry.all(ScoreChanged.class).stream().mapToInt(ScoreChanged::amount).sum();
      letters.add(
          to(correction.player(), Heading.REPORT)
              .say(Phrase.CORRECTED, applied)
              .quote(correction.reason()));
    }
    if (entry.input() instanceof ResumeGame resume
        && requireNonNullElse(resume.rulesVersion(), 1) > 1) {
      for (int player : turn.input().activePlayers())
        letters.add(
            withCancelHint(to(player, Heading.REPORT).say(Phrase.UPGRADED, turn.rulesVersion())));
    }
    if (entry.input() instanceof Command command) {
      for (CommandMistimed mistimed : entry.all(CommandMistimed.class)) {
        letters.add(
            to(command.player(), Heading.ERROR)
                .say(Phrase.MISTIMED, command.turn(), mistimed.openTurn())
                .quote(command.text()));
      }
      entry.all(CommandRejected.class).forEach(this::tell);
    }
  }

  private void tellCancel(TurnOrders.Given given) {
    int player = given.line().player();
    if (given.order() instanceof CactusOrder.Cancel cancel
        && turn.input().activePlayers().contains(player)) {
      letters.add(
          to(player, Heading.REPORT)
              .say(
                  given.paired() ? Phrase.CANCELLED : Phrase.NOTHING_TO_CANCEL,
                  turn.planetName(cancel.planet())));
    }
  }

  private Letter withCancelHint(Letter letter) {
    return turn.rulesVersion() < CactusOrder.CANCEL_SINCE_VERSION
        ? letter
        : letter.say(Phrase.CANCEL_HINT);
  }

  private void tell(Event event) {
    if (event instanceof SettingsChanged change) {
      turn.input().activePlayers().forEach(player -> letters.add(settingsChanged(player, change)));
    } else if (event instanceof ConfigurationSent sent) {
      letters.add(configuration(sent.player()));
    } else if (event instanceof CommandRejected rejected) {
      Letter letter =
          to(rejected.command().player(), Heading.ERROR)
              .say(Phrase.NOT_UNDERSTOOD)
              .quote(rejected.command().text())
              .skipLine()
              .say(Phrase.of(rejected.reason()));
      letters.add(rejected.reason() == SyntaxFault.UNKNOWN_VERB ? withCancelHint(letter) : letter);
    } else if (event instanceof CactusBuilt built) {
      int player = built.command().player();
      Letter letter =
          about(built.planet(), player, Heading.BUILT)
              .say(Phrase.BUILT, turn.planetName(built.planet()));
      letters.add(withPoints(letter, player, built.planet(), ScoreRule.BUILD_COST));
    } else if (event instanceof BuildFailed failed) {
      letters.add(
          about(failed.planet(), failed.command().player(), Heading.NOT_BUILT)
              .say(Phrase.NOT_BUILT, turn.planetName(failed.planet()))
              .say(Phrase.of(failed), failed.bound(), failed.found()));
    } else if (event instanceof CactusLost lost) {
      tellLoss(lost);
    } else if (event instanceof VoteIgnored ignored) {
      letters.add(
          to(ignored.player(), Heading.REPORT)
              .say(Phrase.of(ignored.reason()), turn.input().settings().voteTurn()));
    }
  }

  private void tellLoss(CactusLost lost) {
    String planet = turn.planetName(lost.planet());
    if (lost.captor() == Cactus.NOBODY) {
      tellParty(lost, lost.loser(), ScoreRule.DEAD_SCORE, Phrase.DIED, planet);
    } else if (lost.loser() != Cactus.NOBODY) {
      tellParty(
          lost,
          lost.loser(),
          ScoreRule.LOST_SCORE,
          Phrase.LOST,
          planet,
          turn.empireName(lost.captor()));
      tellParty(
          lost,
          lost.captor(),
          ScoreRule.CAPTURE_SCORE,
          Phrase.CAPTURED,
          planet,
          turn.empireName(lost.loser()));
    }
  }

  private void tellParty(
      CactusLost lost, int player, ScoreRule rule, Phrase phrase, Object... names) {
    Letter letter = about(lost.planet(), player, Heading.CHANGED_HANDS).say(phrase, names);
    if (lost.stumpRemains()) letter.say(Phrase.STUMP_REMAINS);
    letters.add(withPoints(letter, player, lost.planet(), rule));
  }

  private Letter settingsChanged(int player, SettingsChanged change) {
    Letter letter = to(player, Heading.REPORT).say(Phrase.SETTINGS_CHANGED).skipLine();
    for (CactusOption option : CactusOption.values()) {
      if (option.valueIn(change.before()) != option.valueIn(change.after())) {
        letter.say(
            Phrase.WAS,
            option.spelling(),
            option.textIn(change.after()),
            option.textIn(change.before()));
      }
    }
    return letter;
  }

  private Letter configuration(int player) {
    Letter letter = to(player, Heading.CONFIGURATION).say(Phrase.CONFIGURATION).skipLine();
    for (CactusOption option : CactusOption.values())
      letter.write(option.spelling() + " = " + option.textIn(turn.input().settings()));
    return letter;
  }

  private Letter to(int player, Heading heading) {
    return new Letter(turn.empire(player), heading);
  }

  private Letter about(int planet, int player, Heading heading) {
    return new Letter(turn.empire(player), heading, planet);
  }

  private Letter withPoints(Letter letter, int player, int planet, ScoreRule rule) {
    for (ScoreChanged change : turn.closing().all(ScoreChanged.class)) {
      if (change.player() == player && change.planet() == planet && change.rule() == rule)
        letter.skipLine().say(Phrase.POINTS, change.amount());
    }
    return letter;
  }
}
