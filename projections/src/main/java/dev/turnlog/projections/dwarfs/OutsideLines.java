package dev.turnlog.projections.dwarfs;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.SheetLine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Orders above a sheet's head or below its end, which the rules do not read. */
public final class OutsideLines {
  private static final Pattern START =
      Pattern.compile("(?i)(?:[^|]*\\h)?start ?commands\\h*(?:#.*)?");
  private static final Pattern END = Pattern.compile("(?i)end ?commands\\h*(?:#.*)?");
  private static final int NAMED = 20;

  private OutsideLines() {}

  /** A sentence for each. */
  public static List<String> in(String sheet) {
    List<String> lines =
        sheet.lines().map(line -> Text.printable(line).replace('\u00A0', ' ').strip()).toList();
    List<String> found = new ArrayList<>();
    boolean started = false;
    boolean ended = false;
    for (int at = 0; at < lines.size() && found.size() < NAMED; at++) {
      String line = Text.cut(lines.get(at), 200);
      if (START.matcher(line).matches()) started = true;
      else if (started && END.matcher(line).matches()) ended = true;
      else if ((!started || ended) && Dwarfs.looksLikeOrder(line))
        found.add(
            Spelling.of(new SheetLine(at + 1, Text.cut(line, 80)))
                + (ended ? ": it stands below 'EndCommands'" : ": it stands above 'StartCommands'")
                + ", and does not count.");
    }
    return found;
  }
}
