package org.gibbsblocks.tables.sbm.vem.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.EdgeList;

/** Reads the nodes table. */
public final class NodeTableReader {
  private static final int BYTES_PER_ROW = 80;
  private static final int BYTES_PER_CELL = 72;

  /**
   * A row of the nodes table. A label that is missing is empty.
   *
   * @param name its index among the list's names
   * @param kept the cells that pass through
   */
  public record Entry(long row, int name, String side, String initialBlock, Cell[] kept) {}

  private NodeTableReader() {}

  static List<Entry> read(Input input, VemColumns columns, EdgeList list, Run run) {
    List<Field> kept = columns.kept();
    run.claim(
        input.rowBound() * (BYTES_PER_ROW + (double) BYTES_PER_CELL * kept.size()),
        "Reading the nodes table",
        "Remove columns from it and join them afterwards, or give Java more memory.");
    Field node = columns.node().orElseThrow();
    List<Entry> entries = new ArrayList<>();
    input.forEach(
        run,
        row -> {
          Cell[] cells = new Cell[kept.size()];
          for (int column = 0; column < cells.length; column++) {
            cells[column] = kept.get(column).cell(row);
          }
          entries.add(
              new Entry(
                  row.number(),
                  list.name(node.key(row)),
                  label(columns.side(), row).toLowerCase(Locale.ROOT),
                  label(columns.initialBlock(), row),
                  cells));
        });
    return entries;
  }

  private static String label(Optional<Field> field, Row row) {
    return field.isEmpty() || field.get().isMissing(row) ? "" : field.get().key(row);
  }
}
