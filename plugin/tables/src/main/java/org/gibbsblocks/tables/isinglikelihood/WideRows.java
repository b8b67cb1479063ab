package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.StateSpec;
import org.gibbsblocks.tables.ising.ValueCodes;
import org.gibbsblocks.tables.node.Job;

/** The rows of a grid or of items, with a value code for each column that holds states. */
final class WideRows {
  private static final int ROWS_TO_JUDGE_BY = 200;
  private static final int BYTES_PER_ROW = 300;

  private final List<Line> lines = new ArrayList<>();
  private final ValueCodes codes = new ValueCodes(LabelColumns.REMEDY);
  private final Columns columns;
  private final StateSpec states;
  private final Job job;
  private List<Field> fields = List.of();
  private Optional<Field> names;
  private long firstEmpty;
  private long emptyBetween;
  private boolean hasEmptyRow;

  /**
   * What is known of the columns beforehand.
   *
   * @param values those that hold states or, unless {@code settled}, may hold them
   * @param row the coordinate of a grid's row
   */
  record Columns(
      Layout layout,
      List<Field> values,
      boolean settled,
      Optional<Field> sample,
      Optional<Field> row) {}

  /** One row; {@code sample} is empty, and {@code coordinate} missing, without such a column. */
  record Line(long number, String sample, Cell coordinate, byte[] codes) {}

  private WideRows(Columns columns, StateSpec states, Job job) {
    this.columns = columns;
    this.states = states;
    this.job = job;
    names = columns.sample();
  }

  static WideRows read(Columns columns, StateSpec states, Job job) {
    Input input = job.input(Ports.DATA);
    Schema schema = input.header().schema();
    job.run()
        .claim(
            input.rowBound() * (BYTES_PER_ROW + 2.0 * schema.size()),
            "Reading the data table",
            "Pass fewer rows at a time.");
    WideRows wide = new WideRows(columns, states, job);
    List<Row> first = new ArrayList<>();
    input.forEachWithEmpty(
        job.run().part(0, 0.1),
        row -> {
          job.run().checkCancelled();
          if (wide.noteEmpty(row, schema, !first.isEmpty())) {
            return;
          }
          if (first.size() == ROWS_TO_JUDGE_BY) {
            wide.add(row);
          } else {
            first.add(Kept.of(row, schema));
            if (first.size() == ROWS_TO_JUDGE_BY) {
              wide.start(first);
            }
          }
        });
    if (first.isEmpty()) {
      throw input.header().refusal("it has no rows. Give it the values that were observed.");
    }
    if (first.size() < ROWS_TO_JUDGE_BY) {
      wide.start(first);
    }
    return wide;
  }

  List<Line> lines() {
    return lines;
  }

  /** The columns that hold states. */
  List<Field> fields() {
    return fields;
  }

  ValueCodes codes() {
    return codes;
  }

  /** The number of the first empty row that has others above and below it, or 0. */
  long emptyRowBetween() {
    return emptyBetween;
  }

  boolean hasEmptyRow() {
    return hasEmptyRow;
  }

  private boolean noteEmpty(Row row, Schema schema, boolean started) {
    boolean empty = Input.isEmpty(row, schema);
    hasEmptyRow |= empty;
    if (!empty) {
      emptyBetween = firstEmpty;
    } else if (started && firstEmpty == 0) {
      firstEmpty = row.number();
    }
    return empty;
  }

  private void start(List<Row> first) {
    boolean grid = columns.layout() == Layout.GRID;
    List<Row> judged =
        first.stream().filter(row -> !grid || sample(row).equals(sample(first.get(0)))).toList();
    List<Field> labels =
        columns.settled() ? List.of() : LabelColumns.among(columns.values(), judged, states);
    fields = columns.values().stream().filter(field -> !labels.contains(field)).toList();
    if (fields.isEmpty()) {
      throw job.headers()
          .get(Ports.DATA)
          .refusal("no column holds states. Choose them with the setting item-columns.");
    }
    if (grid && judged.stream().allMatch(row -> Double.isNaN(coordinate(row).number()))) {
      Stream.concat(labels.stream(), columns.row().stream())
          .forEach(label -> requireOrder(label, judged));
    }
    if (!grid && names.isEmpty()) {
      names = labels.stream().filter(LabelColumns::isNamedAsOne).findFirst();
    }
    List<String> unnamed =
        labels.stream()
            .filter(label -> !LabelColumns.isNamedAsOne(label))
            .map(Field::name)
            .toList();
    if (!unnamed.isEmpty()) {
      job.warn(
          "These columns differ in every row, and were left out: " + Names.quote(unnamed) + ".");
    }
    first.forEach(this::add);
  }

  private static void requireOrder(Field label, List<Row> rows) {
    List<String> keys = rows.stream().map(label::keyOrEmpty).toList();
    if (Numbering.ranksIfJumbled(keys).isPresent()) {
      throw label
          .header()
          .refusal(
              String.format(
                  "the column %s numbers the grid's rows out of order: %s. Sort the rows, name a"
                      + " column of plain numbers in row-column, or remove this one.",
                  Names.quote(label.name()), Names.quote(keys)));
    }
  }

  private Cell coordinate(Row row) {
    return columns.row().map(field -> field.cell(row)).orElse(Cells.MISSING);
  }

  private String sample(Row row) {
    boolean grid = columns.layout() == Layout.GRID;
    return names.map(field -> grid ? field.key(row) : field.keyOrEmpty(row)).orElse("");
  }

  private void add(Row row) {
    byte[] own = new byte[fields.size()];
    for (int k = 0; k < own.length; k++) {
      Field field = fields.get(k);
      own[k] = codes.read(field, row);
      if (own[k] == ValueCodes.MISSING && field.cell(row).equals(Cells.PAST_THE_END)) {
        throw field.refusal(
            row,
            "the row ends before this column, so its values may have moved. Write NA where one is missing.");
      }
    }
    lines.add(new Line(row.number(), sample(row), coordinate(row), own));
  }

  /** A row that outlives its visit. */
  record Kept(long number, Cell[] cells) implements Row {
    static Kept of(Row row, Schema schema) {
      Cell[] cells = new Cell[schema.size()];
      Arrays.setAll(cells, row::cell);
      return new Kept(row.number(), cells);
    }

    @Override
    public Cell cell(int column) {
      return cells[column];
    }
  }
}
