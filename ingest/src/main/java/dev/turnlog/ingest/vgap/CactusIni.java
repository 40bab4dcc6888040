package dev.turnlog.ingest.vgap;

import static java.util.Objects.requireNonNull;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Setting;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.CactusOption;
import dev.turnlog.schemas.cactus.CactusSettings;
import dev.turnlog.schemas.files.Folder;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * cactus.ini, read as people type it. A wrong value would score a turn wrongly, so it is an error
 * and no warning. A game from the original add-on can go on reading some lines as that did.
 */
public final class CactusIni {
  public static final String NAME = "cactus.ini";

  private final Path file;
  private final boolean exists;
  private final List<String> texts;
  private final Map<Integer, IniLine> typed = new HashMap<>();
  private final SortedMap<Integer, Setting> original;

  public CactusIni(Folder game) throws IOException {
    for (IniLine line : IniLine.read(game, NAME, Cactus.RULESET, true))
      typed.put(line.number(), line);
    Optional<byte[]> bytes = game.read(NAME);
    file = game.file(NAME);
    exists = bytes.isPresent();
    texts =
        SavedText.decode(bytes.orElse(new byte[0])).lines().stream().map(String::strip).toList();
    original = OriginalIni.assignments(bytes.orElse(new byte[0]));
  }

  /** The text of each line that means something else to the original add-on. */
  public Set<String> disputedLines() {
    return disputedLines(option -> true);
  }

  /**
   * Those whose option, as the original reads the file, has the value that a game was played with.
   */
  public Set<String> disputedLines(CactusSettings playedWith) {
    CactusSettings read =
        CactusOption.apply(CactusOption.defaults(), List.copyOf(original.values()));
    return disputedLines(option -> option.valueIn(read) == option.valueIn(playedWith));
  }

  /** The {@code inherited} lines are read as the original add-on reads them, and each is named. */
  public CactusSettings settings(Set<String> inherited, boolean quirks, Consumer<String> warn) {
    if (!exists) warn.accept(file + ": not there, so every option has its default");
    List<Setting> changes = new ArrayList<>();
    List<Integer> kept = new ArrayList<>();
    for (int number = 1; number <= texts.size(); number++) {
      if (inherited.contains(texts.get(number - 1)) && isDisputed(number)) {
        kept.add(number);
        Optional.ofNullable(original.get(number)).ifPresent(changes::add);
      } else {
        asTyped(number, warn).ifPresent(changes::add);
      }
    }
    changes.add(CactusOption.QUIRKS.setTo(Boolean.toString(quirks)));
    CactusSettings settings = CactusOption.apply(CactusOption.defaults(), changes);
    kept.forEach(number -> warn.accept(describeKept(number, settings)));
    return settings;
  }

  private Set<String> disputedLines(Predicate<CactusOption> wanted) {
    Set<String> lines = new LinkedHashSet<>();
    for (int number = 1; number <= texts.size(); number++) {
      if (isDisputed(number) && wanted.test(optionIn(number))) lines.add(texts.get(number - 1));
    }
    return lines;
  }

  private boolean isDisputed(int number) {
    try {
      return !asTyped(number, toldElsewhere -> {})
          .equals(Optional.ofNullable(original.get(number)));
    } catch (BadInputException badValue) {
      return true;
    }
  }

  private CactusOption optionIn(int disputedLine) {
    Setting obeyed = original.get(disputedLine);
    return CactusOption.named(
            obeyed != null ? obeyed.name() : requireNonNull(typed.get(disputedLine)).name())
        .orElseThrow();
  }

  private String describeKept(int number, CactusSettings settings) {
    CactusOption option = optionIn(number);
    return "%s, line %s: the original add-on %s %s, so %s stays %s until you edit the line"
        .formatted(
            file,
            number,
            original.containsKey(number) ? "obeys" : "skips",
            Text.quote(texts.get(number - 1)),
            option.spelling(),
            option.textIn(settings));
  }

  private Optional<Setting> asTyped(int number, Consumer<String> warn) {
    IniLine line = typed.get(number);
    if (line == null) return Optional.empty();
    Optional<CactusOption> option = CactusOption.named(line.name());
    if (option.isEmpty()) {
      warn.accept(
          "%s: unknown option %s ignored; did you mean %s?"
              .formatted(
                  line.place(),
                  Text.quote(line.name()),
                  CactusOption.nearest(line.name()).spelling()));
    } else if (option.get() == CactusOption.QUIRKS) {
      warn.accept(line.place() + ": Quirks is ignored here; pass --quirks or --no-quirks instead");
    }
    return option.filter(known -> known != CactusOption.QUIRKS).map(known -> checked(known, line));
  }

  private static Setting checked(CactusOption option, IniLine line) {
    try {
      return option.setTo(
          line.value()
              .orElseThrow(
                  () -> new BadInputException("'=' is missing after " + option.spelling())));
    } catch (BadInputException e) {
      throw e.at(line.place());
    }
  }
}
