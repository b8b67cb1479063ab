package org.gibbsblocks.tables.input;

import java.util.function.Consumer;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;

/** The table at an input port, as nodes read it. */
public record Input(Header header, Table table) {
  private static final int ROWS_BETWEEN_REPORTS = 4096;

  public long rowBound() {
    return table.rowBound();
  }

  /** Visits every row that is not empty, with progress and cancellation. */
  public void forEach(Run run, Consumer<Row> visitor) {
    forEachWithEmpty(
        run,
        row -> {
          if (!isEmpty(row, header.schema())) {
            visitor.accept(row);
          }
        });
  }

  /** For a table in which a row's place has a meaning, such as a grid. */
  public void forEachWithEmpty(Run run, Consumer<Row> visitor) {
    String message = "Reading the " + header.port().name() + " table";
    double bound = (double) Math.max(1, rowBound());
    table.forEach(
        new Consumer<>() {
          private long seen;

          @Override
          public void accept(Row row) {
            if (seen++ % ROWS_BETWEEN_REPORTS == 0) {
              run.progress(seen / bound, message);
            }
            visitor.accept(row);
          }
        });
  }

  /** Whether nothing at all is written in the row. A row of NA is not empty. */
  public static boolean isEmpty(Row row, Schema schema) {
    for (int column = 0; column < schema.size(); column++) {
      Cell cell = row.cell(column);
      ColumnType type = schema.column(column).type();
      // Printing a host's number would cost more than reading its row.
      boolean number = type != ColumnType.TEXT && type != ColumnType.OTHER && !cell.isMissing();
      if (number || !Names.trim(cell.text()).isEmpty()) {
        return false;
      }
    }
    return true;
  }
}
