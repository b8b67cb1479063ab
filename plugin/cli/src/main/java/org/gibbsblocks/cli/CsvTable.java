package org.gibbsblocks.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;

/** A CSV file as a table of text, read from the disk on each pass. */
final class CsvTable implements Table {
  private static final String ROW_NAMES = "Row names";
  private static final int ROWS_CHECKED_AT_ONCE = 5;

  private final CsvFile file;
  private final Schema schema;
  private final long rowBound;

  private CsvTable(CsvFile file, Schema schema, long rowBound) {
    this.file = file;
    this.schema = schema;
    this.rowBound = rowBound;
  }

  static CsvTable open(CsvFile file) {
    Schema schema = CsvRecords.read(file, records -> schema(file, header(file, records)));
    CsvTable table = new CsvTable(file, schema, lines(file));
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
          if (file.hasHeader()) {
            header(file, records);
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
                    + " values with a comma in quotes, or give --delimiter. R's write.table needs row.names = FALSE.",
                number,
                Names.quote(schema.names())));
      }
    }
    return new CsvRow(number, cells);
  }

  /**
   * The first record that is not empty, up to its last name; without a header, as many of V1, V2,
   * ...
   */
  private static List<String> header(CsvFile file, CsvRecords records) {
    for (String[] values = records.next(); values != null; values = records.next()) {
      List<String> names =
          Arrays.stream(values).map(value -> Names.trim(CsvText.unwrap(value))).toList();

      for (int end = names.size(); end > 0; end--) {
        if (!names.get(end - 1).isEmpty()) {
          return file.hasHeader()
              ? names.subList(0, end)
              : IntStream.rangeClosed(1, end).mapToObj(column -> "V" + column).toList();
        }
      }
    }
    throw file.refusal("it is empty. It needs a header line that names the columns.");
  }

  private static Schema schema(CsvFile file, List<String> names) {
    List<Column> columns = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String written : names) {
      // R and pandas leave the column of row names unnamed.
      String unnamed = columns.isEmpty() ? ROW_NAMES : "Unnamed " + (columns.size() + 1);
      String name = written.isEmpty() ? unnamed : written;
      if (name.indexOf('\0') >= 0) {
        throw file.refusal(
            "it is not " + file.encoding() + " text. Give --encoding, such as UTF-16LE.");
      }
      if (!seen.add(name)) {
        throw file.refusal(
            "the header has "
                + Names.quote(name)
                + " twice. The first line must give each column a"
                + " name of its own; give --skip where other lines stand above it, or --header=false where there is none.");
      }
      columns.add(Column.text(name));
    }
    return new Schema(columns);
  }

  private static long lines(CsvFile file) {
    try (BufferedReader reader =
        Files.newBufferedReader(file.path(), StandardCharsets.ISO_8859_1)) {
      return reader.lines().count();
    } catch (IOException e) {
      throw new UncheckedIOException(file.path() + " cannot be read", e);
    }
  }

  private record CsvRow(long number, Cell[] cells) implements Row {
    @Override
    public Cell cell(int column) {
      return cells[column];
    }
  }
}
