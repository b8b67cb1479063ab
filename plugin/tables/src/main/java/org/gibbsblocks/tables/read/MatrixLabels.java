package org.gibbsblocks.tables.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;

/** The names of a matrix's rows and columns, as programs write, invent and distort them. */
final class MatrixLabels {
  // What readers call a column without a name, and what people call a column of names; folded.
  private static final Pattern CORNER =
      Pattern.compile("row(names?|id)?|unnamed:?\\d*|empty[a-z]*|index|id|names?|node|label|");
  private static final Pattern INVENTED_COLUMN = Pattern.compile("(V|Col|Column|Var) ?\\d+");
  private static final Pattern INVENTED_ROW = Pattern.compile("Row\\d+([_#?].*)?");

  // KNIME's Pivot node appends the aggregation: "oak+Sum(Count)".
  private static final Pattern PIVOT_SUFFIX = Pattern.compile("\\+[^+()]+\\(.*\\)$");

  private MatrixLabels() {}

  /** Whether a first column of this name holds the rows' names, whatever its values are. */
  static boolean isCorner(String name) {
    return CORNER.matcher(Names.fold(name)).matches() || name.equals("...1");
  }

  /** Whether these are KNIME's own RowIDs, or none at all. */
  static boolean areInvented(List<String> rowIds) {
    return rowIds.stream().allMatch(id -> id.isEmpty() || INVENTED_ROW.matcher(id).matches());
  }

  /** Whether a program made up the names of these columns: V1, V2 or Column0, Column1. */
  static boolean areUnnamed(List<Field> columns) {
    return columns.stream().allMatch(field -> INVENTED_COLUMN.matcher(field.name()).matches());
  }

  static List<String> keysOf(List<Field> columns) {
    return areUnnamed(columns)
        ? counting(columns.size())
        : columns.stream()
            .map(field -> Keys.of(PIVOT_SUFFIX.matcher(field.name()).replaceFirst("")))
            .toList();
  }

  static List<String> counting(int size) {
    return IntStream.rangeClosed(1, size).mapToObj(Integer::toString).toList();
  }

  /** Whether the names only count, from 0 or from 1. */
  static boolean count(List<String> names) {
    int first = names.get(0).equals("0") ? 0 : 1;
    return IntStream.range(0, names.size()).allMatch(at -> names.get(at).equals("" + (first + at)));
  }

  /** The column of each row's name, where rows and columns name the same things. */
  static Optional<int[]> match(List<String> rows, List<String> columns) {
    return match(rows, columns, name -> name).or(() -> match(rows, columns, MatrixLabels::plain));
  }

  private static Optional<int[]> match(
      List<String> rows, List<String> columns, UnaryOperator<String> spelling) {
    if (rows.size() != columns.size()) {
      return Optional.empty();
    }
    Map<String, Integer> open = new HashMap<>();
    for (int column = 0; column < columns.size(); column++) {
      open.put(spelling.apply(columns.get(column)), column);
    }
    int[] order = new int[rows.size()];
    for (int row = 0; row < order.length; row++) {
      Integer column = open.remove(spelling.apply(rows.get(row)));
      if (column == null) {
        return Optional.empty();
      }
      order[row] = column;
    }
    return Optional.of(order);
  }

  /** R turns the column "St John's" into St.John.s and 7 into X7; readers drop the 0 of 07. */
  private static String plain(String name) {
    return Names.fold(name).replaceAll("[^\\p{L}\\p{N}]", "").replaceFirst("^x?0*(?=\\d)", "");
  }

  static boolean areNumbers(List<String> keys) {
    return keys.stream().allMatch(key -> Numbers.isWhole(Numbers.parse(key, '.')));
  }

  /** Whether these are whole numbers, each larger than the one before. */
  static boolean rise(List<String> keys) {
    return areNumbers(keys)
        && IntStream.range(1, keys.size())
            .allMatch(at -> Keys.ORDER.compare(keys.get(at - 1), keys.get(at)) < 0);
  }
}
