package dev.turnlog.deploy.plugin;

import static java.util.Objects.requireNonNull;

import dev.turnlog.processor.engine.Correctable;
import dev.turnlog.processor.engine.Ruleset;
import dev.turnlog.projections.HostedPresenter;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.CloseTurn;
import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.CorrectScore;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.GameResumed;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Input;
import dev.turnlog.schemas.RehostTurn;
import dev.turnlog.schemas.ResumeGame;
import dev.turnlog.schemas.StandingsPublished;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.TurnClosed;
import dev.turnlog.schemas.TurnRehosted;
import dev.turnlog.schemas.avro.RecordCodec;
import dev.turnlog.schemas.journal.EntryFormat;
import dev.turnlog.schemas.journal.GameFormats;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.avro.Schema;

/** What must hold of a game before anything is stored for it, or the engine relies on it. */
public final class Soundness {
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]{1,23}");

  /** The engine writes these into any game's journal. */
  private static final List<Class<?>> OF_THE_ENGINE =
      List.of(
          CreateGame.class,
          Command.class,
          ResumeGame.class,
          CommandMistimed.class,
          TurnRehosted.class,
          TurnClosed.class,
          GameSuspended.class,
          GameResumed.class);

  /** A site closes a hosted game's turns with these, and reads its seats from the standings. */
  private static final List<Class<?>> OF_A_SITE =
      List.of(CloseTurn.class, RehostTurn.class, StandingsPublished.class);

  private Soundness() {}

  /** Throws {@link BadInputException} at the first flaw, or whatever the game's code throws. */
  public static void require(GamePlugin game) {
    String name = game.rules().name();
    boolean isHosted = game.hostProgram().isEmpty();
    require(
        NAME.matcher(name).matches(),
        "its name, "
            + Text.quote(name)
            + ", must be 2 to 24 small letters and digits, a letter first");
    require(
        name.equals(game.ruleset()) && name.equals(game.presenter().ruleset()),
        "its presenter and its rules must have the same name");
    require(
        !isHosted || game.presenter() instanceof HostedPresenter,
        "its presenter must be a HostedPresenter");
    require(
        game.mailOrders().stream().allMatch(orders -> orders.ruleset().equals(name))
            && game.pages().stream().allMatch(pages -> pages.ruleset().equals(name)),
        "its pages and its reader of mail must have the name of its rules");
    // Pages and help that all games share show these.
    requireNonNull(game.commands());
    requireNonNull(game.presenter().title());
    requireNonNull(game.presenter().about());
    requireNonNull(game.presenter().seatName(1));
    for (Ruleset<?> version : game.rules().versions()) requireNonNull(version.options());
    requireVersions(name, game.rules().versions());
    requireFormats(
        name,
        game.formats().all(),
        isHosted,
        game.rules().versions().stream().anyMatch(Correctable.class::isInstance));
  }

  private static void requireVersions(String name, List<Ruleset<?>> versions) {
    require(!versions.isEmpty(), "its rules have no version");
    for (int i = 0; i < versions.size(); i++) {
      require(
          versions.get(i).name().equals(name) && versions.get(i).version() == i + 1,
          "the versions of its rules must have one name, and be numbered from 1 without a gap");
      storeInitialState(versions.get(i));
    }
  }

  private static <S> void storeInitialState(Ruleset<S> rules) {
    rules.stateCodec().decode(rules.stateCodec().encode(rules.initial()));
  }

  private static void requireFormats(
      String name, List<EntryFormat> formats, boolean isHosted, boolean isCorrectable) {
    require(!formats.isEmpty(), "it has no entry format");
    for (int i = 0; i < formats.size(); i++) {
      EntryFormat format = formats.get(i);
      require(
          format.ruleset().equals(name) && format.version() == i + 1,
          "its entry formats must have the name of its rules, and be numbered from 1 without a gap");
      // Otherwise a journal's header would describe other bytes than it holds.
      require(
          format.schemaOfRecords().stream().allMatch(format.schemaJson()::equals),
          "its records are not those frozen in " + GameFormats.resourceOf(name, i + 1));
      Schema schema = RecordCodec.parse(format.schemaJson());
      require(
          GameFormats.rulesetOf(schema).equals(Optional.of(name)),
          "its entry must be a record named "
              + name.substring(0, 1).toUpperCase(Locale.ROOT)
              + name.substring(1)
              + "Entry, with the six fields of the example's");
      requireBranches(schema, OF_THE_ENGINE);
      if (isHosted) requireBranches(schema, OF_A_SITE);
      if (isCorrectable && i == formats.size() - 1)
        requireBranches(schema, List.of(CorrectScore.class));
    }
  }

  private static void requireBranches(Schema entry, List<Class<?>> types) {
    for (Class<?> type : types) {
      Schema union =
          Input.class.isAssignableFrom(type)
              ? entry.getField("input").schema()
              : entry.getField("events").schema().getElementType();
      require(
          union.getIndexNamed(type.getName()) != null,
          "its entry has no place for a " + type.getSimpleName());
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) throw new BadInputException(otherwise);
  }
}
