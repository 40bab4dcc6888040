package dev.turnlog.projections.raiders;

import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.raiders.Coordinates;
import dev.turnlog.schemas.raiders.Vessel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A map of two-character cells, north at the top, with a footnote for each crowded one. */
final class Chart {
  private static final int COLUMNS_PER_LABEL = 4;

  private final Grid grid;
  private final Map<Grid.Cell, List<Vessel>> occupants = new HashMap<>();
  private final Set<Grid.Cell> courseMarks = new HashSet<>();

  Chart(Bridge bridge, Grid grid) {
    this.grid = grid;
    for (Vessel vessel : bridge.vessels()) {
      occupants
          .computeIfAbsent(grid.cellOf(vessel.position()), cell -> new ArrayList<>())
          .add(vessel);
      bridge.goalOf(vessel).ifPresent(goal -> courseMarks.add(cellAhead(vessel.position(), goal)));
    }
  }

  List<String> lines() {
    int margin = Math.max(grid.rowLabel(0).length(), grid.rowLabel(grid.size() - 1).length());
    List<String> lines = new ArrayList<>();
    List<String> footnotes = new ArrayList<>();
    for (int row = grid.size() - 1; row >= 0; row--) {
      String label = grid.rowLabel(row);
      StringBuilder line = new StringBuilder(" ".repeat(margin - label.length()) + label + " ");
      for (int column = 0; column < grid.size(); column++)
        line.append(draw(new Grid.Cell(column, row), footnotes));
      lines.add(line.toString().stripTrailing());
    }
    lines.add(" ".repeat(margin + 1) + columnLabels());
    lines.addAll(footnotes);
    return lines;
  }

  private String draw(Grid.Cell cell, List<String> footnotes) {
    List<Vessel> present = occupants.getOrDefault(cell, List.of());
    if (present.isEmpty()) return courseMarks.contains(cell) ? "+ " : ". ";
    if (present.size() == 1) return present.get(0).label();
    String mark = ":" + (char) ('A' + footnotes.size());
    footnotes.add(mark + " " + present.stream().map(Vessel::label).collect(joining(" ")));
    return mark;
  }

  private String columnLabels() {
    StringBuilder labels = new StringBuilder();
    for (int column = 0; column < grid.size(); column += COLUMNS_PER_LABEL) {
      labels
          .append(" ".repeat(Math.max(0, 2 * column - labels.length())))
          .append(grid.columnLabel(column));
    }
    return labels.toString();
  }

  private Grid.Cell cellAhead(Coordinates from, Coordinates goal) {
    double east = goal.x() - from.x();
    double north = goal.y() - from.y();
    double longer = Math.max(Math.abs(east), Math.abs(north));
    Grid.Cell cell = grid.cellOf(from);
    return new Grid.Cell(
        cell.column() + Math.round(east / longer), cell.row() + Math.round(north / longer));
  }
}
