package org.gibbsblocks.tables.sbmvem;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.sbm.PairColumns;

/** Refuses an adjacency matrix whose columns were taken, or chosen, for the ends of edges. */
final class MatrixGuard {
  private static final int SMALLEST = 3;
  private static final int EMPTY_ROWS = 8;

  private MatrixGuard() {}

  static void check(Input input, PairColumns ends, Run run) {
    List<Field> fields = input.header().fields();
    boolean plainlyPairs =
        List.of("source", "from").contains(Names.fold(ends.source().name()))
            && List.of("target", "to").contains(Names.fold(ends.target().name()));
    if (fields.size() < SMALLEST || input.rowBound() > fields.size() + EMPTY_ROWS) {
      return;
    }
    List<String> firsts = new ArrayList<>();
    List<Boolean> numeric = new ArrayList<>();
    input.forEach(
        run.quiet(),
        row -> {
          firsts.add(fields.get(0).keyOrEmpty(row));
          numeric.add(
              fields.stream()
                  .skip(1)
                  .allMatch(
                      field -> field.isMissing(row) || !Double.isNaN(field.cell(row).number())));
        });
    int size = firsts.size();
    boolean labelled =
        size == fields.size() - 1
            && IntStream.range(0, size)
                .allMatch(row -> firsts.contains(Keys.of(fields.get(row + 1).name())));
    boolean square = size > SMALLEST && (size == fields.size() || size == fields.size() - 1);
    if (!numeric.contains(false) && (labelled || (square && !plainlyPairs))) {
      throw input
          .header()
          .refusal(
              "it has a column for each row, like an adjacency matrix: "
                  + PairColumns.UNPIVOT
                  + " If it does list pairs, name their columns Source and Target.");
    }
  }
}
