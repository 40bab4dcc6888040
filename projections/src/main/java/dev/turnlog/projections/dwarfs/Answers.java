package dev.turnlog.projections.dwarfs;

import dev.turnlog.schemas.Command;
import dev.turnlog.schemas.CommandMistimed;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Event;
import dev.turnlog.schemas.GameSuspended;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.LineFault;
import dev.turnlog.schemas.dwarfs.SheetAccepted;
import dev.turnlog.schemas.dwarfs.SheetRejected;
import dev.turnlog.schemas.dwarfs.SkippedLine;
import java.util.ArrayList;
import java.util.List;

/** What a player is told at once about a sheet. */
final class Answers {
  private Answers() {}

  static List<String> to(Entry entry) {
    List<String> lines = new ArrayList<>();
    for (Event event : entry.events()) {
      if (event instanceof SheetAccepted sheet) {
        String skipped =
            sheet.skipped().isEmpty()
                ? ""
                : ", " + Text.count(sheet.skipped().size(), "line") + " skipped";
        lines.add("Sheet accepted: " + Text.count(sheet.orders().size(), "order") + skipped + ".");
        for (SkippedLine line : sheet.skipped()) lines.add(DwarfsPresenter.words(line));
        if (entry.input() instanceof Command command) lines.addAll(OutsideLines.in(command.text()));
      } else if (event instanceof SheetRejected rejected) {
        lines.add("Sheet rejected: " + advice(rejected));
      } else if (event instanceof CommandMistimed mistimed) {
        lines.add(
            "Sheet rejected: it was not sent for turn " + mistimed.openTurn() + ", which is open.");
      } else if (event instanceof GameSuspended) {
        lines.add("Sheet not counted: the game is suspended until its host resumes it.");
      }
    }
    return lines;
  }

  static String advice(SheetRejected sheet) {
    String line = "line " + sheet.line();
    return switch (sheet.reason()) {
      case NO_START ->
          "no line says StartCommands. Begin with the lines 'Player "
              + sheet.playerCode()
              + "', 'Turn "
              + sheet.turn()
              + "' and 'StartCommands'.";
      case NO_END -> "no line after 'StartCommands' says 'EndCommands'. Was it cut off?";
      case NO_PLAYER ->
          "write 'Player " + sheet.playerCode() + "' above StartCommands in " + line + ".";
      case NO_TURN -> "write 'Turn " + sheet.turn() + "' above StartCommands in " + line + ".";
      case WRONG_PLAYER -> line + " names another player; you are " + sheet.playerCode() + ".";
      case WRONG_TURN -> line + " names another turn; this is turn " + sheet.turn() + ".";
      case COMPUTER_SEAT -> "the computer plays this seat.";
      case GAME_OVER -> "the game is over.";
    };
  }

  static String advice(LineFault fault) {
    return switch (fault) {
      case UNKNOWN_ORDER -> "this is no order; the help lists them all.";
      case SPACE_OUTSIDE_QUOTES ->
          "write one order a line, with no spaces outside quotes and # before a comment.";
      case UNCLOSED_QUOTE -> "a name needs a double quote at each end.";
      case BAD_NAME -> "a name has 1 to " + Dwarfs.NAME_CHARS + " characters.";
      case BAD_NUMBER -> "a count is at least 1, and no number has more than 6 digits.";
      case NOT_YOUR_PLATOON -> "you have no such platoon; write all three digits.";
      case NOT_YOUR_DWARF -> "you have no such dwarf.";
      case ALREADY_ON_MISSION -> "that dwarf is on a mission, which cannot be stopped.";
      case NO_SUCH_EXIT -> "no tunnel leads there from the platoon's cave.";
      case TARGET_NOT_YOURS -> "dwarfs can join only a platoon of yours.";
      case TARGET_IS_OWN_PLATOON -> "dwarfs cannot be sent to the platoon they are in.";
      case TARGET_NOT_SIGHTED -> "dwarfs can attack only an enemy platoon that your report lists.";
      case TOO_MANY_LINES ->
          "a sheet holds " + Dwarfs.ORDER_LINES + " orders; this and the rest were not read.";
      case SECOND_SHEET -> "a second sheet begins here; only the first was read.";
    };
  }
}
