package org.gibbsblocks.cli;

import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Row;

/** A row that was read from a file. */
record FileRow(long number, Cell[] cells) implements Row {
  @Override
  public Cell cell(int column) {
    return cells[column];
  }
}
