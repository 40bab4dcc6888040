package dev.turnlog.projections.pages;

import static java.util.Objects.requireNonNull;

import dev.turnlog.projections.query.SiteHistory;
import dev.turnlog.schemas.CreateGame;
import dev.turnlog.schemas.site.GameDescription;
import dev.turnlog.schemas.site.SeatDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The host's page of one game.
 *
 * @param creation null while the game's plug-in is missing
 * @param site the address under which the host reaches the site
 * @param form what was typed into a form that has been refused
 * @param error why it was; empty if none was
 */
public record ManagePage(
    GameDescription game,
    @Nullable CreateGame creation,
    List<Seat> seats,
    String fault,
    String result,
    boolean finishedByHost,
    boolean canUpgrade,
    List<SiteHistory.Line> history,
    String site,
    Pulse pulse,
    Form form,
    String error) {
  /** {@code access} is null unless a person holds the seat. */
  record Seat(
      SeatDescription holder, @Nullable Access access, boolean playedByRules, boolean awaited) {
    boolean isEmpty() {
      return !holder.taken();
    }
  }

  public static String pathOf(String game) {
    return "/games/" + game + "/manage";
  }

  /** Of the route for an act. */
  String path(String act) {
    return "/games/" + game.game() + "/" + act;
  }

  /** Whether turnlog closes this game's turns itself, and has one to close. */
  boolean isClosable() {
    return game.hosted() && creation != null && !game.over() && !game.suspended();
  }

  /** Names and addresses are left out, since a person who is erased may be among them. */
  List<String> options() {
    return requireNonNull(creation).settings().stream()
        .filter(setting -> !setting.name().matches("(?i)(?:name|address)\\d+"))
        .map(setting -> setting.name() + " = " + setting.value())
        .toList();
  }

  boolean canRehost() {
    return game.hosted()
        && creation != null
        && !finishedByHost
        && !game.suspended()
        && game.openTurn() > creation.firstTurn();
  }

  Basis basisOf(String act) {
    return Basis.of(act, game, pulse.turn());
  }
}
