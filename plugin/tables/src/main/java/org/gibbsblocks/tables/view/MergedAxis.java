package org.gibbsblocks.tables.view;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An axis cut into cells of at most {@code span} entries, none of which crosses a divider. */
final class MergedAxis {
  private final HeatmapBuilder.Axis axis;
  private final int span;

  /** The first cell of each stretch between dividers. */
  private final int[] firstCells;

  private final int[] starts;

  /** The cell of every {@code span}-th entry, from which that of any entry is a few steps. */
  private final int[] landmarks;

  MergedAxis(HeatmapBuilder.Axis axis, int span) {
    this.axis = axis;
    this.span = span;
    int[] firstEntries =
        IntStream.concat(IntStream.of(0), Arrays.stream(axis.dividers()))
            .filter(entry -> entry < axis.size())
            .distinct()
            .toArray();
    firstCells = new int[firstEntries.length];
    IntStream.Builder cells = IntStream.builder();
    for (int stretch = 0, count = 0; stretch < firstEntries.length; stretch++) {
      firstCells[stretch] = count;
      int end = stretch + 1 < firstEntries.length ? firstEntries[stretch + 1] : axis.size();
      for (long entry = firstEntries[stretch]; entry < end; entry += span, count++) {
        cells.add((int) entry);
      }
    }
    starts = cells.add(axis.size()).build().toArray();
    landmarks = new int[axis.size() == 0 ? 0 : 1 + (axis.size() - 1) / span];
    for (int mark = 0, cell = 0; mark < landmarks.length; mark++) {
      cell = cellFrom(cell, mark * span);
      landmarks[mark] = cell;
    }
  }

  int cells() {
    return starts.length - 1;
  }

  boolean isWhole() {
    return cells() == axis.size();
  }

  int cellOf(int entry) {
    return span == 1 ? entry : cellFrom(landmarks[entry / span], entry);
  }

  private int cellFrom(int earlier, int entry) {
    int cell = earlier;
    // One step is as likely as none, so it is taken without a branch.
    cell += (starts[cell + 1] - 1 - entry) >>> 31;
    while (starts[cell + 1] <= entry) {
      cell++;
    }
    return cell;
  }

  int entriesIn(int cell) {
    return starts[cell + 1] - starts[cell];
  }

  Heatmap.Ticks ticks() {
    List<String> names = IntStream.range(0, cells()).mapToObj(this::nameOf).toList();
    int[] dividers = Arrays.stream(firstCells).skip(1).toArray();
    return new Heatmap.Ticks(
        axis.label(), names, dividers, isWhole() ? new int[0] : starts, axis.subject());
  }

  private String nameOf(int cell) {
    String first = axis.names().apply(starts[cell]);
    String last = entriesIn(cell) == 1 ? first : axis.names().apply(starts[cell + 1] - 1);
    return first.equals(last) ? first : first + Heatmap.Ticks.TO + last;
  }
}
