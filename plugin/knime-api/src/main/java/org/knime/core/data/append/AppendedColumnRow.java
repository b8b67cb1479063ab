package org.knime.core.data.append;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;

public class AppendedColumnRow implements DataRow {
  public AppendedColumnRow(DataRow row, DataCell... appended) {}

  @Override
  public native DataCell getCell(int index);

  @Override
  public native RowKey getKey();
}
