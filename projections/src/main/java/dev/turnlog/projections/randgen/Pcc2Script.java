package dev.turnlog.projections.randgen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.files.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;

/** The advice as a script for the client PCC2, which reads no randmax.ini. */
public final class Pcc2Script {
  /** What PCC2 takes for "as many as possible". */
  private static final int NO_LIMIT = 1000;

  private Pcc2Script() {}

  public static byte[] of(List<PlanetAdvice> planets) {
    return planets.stream()
        .sorted(Comparator.comparingInt(PlanetAdvice::planet))
        .map(Pcc2Script::line)
        .collect(joining("", head(), "\nSaveGame\n"))
        .getBytes(UTF_8);
  }

  /** Whether a file is such a script, however an editor has saved it. */
  public static boolean isOne(byte[] file) {
    return SavedText.decode(file).body().startsWith("% Planet advice from turnlog");
  }

  /** The name stands only in a comment, which nothing but the end of the line can end. */
  private static String line(PlanetAdvice advice) {
    PlanetOrder order = advice.order();
    return "Turnlog.Advise %s, %s, %s, %s, %s, \"%s\", \"%s\" %% %s"
            .formatted(
                advice.planet(),
                order.hiding().defense(),
                requireNonNullElse(order.factories(), NO_LIMIT),
                order.mines(),
                order.defense(),
                word(order.nativeTax()),
                word(advice.colonistTax()),
                (Text.printable(advice.name()) + " (" + advice.line() + ")").strip())
        + "\n";
  }

  private static String word(Tax tax) {
    return switch (tax.method()) {
      case GROWTH -> "growth";
      case SAFE -> String.valueOf(tax.happiness());
      case NONE, NORMAL -> "";
    };
  }

  private static String head() {
    try (InputStream head = requireNonNull(Pcc2Script.class.getResourceAsStream("pcc2-head.q"))) {
      return new String(head.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
