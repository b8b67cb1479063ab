package org.gibbsblocks.tables.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.input.MissingValues;

/**
 * A table read as a matrix of numbers. The rows' names stand in the first column or in KNIME's
 * RowIDs; a square matrix needs none. Where rows and columns name the same things, the columns are
 * put in the rows' order. Zeros take no memory.
 */
public final class WideMatrix {
  private static final Set<String> TOTALS =
      Set.of("total", "totals", "sum", "grandtotal", "rowtotal", "columntotal", "rowsum", "colsum");
  private static final int BYTES_PER_VALUE = 12;
  private static final int FEWEST_RISING_NAMES = 5;
  private static final String WORK = "Reading the matrix";
  private static final String REMEDY = "Give a row for each pair instead.";

  /** One row's values other than 0, by rising column. */
  private record SparseRow(long number, int[] columns, double[] values) {}

  /** Takes a value of the matrix; NaN is a missing one. */
  public interface Visitor {
    void accept(int row, int column, double value);
  }

  private final Optional<Field> nameColumn;
  private final boolean named;
  private final boolean square;
  private final List<String> rowNames;
  private final List<String> columnNames;
  private final List<Field> columns;
  private final List<SparseRow> rows = new ArrayList<>();

  private WideMatrix(Optional<Field> nameColumn, List<String> names, int size, List<Field> fields) {
    this.nameColumn = nameColumn;
    named = !names.isEmpty();
    List<String> keys = MatrixLabels.keysOf(fields);
    boolean byPlace = size == fields.size() && (!named || MatrixLabels.areUnnamed(fields));
    Optional<int[]> order =
        MatrixLabels.match(names, fields.stream().map(Field::name).toList())
            .or(() -> byPlace ? Optional.empty() : MatrixLabels.match(names, keys));
    // R numbers the rows of a data frame that has no names for them.
    boolean numbered =
        size == fields.size()
            && !MatrixLabels.areNumbers(keys)
            && nameColumn.filter(field -> MatrixLabels.isCorner(field.name())).isPresent()
            && MatrixLabels.count(names);
    square = order.isPresent() || byPlace || numbered;
    boolean ownNames = named && (order.isPresent() || byPlace || !numbered);
    rowNames = ownNames ? names : square ? keys : MatrixLabels.counting(size);
    columnNames = square ? rowNames : keys;
    columns = order.map(at -> Arrays.stream(at).mapToObj(fields::get).toList()).orElse(fields);
  }

  /**
   * Reads the columns that have no role yet. It gives none a role: see {@link #assignRoles}.
   *
   * @throws Refusal where they are no matrix
   */
  public static WideMatrix read(Input input, ColumnRoles roles, Run run) {
    List<Field> fields = roles.unused();
    if (fields.isEmpty()) {
      throw input.header().refusal("it has no columns for a matrix.");
    }
    run.claim(2.0 * KeyIndex.BYTES_PER_KEY * input.rowBound(), WORK, REMEDY);
    Field first = fields.get(0);
    List<Field> rest = fields.subList(1, fields.size());
    List<String> firsts = new ArrayList<>();
    List<String> ids = new ArrayList<>();
    boolean[] hasText = {false};
    input.forEachWithEmpty(
        run.part(0, 0.4),
        row -> {
          ids.add(Keys.of(row.id()));
          if (!Input.isEmpty(row, input.header().schema())) {
            // A bare NA among names is a name.
            firsts.add(Keys.of(first.cell(row).text()));
            hasText[0] |= !isValue(first, row);
          }
        });
    if (firsts.isEmpty()) {
      throw input.header().refusal("it has no rows.");
    }
    boolean hasIds = !MatrixLabels.areInvented(ids);
    boolean idsMatch = hasIds && MatrixLabels.match(ids, MatrixLabels.keysOf(fields)).isPresent();
    boolean inFirst = hasText[0] || (!idsMatch && holdsNames(first, firsts, rest, hasIds));
    // A triangle without its diagonal has an empty row.
    boolean withEmpty = !inFirst && (hasIds || ids.size() == fields.size());
    int size = withEmpty ? ids.size() : firsts.size();
    WideMatrix matrix =
        inFirst
            ? new WideMatrix(Optional.of(first), firsts, size, rest)
            : new WideMatrix(Optional.empty(), hasIds ? ids : List.of(), size, fields);
    input.forEachWithEmpty(
        run.part(0.4, 1),
        row -> {
          if (withEmpty || !Input.isEmpty(row, input.header().schema())) {
            matrix.add(row, run);
          }
        });
    matrix.checkNames(input);
    return matrix;
  }

  /** Whether the row could be one of a matrix: beyond the first column, numbers or missing. */
  static boolean hasOnlyValues(List<Field> fields, Row row) {
    return fields.stream().skip(1).allMatch(field -> isValue(field, row));
  }

  /** Whether a first column of numbers names the rows. */
  private static boolean holdsNames(
      Field first, List<String> keys, List<Field> rest, boolean hasIds) {
    if (rest.isEmpty() || keys.contains("") || Set.copyOf(keys).size() < keys.size()) {
      return MatrixLabels.isCorner(first.name()) && keys.size() != rest.size() + 1;
    }
    if (MatrixLabels.isCorner(first.name())
        || MatrixLabels.match(keys, MatrixLabels.keysOf(rest)).isPresent()) {
      return true;
    }
    if (hasIds || keys.size() == rest.size() + 1 || !MatrixLabels.areNumbers(keys)) {
      return false;
    }
    if (keys.size() >= FEWEST_RISING_NAMES && !MatrixLabels.rise(keys)) {
      throw first
          .header()
          .refusal(
              String.format(
                  "the column %s could hold the rows' names or values. If names, call it Name; if"
                      + " values, put a column of names before it.",
                  Names.quote(first.name())));
    }
    return MatrixLabels.rise(keys);
  }

  private static boolean isValue(Field field, Row row) {
    return !Double.isNaN(Booleans.amount(field.cell(row))) || isMissing(field, row);
  }

  private static boolean isMissing(Field field, Row row) {
    return field.isMissing(row) || MissingValues.meansNoNumber(field.cell(row).text());
  }

  private void add(Row row, Run run) {
    int[] places = new int[columns.size()];
    double[] values = new double[columns.size()];
    int count = 0;
    for (int column = 0; column < columns.size(); column++) {
      Field field = columns.get(column);
      double value = Booleans.amount(field.cell(row));
      if (Double.isNaN(value) && !isMissing(field, row)) {
        throw field.refusal(
            row,
            Names.quote(field.cell(row).text())
                + " is not a number. A matrix has the rows' names in its first column, and numbers"
                + " in all others.");
      }
      values[count] = field.header().missingValues().contains(field.cell(row)) ? Double.NaN : value;
      places[count] = column;
      count += values[count] == 0 ? 0 : 1;
    }
    run.claim((double) BYTES_PER_VALUE * count, WORK, REMEDY);
    rows.add(
        new SparseRow(row.number(), Arrays.copyOf(places, count), Arrays.copyOf(values, count)));
  }

  private void checkNames(Input input) {
    Map<String, Long> seen = new HashMap<>();
    for (int row = 0; row < rows.size(); row++) {
      String name = rowNames.get(row);
      Long earlier = seen.put(name, rowNumber(row));
      if (name.isEmpty() || earlier != null) {
        String problem =
            name.isEmpty() ? "it has no name" : "row " + earlier + " has the same name";
        throw input
            .header()
            .refusal(rowNumber(row), problem + ". Give each row of the matrix a name of its own.");
      }
    }
    if (columnNames.isEmpty() || Set.copyOf(columnNames).size() < columnNames.size()) {
      throw input
          .header()
          .refusal(
              "a matrix needs columns of numbers, each with its own name. "
                  + input.header().listing());
    }
    for (List<String> names : List.of(rowNames, columnNames)) {
      String last = names.get(names.size() - 1);
      if (TOTALS.contains(Names.fold(last))) {
        throw input
            .header()
            .refusal(Names.quote(last) + " looks like the matrix's totals. Remove or rename it.");
      }
    }
  }

  /** Records the columns' roles for the summary, once the table is taken for a matrix. */
  public void assignRoles(ColumnRoles roles) {
    nameColumn.ifPresent(field -> roles.assign("Row names", field));
    columns.forEach(field -> roles.assign("Matrix", field));
  }

  /** Whether the table names its rows; else they are named as the columns, or numbered. */
  public boolean hasRowNames() {
    return named;
  }

  /** The column with the rows' names; empty where they are RowIDs, or there are none. */
  public Optional<Field> nameColumn() {
    return nameColumn;
  }

  /** Whether row i and column i stand for the same thing, for every i. */
  public boolean isSquare() {
    return square;
  }

  /** As {@link Keys}, in the table's order. */
  public List<String> rowNames() {
    return rowNames;
  }

  /** As {@link Keys}; in a square matrix, the same as the rows' names. */
  public List<String> columnNames() {
    return columnNames;
  }

  public Field column(int column) {
    return columns.get(column);
  }

  /** The number that messages give a row. */
  public long rowNumber(int row) {
    return rows.get(row).number();
  }

  /** NaN where the cell is missing. It may be infinite. */
  public double value(int row, int column) {
    int at = Arrays.binarySearch(rows.get(row).columns(), column);
    return at < 0 ? 0 : rows.get(row).values()[at];
  }

  /** Visits the cells that are not 0, row by row. */
  public void forEachNonZero(Visitor visitor) {
    for (int row = 0; row < rows.size(); row++) {
      SparseRow sparse = rows.get(row);
      for (int at = 0; at < sparse.columns().length; at++) {
        visitor.accept(row, sparse.columns()[at], sparse.values()[at]);
      }
    }
  }
}
