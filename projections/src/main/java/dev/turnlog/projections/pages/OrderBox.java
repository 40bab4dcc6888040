package dev.turnlog.projections.pages;

import java.util.List;

/**
 * Orders that have not been sent, and come back to their writer.
 *
 * @param why why they were not; empty if the writer only wants to go on with them
 * @param problems what is wrong with single lines
 * @param countsAnyway whether they can be sent as they are
 */
public record OrderBox(String text, String why, List<String> problems, boolean countsAnyway) {
  public static OrderBox keeping(String text, String why) {
    return new OrderBox(text, why, List.of(), false);
  }
}
