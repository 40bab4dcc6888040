package dev.turnlog.ingest.vgap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.turnlog.schemas.cactus.CactusOrder;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The original add-on obeys fewer commands than turnlog: it knows no cancel, and minds every blank.
 */
public final class OriginalCommands {
  private static final Pattern FROM_PLAYER =
      Pattern.compile("([ \\t\\r]*)(\\d{1,9}):(.*)", Pattern.DOTALL);
  private static final Pattern OBEYED =
      Pattern.compile(
          "[ \\t\\r]*(?:cactus:?[ \\t\\r]+)?((?:build|defhw)[ \\t\\r]+\\+?\\d+[ \\t]*|vote[ \\t\\r]+(?:yes|true|no|false))",
          Pattern.CASE_INSENSITIVE);

  private record Given(int player, CactusOrder order) {}

  private OriginalCommands() {}

  /** Without the commands that only turnlog would obey. Those that neither understands stay. */
  public static List<CommandLine> among(List<CommandLine> commands, Folder game)
      throws IOException {
    Set<Given> obeyed = new HashSet<>();
    for (String line :
        new String(game.read(CommandFile.NAME).orElse(new byte[0]), ISO_8859_1).split("\n", -1)) {
      Matcher parts = FROM_PLAYER.matcher(line);
      if (!parts.matches()) continue;
      // It skips as many characters after the colon as the line is indented.
      Matcher command =
          OBEYED.matcher(
              parts.group(3).substring(Math.min(parts.group(1).length(), parts.group(3).length())));
      if (command.matches())
        obeyed.add(new Given(Integer.parseInt(parts.group(2)), orderIn(command.group(1))));
    }
    return commands.stream()
        .filter(
            line -> {
              CactusOrder order = orderIn(line.text());
              return order instanceof CactusOrder.Garbled
                  || (line.channel() == Channel.MESSAGE
                      ? !(order instanceof CactusOrder.Cancel)
                      : obeyed.contains(new Given(line.player(), order)));
            })
        .toList();
  }

  private static CactusOrder orderIn(String text) {
    return CactusOrder.parse(text, CactusOrder.CANCEL_SINCE_VERSION);
  }
}
