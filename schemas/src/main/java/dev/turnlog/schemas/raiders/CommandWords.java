package dev.turnlog.schemas.raiders;

import dev.turnlog.schemas.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** How a typed line falls into words, the same for orders and for views. */
public final class CommandWords {
  /** Brackets and commas part words too, so that a position can be pasted from a status line. */
  private static final Pattern GAP = Pattern.compile("[\\p{Zs},()\"']+");

  private static final Pattern DECIMAL = Pattern.compile("[+-]?(?:\\d{1,9}(?:\\.\\d*)?|\\.\\d+)");
  private static final Pattern WHOLE = Pattern.compile("\\+?\\d{1,9}");

  private CommandWords() {}

  /** A vessel's name is one word even if it has a space in it. */
  public static List<String> split(String line, List<Vessel> vessels) {
    List<String> words = new ArrayList<>();
    for (String word :
        GAP.splitAsStream(Text.printable(line)).filter(part -> !part.isEmpty()).toList()) {
      int last = words.size() - 1;
      if (last >= 0 && vessel(words.get(last) + " " + word, vessels).isPresent()) {
        words.set(last, words.get(last) + " " + word);
      } else {
        words.add(word);
      }
    }
    return words;
  }

  /** By label or name, in any letter case. */
  public static Optional<Vessel> vessel(String word, List<Vessel> vessels) {
    return vessels.stream()
        .filter(
            vessel -> word.equalsIgnoreCase(vessel.label()) || word.equalsIgnoreCase(vessel.name()))
        .findFirst();
  }

  public static OptionalDouble decimal(String word) {
    return DECIMAL.matcher(word).matches()
        ? OptionalDouble.of(Double.parseDouble(word))
        : OptionalDouble.empty();
  }

  /** Empty unless the word is a whole number within the bounds. */
  public static OptionalInt whole(String word, int lowest, int highest) {
    if (!WHOLE.matcher(word).matches()) return OptionalInt.empty();
    int number = Integer.parseInt(word);
    return number >= lowest && number <= highest ? OptionalInt.of(number) : OptionalInt.empty();
  }
}
