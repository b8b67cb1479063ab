package org.gibbsblocks.tables.view;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An axis cut into cells of at most {@code span} entries, none of which crosses a divider. */
final class MergedAxis {
  private final HeatmapBuilder.Axis axis;
  private final int span;

  /** The first entry and the first cell of each stretch between dividers. */
  private final int[] firstEntries;

  private final int[] firstCells;
  private final int[] starts;

  MergedAxis(HeatmapBuilder.Axis axis, int span) {
    this.axis = axis;
    this.span = span;
    firstEntries =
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
  }

  int cells() {
    return starts.length - 1;
  }

  boolean isWhole() {
    return cells() == axis.size();
  }

  int cellOf(int entry) {
    if (span == 1) {
      return entry;
    }
    int found = Arrays.binarySearch(firstEntries, entry);
    int stretch = found >= 0 ? found : -found - 2;
    return firstCells[stretch] + (entry - firstEntries[stretch]) / span;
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
    return first.equals(last) ? first : first + "\u00a0to\u00a0" + last;
  }
}
