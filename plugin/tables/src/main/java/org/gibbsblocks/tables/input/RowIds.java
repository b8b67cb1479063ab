package org.gibbsblocks.tables.input;

import java.util.List;
import java.util.function.Consumer;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;

/** A table with its RowIDs as one more column, so that readers need not know the difference. */
public record RowIds(Table table, Schema schema) implements Table {
  /** What a column setting holds for the RowIDs, as in KNIME's own nodes. */
  public static final String CHOICE = "<row-keys>";

  public RowIds(Table table) {
    this(table, table.schema().plus(List.of(column(table.schema()))));
  }

  /** The column that follows these. */
  public static Column column(Schema others) {
    return Schema.renamedAround(List.of(Column.text("RowID")), others.columns()).get(0);
  }

  /** A row of {@code columns} cells, and its RowID after them. */
  public static Row append(Row row, int columns) {
    return new Row() {
      @Override
      public long number() {
        return row.number();
      }

      @Override
      public String id() {
        return row.id();
      }

      @Override
      public Cell cell(int column) {
        if (column < columns) {
          return row.cell(column);
        }
        // A file has no RowIDs: its rows go by their numbers.
        return Cells.text(row.id().isEmpty() ? Long.toString(row.number()) : row.id());
      }
    };
  }

  @Override
  public long rowBound() {
    return table.rowBound();
  }

  @Override
  public void forEach(Consumer<Row> visitor) {
    int columns = schema.size() - 1;
    table.forEach(row -> visitor.accept(append(row, columns)));
  }
}
