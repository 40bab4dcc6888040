package dev.turnlog.processor.cactus;

import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.schemas.Announcement;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameOption;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.avro.Codec;
import dev.turnlog.schemas.cactus.AdoptSnapshot;
import dev.turnlog.schemas.cactus.AuxHost2;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.RehostAuxHost2;
import dev.turnlog.schemas.cactus.UtilDatEvent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Agave Tequilana: plant cactuses, keep them, and take those of others. */
public final class CactusRules implements Ruleset<CactusState> {
  private final Version version;

  /** Version 1. */
  public CactusRules() {
    this(Version.ONE);
  }

  CactusRules(Version version) {
    this.version = version;
  }

  @Override
  public List<Ruleset<?>> versions() {
    return List.of(new CactusRules(Version.ONE), new CactusRules(Version.TWO));
  }

  @Override
  public String name() {
    return Cactus.RULESET;
  }

  @Override
  public int version() {
    return version.number();
  }

  /** Later versions only mend faults. */
  @Override
  public boolean upgradesByItself() {
    return true;
  }

  @Override
  public List<GameOption> options() {
    return OptionGuide.all();
  }

  @Override
  public CactusState initial() {
    return CactusState.INITIAL;
  }

  @Override
  public Optional<String> flawIn(CactusState state, Input input) {
    return Flaws.in(state, input);
  }

  @Override
  public List<Event> decide(CactusState state, Input input) {
    Draft draft = new Draft(state, version);
    if (input instanceof CreateGame create) {
      Opening.changeSettings(draft, CactusOption.apply(state.settings(), create.settings()));
    } else if (input instanceof Command command) {
      CommandProcessing.queue(draft, command);
    } else if (input instanceof AuxHost2 close) {
      auxHost2(draft, close);
    } else if (input instanceof AdoptSnapshot adoption) {
      OperatorActs.adopt(draft, adoption);
    } else {
      OperatorActs.correct(draft, (CorrectScore) input);
    }
    return draft.events();
  }

  /** The manual's six phases, in its order. */
  private static void auxHost2(Draft draft, AuxHost2 input) {
    Turn turn = new Turn(input);
    Opening.run(draft, turn);

    ConfigTransmission.run(draft, turn);
    CommandProcessing.BuildOrders orders = CommandProcessing.run(draft, turn);
    Set<Integer> builders = Building.run(draft, turn, orders.byPlanet());
    Census census = Scoring.run(draft, turn);
    boolean ended =
        Votes.run(draft, turn, census, turn.settings().quirks() ? builders : orders.senders());
    StatusReports.run(draft, turn, census, ended);
  }

  @Override
  public CactusState evolve(CactusState state, Event event) {
    return state.after(event);
  }

  @Override
  public Input condense(CactusState state, Input input) {
    return rewriteClose(
        input,
        close -> {
          Galaxy galaxy = close.galaxy();
          boolean unchanged =
              galaxy != null && Opening.digest(galaxy).equals(state.chart().digest());
          return unchanged ? copy(close, close.settings(), null) : close;
        });
  }

  @Override
  public Input vary(Input input, List<Setting> overrides) {
    return rewriteClose(
        input,
        close -> copy(close, CactusOption.apply(close.settings(), overrides), close.galaxy()));
  }

  @Override
  public List<Announcement> announce(Entry entry) {
    return Announcements.of(entry, version());
  }

  @Override
  public Announcement formerWordingOf(Announcement announcement) {
    return announcement instanceof UtilDatEvent util
        ? Announcements.withFormerLabels(util)
        : announcement;
  }

  @Override
  public List<Ruleset.Table> tables(CactusState state) {
    return StateTables.of(state);
  }

  @Override
  public Codec<CactusState> stateCodec() {
    return StateLayout.CODEC;
  }

  private static Input rewriteClose(Input input, UnaryOperator<AuxHost2> rewrite) {
    if (input instanceof RehostAuxHost2 rehost)
      return new RehostAuxHost2(rehost.id(), rewrite.apply(rehost.close()));
    return input instanceof AuxHost2 close ? rewrite.apply(close) : input;
  }

  private static AuxHost2 copy(AuxHost2 close, CactusSettings settings, @Nullable Galaxy galaxy) {
    return new AuxHost2(
        close.turn(), settings, close.activePlayers(), close.colonies(), close.commands(), galaxy);
  }
}
