package dev.turnlog.projections.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds room for names on a square map. The first to ask gets it. */
public final class MapLabels {
  /** In the map's units, for the style sheet's font of 13. */
  private static final int CHAR_WIDTH = 7;

  private static final int HEIGHT = 13;
  private static final int GAP = 8;

  /** A name, whose baseline starts at x and y. */
  public record Label(int x, int y, String text) {}

  private record Box(int left, int top, int right, int bottom) {
    boolean meets(Box other) {
      return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
  }

  private final int size;
  private final List<Box> taken = new ArrayList<>();

  public MapLabels(int size) {
    this.size = size;
  }

  /** Keeps names off a mark. */
  public void avoid(int x, int y) {
    taken.add(new Box(x - 5, y - 5, x + 5, y + 5));
  }

  /** Beside, above or below a mark; empty if there is no room. */
  public Optional<Label> place(int x, int y, String text) {
    int width = CHAR_WIDTH * text.length();
    for (int rows : List.of(0, -1, 1)) {
      int top = y - HEIGHT / 2 + rows * (HEIGHT + 1);
      for (int left : List.of(x + GAP, x - GAP - width, x - width / 2)) {
        Box box = new Box(left, top, left + width, top + HEIGHT);
        if (box.left >= 0
            && box.top >= 0
            && box.right <= size
            && box.bottom <= size
            && taken.stream().noneMatch(box::meets)) {
          taken.add(box);
          return Optional.of(new Label(left, box.bottom - 2, text));
        }
      }
    }
    return Optional.empty();
  }
}
