package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ValueCodes;
import org.gibbsblocks.tables.node.Job;

/** The rows of a grid or of items, with a value code for each column that holds states. */
final class WideRows {
  private static final int ROWS_TO_JUDGE_BY = 200;
  private static final int BYTES_PER_ROW = 300;

  /** Survey tools put up to this many rows of labels below the header. */
  private static final int MOST_LABEL_ROWS = 3;

  private final List<Line> lines = new ArrayList<>();
  private final ValueCodes codes = new ValueCodes(LabelColumns.REMEDY);
  private final Function<List<Row>, WideColumns> settle;
  private final Job job;
  private WideColumns columns;
  private long firstEmpty;
  private long emptyBetween;
  private boolean hasEmptyRow;

  /** One row; {@code sample} is empty, and {@code coordinate} missing, without such a column. */
  record Line(long number, String sample, Cell coordinate, long frequency, byte[] codes) {}

  private WideRows(WideColumns columns, Function<List<Row>, WideColumns> settle, Job job) {
    this.columns = columns;
    this.settle = settle;
    this.job = job;
  }

  /** Reads the table in one pass; {@code settle} gives the final roles from its first rows. */
  static WideRows read(WideColumns columns, Function<List<Row>, WideColumns> settle, Job job) {
    Input input = job.input(Ports.DATA);
    Schema schema = input.header().schema();
    job.run()
        .claim(
            input.rowBound() * (BYTES_PER_ROW + 2.0 * schema.size()),
            "Reading the data table",
            "Pass fewer rows at a time.");
    WideRows wide = new WideRows(columns, settle, job);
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
    if (!first.isEmpty() && first.size() < ROWS_TO_JUDGE_BY) {
      wide.start(first);
    }
    if (wide.lines.isEmpty()) {
      throw input.header().refusal("it has no rows. Give it the values that were observed.");
    }
    return wide;
  }

  List<Line> lines() {
    return lines;
  }

  WideColumns columns() {
    return columns;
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
    int skipped = 0;
    while (skipped < MOST_LABEL_ROWS
        && first.size() > 10
        && holdsLabels(first.get(skipped), first.subList(skipped + 1, first.size()))) {
      skipped++;
    }
    if (skipped > 0) {
      job.warn("Rows below the header that hold labels, and were left out: " + skipped + ".");
    }
    List<Row> rows = first.subList(skipped, first.size());
    columns = settle.apply(rows);
    rows.forEach(this::add);
  }

  /** Whether it has words in all columns, and in most of them words that occur nowhere else. */
  private boolean holdsLabels(Row row, List<Row> below) {
    List<Field> fields = columns.values();
    if (fields.stream().anyMatch(field -> !Double.isNaN(field.cell(row).number()))) {
      return false;
    }
    Set<String> words =
        fields.stream().map(field -> field.keyOrEmpty(row)).collect(Collectors.toSet());
    words.remove("");
    int count = words.size();
    below.forEach(other -> fields.forEach(field -> words.remove(field.keyOrEmpty(other))));
    return words.size() == count && 2 * count > fields.size() && count > 1;
  }

  private void add(Row row) {
    long frequency = columns.frequency().map(field -> Frequencies.read(field, row)).orElse(1L);
    if (frequency == 0) {
      return;
    }
    byte[] own = new byte[columns.values().size()];
    for (int k = 0; k < own.length; k++) {
      Field field = columns.values().get(k);
      own[k] = codes.read(field, row);
      if (own[k] == ValueCodes.MISSING && field.cell(row).equals(Cells.PAST_THE_END)) {
        throw field.refusal(
            row,
            "the row ends before this column, so its values may have moved. Write NA where one is missing.");
      }
    }
    boolean grid = columns.layout() == Layout.GRID;
    String sample =
        columns.sample().map(field -> grid ? field.key(row) : field.keyOrEmpty(row)).orElse("");
    Cell coordinate = columns.row().map(field -> field.cell(row)).orElse(Cells.MISSING);
    lines.add(new Line(row.number(), sample, coordinate, frequency, own));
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
