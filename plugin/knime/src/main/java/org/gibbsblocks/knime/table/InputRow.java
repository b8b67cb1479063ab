package org.gibbsblocks.knime.table;

import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Row;
import org.knime.core.data.DataRow;

public record InputRow(DataRow row, long number) implements Row {
  @Override
  public Cell cell(int column) {
    return new InputCell(row.getCell(column));
  }

  @Override
  public String id() {
    return row.getKey().getString();
  }
}
