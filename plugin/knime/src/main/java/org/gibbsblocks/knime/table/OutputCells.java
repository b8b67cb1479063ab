package org.gibbsblocks.knime.table;

import java.math.BigDecimal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Schema;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;

/** Turns a node's cells into those of an output's columns. */
public final class OutputCells {
  private final Schema schema;
  private final DataTableSpec spec;

  public OutputCells(Schema schema, DataTableSpec spec) {
    this.schema = schema;
    this.spec = spec;
  }

  public DataCell[] of(Cell[] cells) {
    DataCell[] converted = new DataCell[cells.length];
    for (int index = 0; index < cells.length; index++) {
      Cell cell = cells[index];
      converted[index] =
          cell instanceof InputCell input && fits(input.original(), index)
              ? input.original()
              : convert(cell, schema.column(index).type());
    }
    return converted;
  }

  private boolean fits(DataCell cell, int column) {
    return spec.getColumnSpec(column).getType().isASuperTypeOf(cell.getType());
  }

  private static DataCell convert(Cell cell, ColumnType type) {
    if (cell.isMissing()) {
      return DataType.getMissingCell();
    }
    return switch (type) {
      case TEXT, OTHER -> new StringCell(cell.text());
      case INT -> new IntCell(Math.toIntExact(whole(cell)));
      case LONG -> new LongCell(whole(cell));
      case REAL -> new DoubleCell(cell.number());
      case FLAG ->
          cell.number() == 1 || cell.text().equals("true") ? BooleanCell.TRUE : BooleanCell.FALSE;
    };
  }

  /** With all of its 64 bits, which a double would not keep. */
  public static long whole(Cell cell) {
    double number = cell.number();
    return Numbers.isWhole(number) ? (long) number : new BigDecimal(cell.text()).longValueExact();
  }
}
