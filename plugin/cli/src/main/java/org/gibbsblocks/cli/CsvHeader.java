package org.gibbsblocks.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Schema;

/**
 * A file's columns.
 *
 * @param records how many records come before the first row
 */
record CsvHeader(Schema schema, int records) {
  private static final String ROW_NAMES = "Row names";
  private static final int ROWS_COMPARED = 200;

  static CsvHeader read(InputFile file, CsvRecords records) {
    int count = 0;
    String[] values;
    do {
      values = records.next();
      count++;
      if (values == null) {
        throw file.refusal(
            records.comment().length == 0
                ? "it is empty. It needs a header line that names the columns."
                : "all of its lines are comments, as they start with # or %. If they are not, put the"
                    + " file's first value in quotes.");
      }
    } while (names(values).isEmpty());
    List<String> first = names(values);
    List<String> comment = names(records.comment());
    if (comment.size() == first.size() && namesTheColumns(comment, first)) {
      return new CsvHeader(schema(file, file.hasHeader() ? unmarked(comment) : plain(first)), 0);
    }
    if (!file.hasHeader()) {
      if (comment.size() == first.size()) {
        throw file.refusal(
            "the line that starts with "
                + Names.quote(comment.get(0))
                + " may be a comment or a row. Give --skip with the number of comment lines, or put"
                + " the first value of the first row in quotes.");
      }
      return new CsvHeader(schema(file, plain(first)), 0);
    }
    boolean rowNames = rowsStartWithNames(values, records);
    return new CsvHeader(
        schema(file, rowNames ? Stream.concat(Stream.of(""), first.stream()).toList() : first),
        count);
  }

  /** SNAP and NumPy write the header as the last comment: words, above a line with numbers. */
  private static boolean namesTheColumns(List<String> comment, List<String> below) {
    return comment.stream().noneMatch(CsvHeader::isNumber)
        && below.stream().anyMatch(CsvHeader::isNumber)
        && !below.get(0).isEmpty();
  }

  /**
   * R's write.table gives its row names no place in the header, so that each row has one more
   * value. Decimal commas between commas would look the same, but for the quotes.
   */
  private static boolean rowsStartWithNames(String[] header, CsvRecords records) {
    Set<String> seen = new HashSet<>();
    for (String[] row; seen.size() < ROWS_COMPARED && (row = records.next()) != null; ) {
      int size = names(row).size();
      if (size > 0
          && (size != header.length + 1
              || !seen.add(row[0])
              || (records.delimiter() == ',' && !row[0].startsWith("\"")))) {
        return false;
      }
    }
    // A lone name may be a title, above a header that has two.
    return !seen.isEmpty() && header.length > 1 && !names(header).contains("");
  }

  /** Up to the last one that is not empty. */
  private static List<String> names(String[] values) {
    List<String> names =
        Arrays.stream(values).map(value -> Names.trim(CsvText.unwrap(value))).toList();
    int end = names.size();
    while (end > 0 && names.get(end - 1).isEmpty()) {
      end--;
    }
    return names.subList(0, end);
  }

  /** A lone # names a column of numbers, and % is part of a name such as "% cover". */
  private static List<String> unmarked(List<String> comment) {
    List<String> names = new ArrayList<>(comment);
    names.set(0, names.get(0).replaceFirst("^#+\\s*(?=.)", ""));
    return names;
  }

  private static List<String> plain(List<String> row) {
    return IntStream.rangeClosed(1, row.size()).mapToObj(column -> "V" + column).toList();
  }

  private static boolean isNumber(String text) {
    return !Double.isNaN(Numbers.parse(text, '.')) || !Double.isNaN(Numbers.parse(text, ','));
  }

  private static Schema schema(InputFile file, List<String> names) {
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
}
