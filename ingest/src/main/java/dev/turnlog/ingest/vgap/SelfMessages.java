package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Channel;
import dev.turnlog.schemas.cactus.CommandLine;
import dev.turnlog.schemas.cactus.Mail;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Picks commands out of the messages that players sent to themselves, as Cactus2001 did. */
final class SelfMessages {
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?:build|defhw|vote|OBJECT: Planet) .*", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private SelfMessages() {}

  static List<CommandLine> read(Folder game) throws IOException {
    List<CommandLine> commands = new ArrayList<>();
    byte[] text = game.read(Mail.TEXT).orElse(new byte[0]);
    int[] sent = new int[Cactus.PLAYERS + 1];
    for (Mail.Pointer message : Mail.readIndex(game)) {
      if (!Cactus.isPlayer(message.receiver()) || message.length() == 0) continue;
      if (message.offset() < 0 || message.offset() + message.length() > text.length) {
        throw new BadInputException(
            "%s: missing or cut short: it has %s bytes, but %s lists a message that ends at %s"
                .formatted(
                    game.file(Mail.TEXT),
                    text.length,
                    Mail.INDEX,
                    message.offset() + message.length()));
      }
      // One command past the limit is enough to tell of a flood; all of them might not fit in
      // memory.
      if (sent[message.receiver()] > Limits.COMMANDS_PER_TURN) continue;
      List<String> lines = Mail.unscramble(text, message, game.charset());
      String toSelf = "(-r" + Integer.toHexString(message.receiver());
      if (lines.isEmpty() || !lines.get(0).regionMatches(true, 0, toSelf, 0, toSelf.length()))
        continue;
      for (String line : lines.subList(1, lines.size())) {
        if (!COMMAND.matcher(line).matches() && !CommandFile.BARE_CANCEL.matcher(line).matches())
          continue;
        commands.add(CommandFile.command(message.receiver(), Channel.MESSAGE, line));
        sent[message.receiver()]++;
      }
    }
    return commands;
  }
}
