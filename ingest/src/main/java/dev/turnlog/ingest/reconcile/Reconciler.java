package dev.turnlog.ingest.reconcile;

import static java.util.Objects.requireNonNullElse;

import dev.turnlog.ingest.computers.ComputerSeats;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.ingest.site.ClockActs;
import dev.turnlog.processor.Rulesets;
import dev.turnlog.processor.site.GameStatus;
import dev.turnlog.processor.site.Site;
import dev.turnlog.projections.mail.MailPlan;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.schemas.CloseCause;
import dev.turnlog.schemas.CloseTurn;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Predicate;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Does the tasks of the games that have changed or are due. The node that holds a game does them,
 * and tries each again for as long as the game's status asks for it. A task only sends inputs or
 * letters whose ids follow from their cause, so a second try, or a second node, does no harm.
 */
@Singleton
public final class Reconciler {
  private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
  private static final long FIRST_RETRY_MILLIS = 1000;
  private static final long LONGEST_RETRY_MILLIS = 10_000;

  /**
   * Mail waits until a game has rested so long, or an import would have each of its turns mailed.
   */
  private static final long REST_MILLIS = 300;

  /** How long one run spends on a kind of task, so that no turn's close waits for many games. */
  private static final long SHARE_MILLIS = 200;

  /** When a task is tried next, and how long the pause after that will be. */
  private record Attempt(long atEpochMillis, long pauseMillis) {}

  private final Site site;
  private final Outages outages;
  private final MailboxWatch mailbox;
  private final ClockActs clocks;
  private final GameList games;
  private final GameViews views;
  private final InputSender inputs;
  private final ComputerSeats computers;
  private final Optional<SiteMail> mail;
  private final InstantSource clock;
  private final Set<String> changed = new ConcurrentSkipListSet<>();

  // Only the thread of runDue touches these.
  private final Map<String, Map<Task, Attempt>> plans = new HashMap<>();
  private final NavigableMap<Long, Set<String>> gamesByNextLook = new TreeMap<>();
  private long lastRunEpochMillis;

  public Reconciler(
      Site site,
      Outages outages,
      MailboxWatch mailbox,
      ClockActs clocks,
      GameList games,
      GameViews views,
      InputSender inputs,
      ComputerSeats computers,
      Optional<SiteMail> mail,
      InstantSource clock) {
    this.site = site;
    this.outages = outages;
    this.mailbox = mailbox;
    this.clocks = clocks;
    this.games = games;
    this.views = views;
    this.inputs = inputs;
    this.computers = computers;
    this.mail = mail;
    this.clock = clock;
    games.onChange(changed::add);
    changed.addAll(games.ids());
  }

  /** To be called by one thread, after each change and a few times a second. */
  public void runDue() {
    if (site.isBeingRestored()) return;
    long now = clock.millis();
    Set<String> looked = takeGamesToLookAt(now);
    try {
      List<String> due =
          looked.stream()
              .filter(
                  game -> plan(game, now).isPresent() && hasDueTask(game, now) && isHeldHere(game))
              .toList();
      if (due.isEmpty()) return;
      // No turn may close on a deadline that another node, or an outage, has moved before this
      // moment.
      Predicate<String> hasItsTime = outages.look();
      for (Task.Kind kind : Task.Kind.values()) {
        long until = clock.millis() + SHARE_MILLIS;
        for (String game : due)
          if (kind != Task.Kind.CLOSE_TURN && clock.millis() > until) changed.add(game);
          else
            plan(game, now).ifPresent(status -> tryTask(kind, status, hasItsTime.test(game), now));
      }
    } finally {
      looked.forEach(game -> scheduleNextLook(game, now));
    }
  }

  private Set<String> takeGamesToLookAt(long now) {
    if (now < lastRunEpochMillis) { // no retry waits for a clock that was put back
      changed.addAll(plans.keySet());
      plans.clear();
    }
    lastRunEpochMillis = now;
    Set<String> looked = new TreeSet<>(changed);
    looked.forEach(changed::remove);
    Map<Long, Set<String>> reached = gamesByNextLook.headMap(now, true);
    reached.values().forEach(looked::addAll);
    reached.clear();
    return looked;
  }

  /** Brings a game's plan up to date. Returns the status that it is for, unless it is empty. */
  private Optional<GameStatus> plan(String id, long now) {
    Map<Task, Attempt> before = requireNonNullElse(plans.remove(id), Map.of());
    GameStatus game = games.status(id).orElse(null);
    if (game == null) return Optional.empty();
    if (game.isOver() || game.facts().deleted()) computers.forget(id);
    Map<Task, Attempt> tasks = new LinkedHashMap<>();
    for (Task task : Task.aboutPlugin(game, lacksPlugin(game)).orElseGet(() -> playOf(game))) {
      long first =
          Math.max(
              task.dueEpochMillis(), now + (task.kind() == Task.Kind.PLAN_MAIL ? REST_MILLIS : 0));
      tasks.put(task, before.getOrDefault(task, new Attempt(first, FIRST_RETRY_MILLIS)));
    }
    if (tasks.isEmpty()) return Optional.empty();
    plans.put(id, tasks);
    return Optional.of(game);
  }

  private List<Task> playOf(GameStatus game) {
    return Task.in(
        game,
        clocks.mayStart(game.game()),
        mail.map(own -> MailPlan.dueIn(game, own, site)).orElse(OptionalLong.empty()));
  }

  private static boolean lacksPlugin(GameStatus game) {
    return Rulesets.RELEASED.lackOf(game.journal()).isPresent();
  }

  private boolean hasDueTask(String game, long now) {
    return tasksOf(game).values().stream().anyMatch(attempt -> attempt.atEpochMillis() <= now);
  }

  private boolean isHeldHere(String game) {
    try {
      return views.isHeldHere(game);
    } catch (InvalidStateStoreException notKnownYet) {
      return false;
    }
  }

  /** One game's failure, be it in its ruleset's own code, stops no other game. */
  private void tryTask(Task.Kind kind, GameStatus game, boolean hasItsTime, long now) {
    for (Map.Entry<Task, Attempt> task : tasksOf(game.game()).entrySet()) {
      Attempt attempt = task.getValue();
      if (task.getKey().kind() != kind || attempt.atEpochMillis() > now) continue;
      if (task.getKey().passesDeadline() && !(hasItsTime && mailbox.mayPassDeadline(game)))
        continue;
      if (kind == Task.Kind.PLAN_MAIL && !hasItsTime) continue;
      task.setValue(
          new Attempt(
              clock.millis() + attempt.pauseMillis(),
              Math.min(2 * attempt.pauseMillis(), LONGEST_RETRY_MILLIS)));
      try {
        switch (kind) {
          case NOTE_PLUGIN -> clocks.notePlugin(game.game(), lacksPlugin(game));
          case CLOSE_TURN -> close(game);
          case PLAY_COMPUTERS -> computers.play(game, false);
          case PLAY_STAND_INS -> computers.play(game, true);
          case START_CLOCK -> clocks.startIfAllAreIn(game.game());
          case PLAN_MAIL -> planMail(game.game(), now);
        }
      } catch (KafkaException e) {
        LOG.debug("{} of game {} waits for Kafka", kind, game.game(), e);
      } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
        if (attempt.pauseMillis() == FIRST_RETRY_MILLIS)
          LOG.warn(
              "the {} of game {} have failed in turn {}, and are tried again",
              kind == Task.Kind.PLAY_COMPUTERS || kind == Task.Kind.PLAY_STAND_INS
                  ? "computers"
                  : "tasks",
              game.game(),
              game.turn().turn(),
              e);
      }
    }
  }

  private void close(GameStatus game) {
    CloseCause cause = game.closesEarly() ? CloseCause.ORDERS_COMPLETE : CloseCause.DEADLINE;
    var unused = inputs.sendPlanned(game, new CloseTurn(game.turn().turn(), cause));
  }

  private void planMail(String game, long now) {
    views
        .find(game)
        .ifPresent(
            view ->
                new MailPlan(games.status(view), view, site, mail.orElseThrow(), now)
                    .addToOutbox());
  }

  /**
   * A task that is due and was not tried waits for the mailbox, or is another node's, which may
   * die.
   */
  private void scheduleNextLook(String game, long now) {
    long nextSecond = (now / 1000 + 1) * 1000;
    tasksOf(game).values().stream()
        .mapToLong(attempt -> attempt.atEpochMillis() > now ? attempt.atEpochMillis() : nextSecond)
        .min()
        .ifPresent(
            time -> gamesByNextLook.computeIfAbsent(time, first -> new HashSet<>()).add(game));
  }

  private Map<Task, Attempt> tasksOf(String game) {
    return plans.getOrDefault(game, Map.of());
  }
}
