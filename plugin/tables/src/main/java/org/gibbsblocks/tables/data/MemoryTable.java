package org.gibbsblocks.tables.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A table on the heap. Repeated values share a cell, so a cell of most columns takes 4 bytes. */
public final class MemoryTable implements Table, RowSink {
  private static final int MOST_SHARED_CELLS = 1 << 20;

  private final Schema schema;
  private final Map<Cell, Cell> shared = new HashMap<>();
  private final List<Cell> cells = new ArrayList<>();
  private final List<String> ids = new ArrayList<>();
  private long[] numbers = new long[16];
  private int rows;
  private long ownCells;

  public MemoryTable(Schema schema) {
    this.schema = schema;
  }

  @Override
  public void add(Cell[] row) {
    add(rows + 1L, "", row);
  }

  /** Adds a row that keeps the number and id it had in another table. */
  public void add(long number, String id, Cell[] row) {
    ids.add(id);
    ownCells += id.isEmpty() ? 0 : 1;
    if (rows == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * rows);
    }
    numbers[rows++] = number;
    for (Cell cell : row) {
      Cell known = shared.get(cell);
      if (known == null) {
        ownCells++;
        if (shared.size() < MOST_SHARED_CELLS) {
          shared.put(cell, cell);
        }
      }
      cells.add(known == null ? cell : known);
    }
  }

  /** About the heap in use, with room for the arrays to grow. */
  public long bytes() {
    return 8L * cells.size() + 24L * rows + 80 * ownCells + 48L * shared.size();
  }

  @Override
  public Schema schema() {
    return schema;
  }

  /** The exact number of rows. */
  @Override
  public long rowBound() {
    return rows;
  }

  @Override
  public void forEach(Consumer<Row> visitor) {
    for (int index = 0; index < rows; index++) {
      visitor.accept(row(index));
    }
  }

  public Row row(int index) {
    return new Row() {
      @Override
      public long number() {
        return numbers[index];
      }

      @Override
      public String id() {
        return ids.get(index);
      }

      @Override
      public Cell cell(int column) {
        return cells.get(index * schema.size() + column);
      }
    };
  }
}
