package org.gibbsblocks.tables.ising.dataset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.WideColumns;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.states.StateCoding;
import org.gibbsblocks.tables.ising.states.ValueCodes;
import org.gibbsblocks.tables.node.Job;

/** The rows of a grid or of items, with a value code for each column that holds states. */
final class WideRows {
  private static final int ROWS_TO_JUDGE_BY = 200;
  private static final int BYTES_PER_ROW = 300;

  private final List<Line> lines = new ArrayList<>();
  private final ValueCodes codes = new ValueCodes(LabelColumns.REMEDY);
  private final ModelSpec model;
  private final Job job;
  private final CellCoder coder;
  private final Optional<Field> groups;
  private WideColumns columns;
  private long firstEmpty;
  private long emptyBetween;
  private boolean hasEmptyRow;

  /** One row; {@code sample} is empty, and {@code coordinate} missing, without such a column. */
  record Line(
      long number,
      String id,
      String sample,
      String group,
      Cell coordinate,
      long frequency,
      byte[] codes) {}

  /** Is shown each cell that holds a value, row by row, and gives its code. */
  interface CellCoder {
    byte read(Field field, Row row);
  }

  private WideRows(WideColumns columns, ModelSpec model, Job job, Optional<CellCoder> own) {
    coder = own.orElse(codes::read);
    this.columns = columns;
    this.model = model;
    this.job = job;
    groups = model.fitted().groupColumn(columns.roles().header());
  }

  /** Reads the table in one pass. Its first rows settle the roles that names left open. */
  static WideRows read(WideColumns columns, ModelSpec model, Job job) {
    return read(columns, model, job, Optional.empty());
  }

  /** With a coder, for values that are no states. */
  static WideRows read(WideColumns columns, ModelSpec model, Job job, Optional<CellCoder> coder) {
    Input input = job.input(DataSettings.DATA);
    Schema schema = input.header().schema();
    job.run()
        .claim(
            input.rowBound() * (BYTES_PER_ROW + 2.0 * schema.size()),
            "Reading the data table",
            "Pass fewer rows at a time.");
    WideRows wide = new WideRows(columns, model, job, coder);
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
    wide.columns.frequency().ifPresent(field -> FrequencyColumn.refuseTotal(field, wide.lines));
    return wide;
  }

  List<Line> lines() {
    return lines;
  }

  WideColumns columns() {
    return columns;
  }

  StateCoding coding() {
    return coding(List.of());
  }

  /** The same for the items of a questionnaire, which may be ordinal. */
  StateCoding codingOfItems() {
    List<BitSet> byItem = columns.values().stream().map(field -> new BitSet()).toList();
    for (Line line : lines) {
      for (int k = 0; k < line.codes.length; k++) {
        if (line.codes[k] != ValueCodes.MISSING) {
          byItem.get(k).set(line.codes[k]);
        }
      }
    }
    return coding(byItem);
  }

  private StateCoding coding(List<BitSet> codesOfItems) {
    return codes.coding(
        columns.values(),
        codesOfItems,
        model.states(),
        job.get(DataSettings.POSITIVE_VALUE),
        job.headers().has(DataSettings.MODEL),
        job);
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
    List<Row> rows = FirstRows.withoutLabelRows(first, columns.values(), job);
    columns = new FirstRows(rows, columns, model, job).settle();
    rows.forEach(this::add);
  }

  private void add(Row row) {
    long frequency = columns.frequency().map(field -> FrequencyColumn.read(field, row)).orElse(1L);
    if (frequency == 0) {
      return;
    }
    byte[] own = new byte[columns.values().size()];
    for (int k = 0; k < own.length; k++) {
      Field field = columns.values().get(k);
      own[k] = coder.read(field, row);
      if (own[k] == ValueCodes.MISSING && field.cell(row).equals(Cells.PAST_THE_END)) {
        throw field.refusal(
            row,
            "the row ends before this column, so its values may have moved. Write NA where one is missing.");
      }
    }
    boolean grid = columns.layout() == DataLayout.GRID;
    String sample =
        columns.sample().map(field -> grid ? field.key(row) : field.keyOrEmpty(row)).orElse("");
    Cell coordinate = columns.row().map(field -> field.cell(row)).orElse(Cells.MISSING);
    lines.add(
        new Line(
            row.number(),
            row.id(),
            sample,
            groups.map(field -> FittedData.groupOf(field, row)).orElse(""),
            coordinate,
            frequency,
            own));
  }

  /** A row that outlives its visit. */
  record Kept(long number, String id, Cell[] cells) implements Row {
    static Kept of(Row row, Schema schema) {
      Cell[] cells = new Cell[schema.size()];
      Arrays.setAll(cells, row::cell);
      return new Kept(row.number(), row.id(), cells);
    }

    @Override
    public Cell cell(int column) {
      return cells[column];
    }
  }
}
