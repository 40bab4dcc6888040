package dev.turnlog.deploy.simulation;

import static java.util.stream.Collectors.toSet;

import dev.turnlog.deploy.node.MemoryBackend;
import dev.turnlog.deploy.plugin.GamePlugin;
import dev.turnlog.deploy.plugin.Plugins;
import dev.turnlog.ingest.computers.ComputerSeats;
import dev.turnlog.ingest.dwarfs.DwarfsMailOrders;
import dev.turnlog.ingest.inputs.InputQueue;
import dev.turnlog.ingest.inputs.InputSender;
import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.ingest.mail.Replies;
import dev.turnlog.ingest.raiders.RaidersMailOrders;
import dev.turnlog.ingest.reconcile.MailboxWatch;
import dev.turnlog.ingest.reconcile.Outages;
import dev.turnlog.ingest.reconcile.Reconciler;
import dev.turnlog.ingest.reconcile.ServedGames;
import dev.turnlog.ingest.site.ClockActs;
import dev.turnlog.ingest.site.GameActs;
import dev.turnlog.ingest.site.GameCreation;
import dev.turnlog.ingest.site.HostNotes;
import dev.turnlog.ingest.site.PersonActs;
import dev.turnlog.ingest.site.SiteLog;
import dev.turnlog.ingest.site.TokenActs;
import dev.turnlog.ingest.zerox.ZeroxMailOrders;
import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.processor.site.Site;
import dev.turnlog.processor.site.Submission;
import dev.turnlog.projections.access.Grants;
import dev.turnlog.projections.access.Sessions;
import dev.turnlog.projections.access.SignInLinks;
import dev.turnlog.projections.mail.MailSecrets;
import dev.turnlog.projections.mail.MailServer;
import dev.turnlog.projections.mail.MailSettings;
import dev.turnlog.projections.mail.Outbox;
import dev.turnlog.projections.mail.SiteMail;
import dev.turnlog.projections.mail.outgoing.LetterWriter;
import dev.turnlog.projections.query.GameChanges;
import dev.turnlog.projections.query.GameList;
import dev.turnlog.projections.query.GameStores;
import dev.turnlog.projections.query.GameViews;
import dev.turnlog.projections.query.Notary;
import dev.turnlog.projections.query.SigningKeys;
import dev.turnlog.projections.query.SiteTable;
import dev.turnlog.projections.status.Arrivals;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.projections.tables.Heartbeats;
import dev.turnlog.projections.tables.Row;
import dev.turnlog.projections.tables.SharedLog;
import dev.turnlog.schemas.Reply;
import dev.turnlog.schemas.journal.EntryFormats;
import dev.turnlog.schemas.signed.SigningKey;
import dev.turnlog.schemas.site.MailRow;
import dev.turnlog.schemas.wire.Topic;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.errors.InvalidStateStoreException;
import org.apache.kafka.streams.state.HostInfo;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;

/** A node's real parts, with the simulation in the place of Kafka. A restart makes a new one. */
final class SimulatedNode implements SharedLog, InputQueue, GameStores, ServedGames {
  private static final List<GamePlugin> GAMES = Plugins.INSTALLED.hosted();
  private static final List<MailOrders> READERS =
      List.of(new DwarfsMailOrders(), new RaidersMailOrders(), new ZeroxMailOrders());
  private static final SigningKey KEY = SigningKey.generate("simulation", List.of());
  private static final MailSecrets SECRETS = new MailSecrets("simulation");
  static final MailSettings MAIL =
      new MailSettings(
          new MailServer("smtp", "localhost", -1, null, null),
          Optional.of(new MailServer("imap", "localhost", -1, null, null)),
          "games@example.org",
          "https://games.example.org");

  /** Ends whatever the node is doing. */
  private static final class Crash extends Error {
    private static final long serialVersionUID = 1;

    Crash() {
      super(null, null, false, false);
    }
  }

  /** One topic, as far as this node has read it. */
  private static final class Table<T> {
    private final List<Row<T>> rows;
    private final Consumer<Row<T>> listener;
    private int next;

    Table(List<Row<T>> rows, Consumer<Row<T>> listener) {
      this.rows = rows;
      this.listener = listener;
    }

    void readUpTo(int end) {
      while (next < Math.min(end, rows.size())) listener.accept(rows.get(next++));
    }
  }

  /** A thread that waits for a verdict lets the processor run. */
  private final class Awaited<T> extends CompletableFuture<T> {
    @Override
    public <U> CompletableFuture<U> newIncompleteFuture() {
      return new Awaited<>();
    }

    @Override
    public T join() {
      waitForTheLog();
      simulation.partitions.forEach(SimulatedPartition::answerAll);
      if (!isDone()) throw new CompletionException(new TimeoutException());
      return super.join();
    }
  }

  final int number;
  final Site site = new Site();
  final GameList games;
  final GameViews views;
  final SiteTable siteTable;
  final Grants grants;
  final Sessions sessions;
  final SiteMail mail;
  final InputSender inputs;
  final GameActs gameActs;
  final ClockActs clocks;
  final MailboxWatch mailbox;
  final PersonActs personActs;
  final TokenActs tokens;
  final GameCreation creation;
  final LetterWriter letters;
  final Replies replies;

  /** The games that the publisher must look at. */
  final Set<String> unpublished = new TreeSet<>();

  private final Simulation simulation;
  private final Reconciler reconciler;
  private final Outages outages;
  private final List<Table<?>> tables = new ArrayList<>();
  private boolean dead;
  private boolean cutOff;
  private boolean lagging;
  private boolean busy;

  /** How many entries the site's log really had when this node began its present work. */
  private long siteEntriesAtStart;

  SimulatedNode(Simulation simulation, int number) {
    this.simulation = simulation;
    this.number = number;
    InstantSource clock = () -> Instant.ofEpochMilli(simulation.now);
    Random random = simulation.random;
    GameChanges changes = new GameChanges();
    games = new GameList(this, site, changes);
    games.onChange(unpublished::add);
    siteTable = new SiteTable(this, site, games);
    views = new GameViews(this, games, changes, EntryFormats.RELEASED);
    grants = new Grants("host", this, games, site, clock, random);
    sessions = new Sessions(this, grants, site, games, clock, random);
    mail = new SiteMail(MAIL, SECRETS, new Outbox(this, games::changed));
    SiteLog siteLog = new SiteLog(site, this, clock, random);
    HostNotes notes = new HostNotes(siteLog);
    inputs = new InputSender(this, site, games, views, notes, Runnable::run);
    ComputerSeats computers = new ComputerSeats(inputs, views, GAMES);
    Arrivals arrivals = new Arrivals(site, grants, sessions, Optional.of(mail));
    Heartbeats heartbeats = new Heartbeats(this);
    clocks = new ClockActs(site, siteLog, games, arrivals);
    outages = new Outages(this, games, this, heartbeats, clocks, clock);
    mailbox = new MailboxWatch(Optional.of(mail), site, games, heartbeats, clocks, clock);
    gameActs = new GameActs(site, siteLog, views, grants, clocks, computers);
    personActs =
        new PersonActs(
            site, siteLog, this, grants, sessions, notes, Optional.of(mail), clock, random);
    tokens = new TokenActs(grants, games, siteLog, clocks, notes);
    creation = new GameCreation(site, siteLog, inputs, views, random);
    SigningKeys keys = new SigningKeys(new MemoryBackend());
    keys.signWith(Optional.of(KEY));
    letters =
        new LetterWriter(
            new GameDescriptions(games, site, arrivals, Optional.of(mail), clock),
            views,
            mail,
            new Notary(keys, site),
            new SignInLinks(this, site, sessions, clock, random),
            clock);
    replies = new Replies(mail, site, games, READERS, inputs, clock);
    reconciler =
        new Reconciler(
            site,
            outages,
            mailbox,
            clocks,
            games,
            views,
            inputs,
            computers,
            Optional.of(mail),
            clock);
    followAll();
  }

  static GamePlugin rulesOf(String ruleset) {
    return GAMES.stream().filter(game -> game.ruleset().equals(ruleset)).findFirst().orElseThrow();
  }

  /** Does some work unless the node cannot. Returns whether that has reached its end. */
  boolean attempt(Runnable work) {
    if (dead || busy) return false;
    busy = true;
    siteEntriesAtStart = simulation.history.site.head();
    try {
      work.run();
      return true;
    } catch (Crash | KafkaException | RefusedException e) {
      return false;
    } catch (CompletionException e) {
      if (e.getCause() instanceof TimeoutException || e.getCause() instanceof RefusedException)
        return false;
      throw e;
    } finally {
      busy = false;
    }
  }

  /** As a request is answered: only once the node has caught up. */
  boolean serve(Runnable request) {
    return attempt(
        () -> {
          catchUp();
          request.run();
        });
  }

  void reconcile() {
    attempt(
        () -> {
          siteTable.settleDetails();
          reconciler.runDue();
        });
  }

  void lookForOutage() {
    attempt(
        () -> {
          var unused = outages.look();
        });
  }

  void followSome() {
    if (!isConnected() || lagging) return;
    for (Table<?> table : tables)
      if (simulation.chance(60)) table.readUpTo(table.next + 1 + simulation.random.nextInt(10));
  }

  void followAll() {
    tables.forEach(table -> table.readUpTo(Integer.MAX_VALUE));
  }

  void crash() {
    simulation.count("crash");
    simulation.partitions.stream()
        .filter(partition -> partition.holder() == this)
        .forEach(partition -> partition.disturbedEpochMillis = simulation.now);
    dead = true;
  }

  void cutOff() {
    simulation.count("cut-off");
    cutOff = true;
  }

  /** Its tables then move only when it catches up. */
  void lag() {
    lagging = true;
  }

  void reconnect() {
    cutOff = false;
    lagging = false;
  }

  boolean isDead() {
    return dead;
  }

  boolean isConnected() {
    return !dead && !cutOff;
  }

  @Override
  public <T> void follow(Topic<T> topic, Consumer<Row<T>> table) {
    tables.add(new Table<>(simulation.log.rowsOf(topic), table));
  }

  @Override
  public <T> void write(Topic<T> topic, List<Row<T>> rows) {
    if (rows.isEmpty()) return;
    for (Row<T> row : rows) {
      waitForTheLog();
      if (row.value() instanceof MailRow mailed && mailed.letter() != null)
        simulation.promises.planned(mailed.letter(), siteEntriesAtStart);
      simulation.log.append(topic, row);
      if (simulation.fault()) simulation.log.append(topic, row);
    }
    catchUp();
  }

  /** What is written meanwhile may not have arrived when this returns. */
  @Override
  public void catchUp() {
    List<Integer> ends = tables.stream().map(table -> table.rows.size()).toList();
    waitForTheLog();
    for (int i = 0; i < tables.size(); i++) tables.get(i).readUpTo(ends.get(i));
  }

  @Override
  public CompletableFuture<Reply> submit(Submission input) {
    waitForTheLog();
    CompletableFuture<Reply> verdict = new Awaited<>();
    simulation
        .partitionOf(input.game())
        .add(new SimulatedPartition.Sent(input, simulation.now, siteEntriesAtStart, this, verdict));
    return verdict;
  }

  @Override
  public ReadOnlyKeyValueStore<String, byte[]> storeOf(String game) {
    if (elsewhere(game).isPresent()) throw new InvalidStateStoreException("the game has moved");
    return simulation.partitionOf(game).projections;
  }

  @Override
  public Optional<HostInfo> elsewhere(String game) {
    int holder = simulation.partitionOf(game).holder().number;
    return holder == number ? Optional.empty() : Optional.of(new HostInfo("node", holder));
  }

  @Override
  public Optional<Set<Integer>> partitions() {
    return Optional.of(
        IntStream.range(0, simulation.partitions.size())
            .filter(partition -> simulation.partitions.get(partition).holder() == this)
            .boxed()
            .collect(toSet()));
  }

  @Override
  public int partitionOf(String game) {
    return Topic.partitionOf(game, simulation.partitions.size());
  }

  private void waitForTheLog() {
    simulation.interleave();
    if (simulation.fault() && simulation.chance(10)) crash();
    if (dead) throw new Crash();
    if (cutOff || (simulation.fault() && simulation.chance(20)))
      throw new KafkaException("timed out");
  }
}
