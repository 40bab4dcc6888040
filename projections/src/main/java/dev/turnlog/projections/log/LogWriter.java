package dev.turnlog.projections.log;

import static java.util.stream.Collectors.joining;

import dev.turnlog.projections.Advice;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.projections.Presenter;
import dev.turnlog.projections.Presenters;
import dev.turnlog.projections.ledger.Ledger;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.Shadowing;
import dev.turnlog.schemas.Standing;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.TurnAdopted;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.TurnsSkipped;
import dev.turnlog.schemas.journal.SealedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts a journal's entries into words, one after another. */
public final class LogWriter {
  private int openTurn;

  /** To be called with each entry in order. */
  public LogLine next(SealedEntry sealed, @Nullable Long voidedBy) {
    Entry entry = sealed.entry();
    Input input = entry.input();
    Presenter presenter = Presenters.of(sealed.format().ruleset());
    int turn =
        input instanceof Input.TurnClose close ? close.turn() : Ledger.turnOf(entry, openTurn);
    if (input instanceof CreateGame create) openTurn = create.firstTurn();
    entry.first(TurnClosed.class).ifPresent(closed -> openTurn = closed.turn() + 1);
    entry.first(TurnAdopted.class).ifPresent(adopted -> openTurn = adopted.turn() + 1);
    Optional<GameSuspended> fault = entry.first(GameSuspended.class);
    return new LogLine(
        entry.sequence(),
        turn,
        fault.isPresent() ? LogLine.Kind.SUSPENSION : kindOf(input),
        playerOf(input),
        words(entry)
            + fault
                .map(
                    failed -> " The rules fail on it, and the game is suspended: " + failed.fault())
                .orElse(""),
        details(entry, presenter),
        voidedBy,
        entry.hash());
  }

  private static LogLine.Kind kindOf(Input input) {
    if (input instanceof CreateGame) return LogLine.Kind.CREATION;
    if (input instanceof Command) return LogLine.Kind.COMMAND;
    if (input instanceof Input.TurnClose) return LogLine.Kind.CLOSE;
    if (input instanceof Input.Rehost) return LogLine.Kind.REHOST;
    if (input instanceof CorrectScore) return LogLine.Kind.CORRECTION;
    if (input instanceof Input.Adoption) return LogLine.Kind.ADOPTION;
    return input instanceof ResumeGame ? LogLine.Kind.RESUMPTION : LogLine.Kind.OTHER;
  }

  private static @Nullable Integer playerOf(Input input) {
    if (input instanceof Command command) return command.player();
    return input instanceof CorrectScore correction ? Integer.valueOf(correction.player()) : null;
  }

  private static String words(Entry entry) {
    Input input = entry.input();
    if (input instanceof CreateGame create)
      return "Game %s is created under version %s of the %s rules, with %s."
          .formatted(
              entry.game(),
              create.rulesVersion(),
              create.ruleset(),
              create.settings().isEmpty()
                  ? "the default settings"
                  : create.settings().stream()
                      .map(setting -> setting.name() + "=" + setting.value())
                      .collect(joining(", ")));
    if (input instanceof Command command)
      return "Player %s sends, with the id %s: %s"
          .formatted(
              command.player(),
              command.id(),
              String.join(" / ", command.text().strip().lines().toList()));
    if (input instanceof Input.TurnClose close)
      return "Turn " + close.turn() + " is closed" + causeOf(close) + "." + aftermath(entry);
    if (input instanceof Input.Rehost rehost)
      return "The host runs turn "
          + rehost.close().turn()
          + " again"
          + entry
              .first(TurnRehosted.class)
              .map(TurnRehosted::voided)
              .map(
                  voided ->
                      ", which voids entries "
                          + voided.firstSequence()
                          + " to "
                          + voided.lastSequence())
              .orElse("")
          + "."
          + aftermath(entry);
    if (input instanceof CorrectScore correction)
      return String.format(
          Locale.ROOT,
          "The host corrects player %d by %+d: %s",
          correction.player(),
          correction.amount(),
          correction.reason());
    if (input instanceof Input.Adoption adoption)
      return "The host adopts a state as of turn "
          + adoption.turn()
          + Shadowing.remarkOn(adoption)
          + ".";
    return entry
        .first(GameResumed.class)
        .map(
            resumed ->
                "The game goes on under version " + resumed.rulesVersion() + " of the rules.")
        .orElse(input.getClass().getSimpleName());
  }

  private static String causeOf(Input.TurnClose close) {
    if (!(close instanceof CloseTurn own)) return " by the host program";
    return switch (own.cause()) {
      case HOST -> " by the host";
      case DEADLINE -> " at its deadline";
      case ORDERS_COMPLETE -> ", as all orders are in";
    };
  }

  private static String aftermath(Entry entry) {
    return entry
            .first(TurnsSkipped.class)
            .map(
                gap ->
                    " Turns " + gap.firstTurn() + " to " + gap.lastTurn() + " were never scored.")
            .orElse("")
        + (entry.first(StandingsPublished.class).filter(StandingsPublished::ended).isPresent()
            ? " The game is over."
            : "");
  }

  private static List<Presenter.Detail> details(Entry entry, Presenter presenter) {
    List<Presenter.Detail> details = new ArrayList<>(presenter.detailsOf(entry));
    if (entry.input() instanceof Command command) {
      Optional<String> rejection =
          entry.first(Event.Rejection.class).map(found -> found.reason().name());
      List<String> answer =
          entry.first(CommandMistimed.class).isPresent()
              ? List.of("It does not count: it was for turn " + command.turn() + ".")
              : presenter instanceof HostedPresenter hosted
                  ? hosted.report(entry, command.player())
                  : rejection
                      .map(
                          reason ->
                              "It does not count. " + Advice.on(Optional.of(presenter), reason))
                      .stream()
                      .toList();
      if (!answer.isEmpty())
        details.add(
            new Presenter.Detail(command.player(), false, "is told: " + String.join(" ", answer)));
    }
    for (StandingsPublished scores : entry.all(StandingsPublished.class)) {
      for (Standing standing : scores.standings()) {
        if (standing.change() != 0)
          details.add(
              new Presenter.Detail(
                  standing.player(),
                  false,
                  String.format(
                      Locale.ROOT, "scores %+d, and has %d", standing.change(), standing.total())));
      }
    }
    return details;
  }
}
