package org.gibbsblocks.cli;

import java.util.Locale;
import java.util.function.Consumer;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.jspecify.annotations.Nullable;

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
          RowReader rows = new RowReader(decimalMark);
          long number = 0;
          for (String[] values; number < most && (values = records.next()) != null; ) {
            visitor.accept(rows.read(++number, values));
          }
          return number;
        });
  }

  /** Many columns repeat the value above, whose cell then serves again. */
  private final class RowReader {
    private final char decimalMark;
    private final @Nullable String[] values = new String[schema.size()];
    private final Cell[] cells = new Cell[schema.size()];

    RowReader(char decimalMark) {
      this.decimalMark = decimalMark;
    }

    /** The row is valid until the next is read. */
    Row read(long number, String[] record) {
      for (int column = 0; column < cells.length; column++) {
        if (column >= record.length) {
          values[column] = null;
          cells[column] = Cells.PAST_THE_END;
        } else if (!record[column].equals(values[column])) {
          values[column] = record[column];
          cells[column] = cell(number, record[column]);
        }
      }
      for (int column = cells.length; column < record.length; column++) {
        if (!cell(number, record[column]).text().isEmpty()) {
          throw tooManyValues(number);
        }
      }
      return new FileRow(number, cells);
    }

    private Cell cell(long row, String value) {
      if (!CsvText.isClosed(value)) {
        throw file.refusal("a quote opens in row " + row + " and is not closed.");
      }
      return CsvText.read(value, decimalMark);
    }
  }

  private Refusal tooManyValues(long row) {
    return file.refusal(
        String.format(
            Locale.ROOT,
            "row %d has more values than the header, %s, has names. If a title stands above the"
                + " header, give --skip with its number of lines. Else name every column, put"
                + " values with a comma in quotes, or give --delimiter.",
            row,
            Names.quote(schema.names())));
  }
}
