package org.gibbsblocks.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;

/** A CSV file as a table of text, read from the disk on each pass. */
final class CsvTable implements Table {
  private static final int ROWS_CHECKED_AT_ONCE = 5;

  private final InputFile file;
  private final Schema schema;
  private final int headerRecords;
  private final long rowBound;

  private CsvTable(InputFile file, CsvHeader header, long rowBound) {
    this.file = file;
    schema = header.schema();
    headerRecords = header.records();
    this.rowBound = rowBound;
  }

  static CsvTable open(InputFile file) {
    CsvHeader header = CsvRecords.read(file, records -> CsvHeader.read(file, records));
    CsvTable table = new CsvTable(file, header, file.lines());
    // A title taken for the header shows in the first rows, and is better named than its effects.
    table.forFirst(ROWS_CHECKED_AT_ONCE, row -> {});
    return table;
  }

  @Override
  public Schema schema() {
    return schema;
  }

  @Override
  public long rowBound() {
    return rowBound;
  }

  @Override
  public void forEach(Consumer<Row> visitor) {
    forFirst(Long.MAX_VALUE, visitor);
  }

  private long forFirst(long most, Consumer<Row> visitor) {
    return CsvRecords.read(
        file,
        records -> {
          for (int record = 0; record < headerRecords; record++) {
            records.next();
          }
          char decimalMark = file.decimalMark().orElse(records.delimiter() == ';' ? ',' : '.');
          long number = 0;
          for (String[] values; number < most && (values = records.next()) != null; ) {
            visitor.accept(row(++number, values, decimalMark));
          }
          return number;
        });
  }

  private Row row(long number, String[] values, char decimalMark) {
    Cell[] cells = new Cell[schema.size()];
    Arrays.fill(cells, Cells.PAST_THE_END);
    for (int column = 0; column < values.length; column++) {
      if (!CsvText.isClosed(values[column])) {
        throw file.refusal("a quote opens in row " + number + " and is not closed.");
      }
      Cell cell = CsvText.read(values[column], decimalMark);
      if (column < cells.length) {
        cells[column] = cell;
      } else if (!cell.text().isEmpty()) {
        throw file.refusal(
            String.format(
                Locale.ROOT,
                "row %d has more values than the header, %s, has names. If a title stands above the"
                    + " header, give --skip with its number of lines. Else name every column, put"
                    + " values with a comma in quotes, or give --delimiter.",
                number,
                Names.quote(schema.names())));
      }
    }
    return new FileRow(number, cells);
  }
}
