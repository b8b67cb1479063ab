package org.gibbsblocks.tables.ising.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.spreadsheet.Conversions;

/**
 * A cell of the model table's Details, as in "Fitted by: estimator=exact; Source: 007". It holds
 * the facts that have no column, and a copy of each cell that a spreadsheet may convert.
 */
record ModelDetails(Map<String, String> entries) {
  static final Column COLUMN = Column.text("Details");

  private static final char SEPARATOR = ';';
  private static final String COLON = ": ";

  ModelDetails() {
    this(new LinkedHashMap<>());
  }

  /** Text of another form, such as a person's own note, is passed over. */
  static ModelDetails parse(String text) {
    ModelDetails details = new ModelDetails();
    for (String entry : CellLists.split(text, SEPARATOR)) {
      String[] sides = entry.split(COLON, 2);
      if (sides.length == 2) {
        details.entries.put(sides[0].strip(), sides[1]);
      }
    }
    return details;
  }

  /** The cell for this text, of which it keeps a copy if need be. */
  Cell guard(String column, String text) {
    if (Conversions.mayChange(text)) {
      entries.put(column, text);
    }
    return text.isEmpty() ? Cells.MISSING : Cells.text(text);
  }

  String text() {
    return CellLists.join(
        entries.entrySet().stream().map(one -> one.getKey() + COLON + one.getValue()).toList(),
        SEPARATOR);
  }

  /** The row as it was before a spreadsheet converted its cells. */
  Row restore(Row row, Map<String, Field> columns) {
    Map<Integer, Cell> restored = new HashMap<>();
    entries.forEach(
        (column, written) -> {
          Field field = columns.get(column);
          if (field != null && Conversions.explain(written, field.cell(row).text().strip())) {
            restored.put(field.index(), Cells.text(written));
          }
        });
    return new Row() {
      @Override
      public long number() {
        return row.number();
      }

      @Override
      public Cell cell(int column) {
        return restored.getOrDefault(column, row.cell(column));
      }
    };
  }
}
