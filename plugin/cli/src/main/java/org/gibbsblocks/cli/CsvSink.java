package org.gibbsblocks.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.RowSink;
import org.gibbsblocks.tables.data.Schema;

/** Writes a table as UTF-8 with commas and decimal points. A missing value is empty. */
final class CsvSink implements RowSink, AutoCloseable {
  private static final int BYTES_WRITTEN_AT_ONCE = 1 << 17;

  private static final QuoteStrategy QUOTE_AMBIGUOUS =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
          return value.equals(CsvText.NA)
              || (line == 1 && column == 0 && CsvPreamble.isComment(value));
        }
      };

  private final Schema schema;
  private final CsvWriter writer;
  private final DecimalPrinter decimals = new DecimalPrinter();
  private final Cell[] above;
  private final String[] values;

  CsvSink(Path file, Schema schema) throws IOException {
    this.schema = schema;
    writer =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(QUOTE_AMBIGUOUS)
            .build(new BufferedOutputStream(Files.newOutputStream(file), BYTES_WRITTEN_AT_ONCE));
    writer.writeRecord(schema.names().stream().map(CsvText::guard).toList());
    above = new Cell[schema.size()];
    values = new String[schema.size()];
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The very cell of the row above is printed already.
  public void add(Cell[] cells) {
    for (int column = 0; column < values.length; column++) {
      Cell cell = cells[column];
      if (cell != above[column]) {
        above[column] = cell;
        values[column] = print(cell, schema.column(column).type());
      }
    }
    writer.writeRecord(values);
  }

  private String print(Cell cell, ColumnType type) {
    if (cell.isMissing()) {
      return "";
    }
    if (type == ColumnType.TEXT) {
      return CsvText.guard(cell.text());
    }
    return cell instanceof Cells.Real ? decimals.print(cell.number()) : cell.text();
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }
}
