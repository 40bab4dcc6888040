package dev.turnlog.deploy.cactus;

import java.util.ArrayList;
import java.util.List;

/** Puts turn numbers into words, such as "turns 1 to 4, 7". */
public final class TurnRanges {
  private TurnRanges() {}

  public static String of(List<Integer> rising) {
    List<String> ranges = new ArrayList<>();
    for (int first = 0, last = 0; first < rising.size(); first = ++last) {
      while (last + 1 < rising.size() && rising.get(last + 1) == rising.get(last) + 1) last++;
      ranges.add(rising.get(first) + (last > first ? " to " + rising.get(last) : ""));
    }
    return (rising.size() == 1 ? "turn " : "turns ") + String.join(", ", ranges);
  }
}
