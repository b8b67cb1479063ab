package org.gibbsblocks.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;

/**
 * An ESRI ASCII raster as the grid that Ising Sampler would write: Row, Column 1, Column 2, ... Row
 * 1 is the northernmost. Lines may break anywhere, as the header alone gives the shape.
 */
record AsciiRaster(InputFile file, int headerLines, Schema schema, long rowBound, String noData)
    implements Table {
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern HEADER_LINE =
      Pattern.compile("ncols|nrows|[xy]llc(orner|enter)|cellsize|d[xy]|nodata_value");
  private static final String DEFAULT_NO_DATA = "-9999";

  /** Other programs give the extension to plain tables, which have no raster's header. */
  static boolean isOne(InputFile file) {
    return file.hasExtension(".asc") && !header(file).isEmpty();
  }

  static AsciiRaster open(InputFile file) {
    Map<String, String> header = header(file);
    Schema schema =
        new Schema(
            IntStream.rangeClosed(0, size(file, header, "ncols"))
                .mapToObj(column -> Column.text(column == 0 ? "Row" : "Column " + column))
                .toList());
    String noData = header.getOrDefault("nodata_value", DEFAULT_NO_DATA);
    return new AsciiRaster(file, header.size(), schema, size(file, header, "nrows"), noData);
  }

  @Override
  public void forEach(Consumer<Row> visitor) {
    float noDataNumber = rounded(noData);
    try (BufferedReader reader = file.reader(headerLines)) {
      Iterator<String> values =
          reader.lines().flatMap(SPACE::splitAsStream).filter(text -> !text.isEmpty()).iterator();
      for (long row = 1; row <= rowBound; row++) {
        Cell[] cells = new Cell[schema.size()];
        cells[0] = Cells.whole(row);
        for (int column = 1; column < cells.length; column++) {
          if (!hasNext(values)) {
            throw wrongCount("fewer");
          }
          cells[column] = cell(values.next(), noDataNumber);
        }
        visitor.accept(new FileRow(row, cells));
      }
      if (hasNext(values)) {
        throw wrongCount("more");
      }
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }

  private static boolean hasNext(Iterator<String> values) throws IOException {
    try {
      return values.hasNext();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private Cell cell(String text, float noDataNumber) {
    return rounded(text) == noDataNumber || text.equalsIgnoreCase(noData)
        ? Cells.MISSING
        : Cells.text(text.replace(',', '.'));
  }

  /** Rasters hold floats, and the header often gives their no-data value with more digits. */
  private static float rounded(String text) {
    return (float) Numbers.parse(text.replace(',', '.'), '.');
  }

  private Refusal wrongCount(String comparison) {
    return file.refusal(
        String.format(
            Locale.ROOT,
            "it has %s values than the %d rows of %d that its header gives. Correct nrows and ncols,"
                + " or export the raster again.",
            comparison,
            rowBound,
            schema.size() - 1));
  }

  private static Map<String, String> header(InputFile file) {
    Map<String, String> header = new HashMap<>();
    try (BufferedReader reader = file.reader(0)) {
      for (String line; (line = reader.readLine()) != null; ) {
        String[] words = SPACE.split(line.strip().toLowerCase(Locale.ROOT), 2);
        if (words.length < 2 || !HEADER_LINE.matcher(words[0]).matches()) {
          break;
        }
        header.put(words[0], words[1]);
      }
    } catch (IOException e) {
      throw file.unreadable(e);
    }
    return header;
  }

  private static int size(InputFile file, Map<String, String> header, String key) {
    double size = Numbers.parse(header.getOrDefault(key, ""), '.');
    if (!(size >= 1 && size <= CsvRecords.MOST_COLUMNS && Numbers.isWhole(size))) {
      throw file.refusal(
          String.format(
              Locale.ROOT,
              "a raster's header needs %s, a whole number from 1 to %,d. Export it again.",
              key,
              CsvRecords.MOST_COLUMNS));
    }
    return (int) size;
  }
}
