package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the lines meant for cactus out of xterncmd.ext, which all add-ons share. */
final class CommandFile {
  static final String NAME = "xterncmd.ext";

  /** The header, {@code TURN TIMESTAMP}, does not match, so it needs no line of its own. */
  private static final Pattern FROM_PLAYER =
      Pattern.compile("\\s*(\\d{1,9})\\s*:([^#]*)(?:#.*)?", Pattern.DOTALL);

  /** Addressed to cactus, or a verb of ours that is offered to all. */
  private static final Pattern OURS =
      Pattern.compile(
          "cactus:.*|(?:cactus|build|defhw|vote)(?:\\s.*)?",
          Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  /** Other add-ons may have a verb of this name, so without our prefix it must fit exactly. */
  static final Pattern BARE_CANCEL =
      Pattern.compile("cancel\\s+\\d{1,3}\\s*", Pattern.CASE_INSENSITIVE);

  private CommandFile() {}

  static List<CommandLine> read(Folder game, Consumer<String> warn) throws IOException {
    List<CommandLine> commands = new ArrayList<>();
    int number = 0;
    for (String line : game.readPlayersText(NAME).map(SavedText::lines).orElse(List.of())) {
      number++;
      Matcher parts = FROM_PLAYER.matcher(line.replace('\u00a0', ' '));
      if (!parts.matches() || !isOurs(parts.group(2).strip())) continue;
      int player = Integer.parseInt(parts.group(1));
      if (Cactus.isPlayer(player)) {
        commands.add(command(player, Channel.COMMAND_FILE, parts.group(2)));
      } else {
        warn.accept(
            "%s, line %s: there is no player %s, so the line is ignored"
                .formatted(game.file(NAME), number, player));
      }
    }
    return commands;
  }

  /** An overlong line is marked as cut, so that what is left of it cannot pass for a command. */
  static CommandLine command(int player, Channel channel, String written) {
    String text = written.strip().replaceAll("\\s+", " ");
    boolean fits = text.length() <= Cactus.COMMAND_CHARS;
    return new CommandLine(
        player, channel, null, fits ? text : Text.cut(text, Cactus.COMMAND_CHARS - 3) + "...");
  }

  private static boolean isOurs(String text) {
    return OURS.matcher(text).matches() || BARE_CANCEL.matcher(text).matches();
  }
}
