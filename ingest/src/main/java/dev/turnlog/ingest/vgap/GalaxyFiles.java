package dev.turnlog.ingest.vgap;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.cactus.Cactus;
import dev.turnlog.schemas.cactus.Empire;
import dev.turnlog.schemas.cactus.Galaxy;
import dev.turnlog.schemas.cactus.HostKind;
import dev.turnlog.schemas.cactus.Star;
import dev.turnlog.schemas.files.Folder;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Gathers what seldom changes: race.nm, auxdata.hst, xtrfcode.txt and the host's configuration. */
final class GalaxyFiles {
  private static final int RACE_BYTES = 682;
  private static final int SHORT_NAMES = 330;
  private static final int SHORT_NAME_BYTES = 20;
  private static final int AUXDATA_BYTES = 22;
  private static final int AUXDATA_TURN = 20;
  private static final int FRIENDLY_CODE_CHARS = 3;

  private GalaxyFiles() {}

  static Galaxy read(
      Folder game,
      Folder root,
      HostConfig config,
      List<Star> stars,
      int turn,
      Consumer<String> warn)
      throws IOException {
    HostFile races = HostFile.read("race.nm", game, root).needs(RACE_BYTES);
    List<Empire> empires =
        IntStream.rangeClosed(1, Cactus.PLAYERS)
            .mapToObj(
                slot ->
                    config.empire(
                        slot,
                        races.text(SHORT_NAMES + (slot - 1) * SHORT_NAME_BYTES, SHORT_NAME_BYTES)))
            .toList();
    Optional<HostFile> auxdata =
        config.host() == HostKind.PHOST
            ? HostFile.find("auxdata.hst", game).map(file -> file.needs(AUXDATA_BYTES))
            : Optional.empty();
    auxdata
        // During a run, PHost 4 still marks it with the turn before.
        .filter(
            file ->
                file.word(AUXDATA_TURN) != (short) turn
                    && file.word(AUXDATA_TURN) != (short) (turn - 1))
        .ifPresent(
            file ->
                warn.accept(
                    "%s: it is of turn %s, not %s; is the host run under way?"
                        .formatted(file.path(), file.word(AUXDATA_TURN), turn)));
    return new Galaxy(
        config.host(),
        auxdata.map(file -> file.unsignedByte(0)).orElse(0),
        auxdata.map(file -> file.unsignedByte(1)).orElse(0),
        stars,
        empires,
        config.ecology(),
        specialFriendlyCodesIfReadable(game, warn));
  }

  static List<String> specialFriendlyCodes(Folder game) throws IOException {
    return game.readText("xtrfcode.txt").stream()
        .flatMap(text -> Arrays.stream(text.body().split("\\s+")))
        .filter(code -> !code.isEmpty())
        .map(code -> Text.cut(code, FRIENDLY_CODE_CHARS))
        .distinct()
        .limit(Cactus.SPECIAL_FRIENDLY_CODES)
        .toList();
  }

  /** Only the advice needs them. */
  private static List<String> specialFriendlyCodesIfReadable(Folder game, Consumer<String> warn)
      throws IOException {
    try {
      return specialFriendlyCodes(game);
    } catch (BadInputException e) {
      Purpose.SCORING.reject(Purpose.ADVICE, String.valueOf(e.getMessage()), warn);
      return List.of();
    }
  }
}
