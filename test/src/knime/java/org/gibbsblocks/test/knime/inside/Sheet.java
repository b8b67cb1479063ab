package org.gibbsblocks.test.knime.inside;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.knime.core.data.DataRow;
import org.knime.core.node.BufferedDataTable;

/** A table's values as text, with numbers in one exact form, so that tables can be compared. */
record Sheet(List<String> columns, List<List<String>> rows) {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");

  static Sheet of(BufferedDataTable table) {
    List<List<String>> rows = new ArrayList<>();
    for (DataRow row : table) {
      rows.add(row.stream().map(cell -> cell.isMissing() ? "" : plain(cell.toString())).toList());
    }
    return new Sheet(List.of(table.getDataTableSpec().getColumnNames()), rows);
  }

  static Sheet of(Path csv) throws IOException {
    try (CsvReader<CsvRecord> reader = CsvReader.builder().ofCsvRecord(csv)) {
      List<List<String>> lines =
          reader.stream()
              .map(line -> line.getFields().stream().map(Sheet::plain).toList())
              .toList();
      return new Sheet(lines.get(0), lines.subList(1, lines.size()));
    }
  }

  private static String plain(String text) {
    if (NUMBER.matcher(text).matches()) {
      return Double.toString(Double.parseDouble(text) + 0.0).replaceFirst("\\.0$", "");
    }
    // The command line keeps a spreadsheet from running text such as -1/+1.
    return text.replaceFirst("^'", "");
  }

  List<String> column(String name) {
    int index = columns.indexOf(name);
    return rows.stream().map(row -> row.get(index)).toList();
  }

  Sheet where(String column, String value) {
    int index = columns.indexOf(column);
    return new Sheet(columns, rows.stream().filter(row -> row.get(index).equals(value)).toList());
  }

  Sheet without(String column, String value) {
    int index = columns.indexOf(column);
    return new Sheet(columns, rows.stream().filter(row -> !row.get(index).equals(value)).toList());
  }

  /** The row with the largest number in this column. */
  int largest(String column) {
    return IntStream.range(0, rows.size())
        .boxed()
        .max(Comparator.comparing(row -> number(column, row)))
        .orElseThrow();
  }

  /** How many items have the true label that is most common in their group. */
  static long agreeing(List<String> groups, List<String> truth) {
    return IntStream.range(0, groups.size())
        .boxed()
        .collect(
            Collectors.groupingBy(
                groups::get, Collectors.groupingBy(truth::get, Collectors.counting())))
        .values()
        .stream()
        .mapToLong(counts -> Collections.max(counts.values()))
        .sum();
  }

  double number(String column, int row) {
    return Double.parseDouble(column(column).get(row));
  }
}
