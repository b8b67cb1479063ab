package org.gibbsblocks.tables.execution;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.input.RowIds;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Group;
import org.gibbsblocks.tables.node.GroupedTables;
import org.gibbsblocks.tables.node.Grouping;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.picture.Picture;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.view.json.ViewBuilder;

/**
 * Runs an {@link AppendingNode}. A host that streams calls {@link #prepare} and passes the rows.
 */
public final class AppendingRun implements NodeRun {
  private static final int ROWS_AT_ONCE = 128;

  private final AppendingNode node;
  private final Settings settings;
  private final Grouping grouping;
  private final Header streamed;
  private final List<Column> appended;

  /** The streamed table's own columns, to which its header may add the RowIDs. */
  private final Schema passed;

  AppendingRun(
      AppendingNode node,
      Settings settings,
      Grouping grouping,
      Headers headers,
      Map<InPort, Schema> inputs) {
    this.node = node;
    this.settings = settings;
    this.grouping = grouping;
    streamed = headers.get(node.streamedPort());
    passed = Objects.requireNonNull(inputs.get(node.streamedPort()));
    appended = node.appendedColumns(grouping.headers(), settings);
    if (!grouping.split(node.streamedPort()).hasAll()) {
      throw streamed.refusal("it needs all of the group columns. " + streamed.listing());
    }
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public Optional<Schema> schema(OutPort port) {
    List<Column> kept = Schema.renamedAround(passed.columns(), appended);
    return Optional.of(new Schema(kept).plus(appended));
  }

  /**
   * Reads every input but the streamed one.
   *
   * @return the appender for whole rows of the streamed input
   */
  public AppendingNode.Appender prepare(Map<InPort, Table> inputs, Run run) {
    Map<InPort, Table> others = new HashMap<>(inputs);
    others.remove(node.streamedPort());
    boolean sorted = others.keySet().stream().anyMatch(port -> !grouping.split(port).hasNone());
    GroupedTables tables = new GroupedTables(grouping, others, run);
    List<Group> groups = sorted ? tables.groups() : List.of(Group.WHOLE);
    Map<List<String>, Prepared> prepared = new LinkedHashMap<>();
    List<String> failures = new ArrayList<>();
    for (Group group : groups) {
      Job job = new Job(grouping.headers(), tables, settings, run, group);
      try {
        prepared.put(group.keys(), new Prepared(group, job, node.prepare(job)));
      } catch (Refusal refusal) {
        String cause = group.locate(String.valueOf(refusal.getMessage()));
        if (settings.get(CommonSettings.ON_FAILURE) == CommonSettings.OnFailure.FAIL) {
          throw new Refusal(cause);
        }
        failures.add(cause);
      }
    }
    return new ByGroup(prepared, failures, sorted);
  }

  @Override
  public Report execute(Map<InPort, Table> inputs, Destination destination, Run run) {
    AppendingNode.Appender appender = prepare(inputs, run.part(0, 0.3));
    OutPort port = node.info().outPorts().get(0);
    Schema schema = schema(port).orElseThrow();
    TableWriter out = new TableWriter(schema, destination.open(port, schema));
    Batches batches = new Batches(appender, out);
    new Input(
            new Header(node.streamedPort(), passed),
            Objects.requireNonNull(inputs.get(node.streamedPort())))
        .forEach(run.part(0.3, 1), batches);
    batches.flush();
    MemoryTable summary =
        new MemoryTable(
            Schema.of(Column.longInteger("Rows"), Column.longInteger("Rows without a result")));
    Cell[] figures = {Cells.whole(batches.rows), Cells.whole(batches.blanks)};
    summary.add(figures);
    ViewBuilder view = new ViewBuilder(1);
    view.openSummary(summary.schema());
    view.addSummaryRow(figures);
    view.addSection("", List::of);
    List<String> warnings = appender.warnings();
    return new Report(
        summary,
        1,
        warnings,
        view.build(node.info().name(), warnings),
        Picture.NONE,
        Optional.empty());
  }

  private record HeldRow(long number, String id, Cell[] cells) implements Row {
    @Override
    public Cell cell(int column) {
      return cells[column];
    }
  }

  /** Extends and writes rows, a few at a time. */
  private final class Batches implements Consumer<Row> {
    private final AppendingNode.Appender appender;
    private final TableWriter out;
    private final List<Row> held = new ArrayList<>();
    private long rows;
    private long blanks;

    Batches(AppendingNode.Appender appender, TableWriter out) {
      this.appender = appender;
      this.out = out;
    }

    @Override
    public void accept(Row row) {
      Cell[] cells = new Cell[passed.size()];
      for (int column = 0; column < cells.length; column++) {
        cells[column] = row.cell(column);
      }
      held.add(new HeldRow(row.number(), row.id(), cells));
      if (held.size() == ROWS_AT_ONCE) {
        flush();
      }
    }

    void flush() {
      Iterator<Cell[]> results = appender.cellsFor(held).iterator();
      for (Row row : held) {
        for (int column = 0; column < passed.size(); column++) {
          out.cell(row.cell(column));
        }
        Cell[] cells = results.next();
        blanks += cells[0].isMissing() ? 1 : 0;
        for (Cell cell : cells) {
          out.cell(cell);
        }
        out.endRow();
      }
      rows += held.size();
      held.clear();
    }
  }

  private record Prepared(Group group, Job job, AppendingNode.Appender appender) {}

  private record WithoutGroupColumns(Row row, int[] indices) implements Row {
    @Override
    public long number() {
      return row.number();
    }

    @Override
    public Cell cell(int column) {
      return row.cell(indices[column]);
    }
  }

  private final class ByGroup implements AppendingNode.Appender {
    private final Map<List<String>, Prepared> prepared;
    private final List<String> failures;
    private final boolean sorted;
    private final Grouping.Split split = grouping.split(node.streamedPort());
    private final AtomicLong strays = new AtomicLong();

    ByGroup(Map<List<String>, Prepared> prepared, List<String> failures, boolean sorted) {
      this.failures = failures;
      this.prepared = prepared;
      this.sorted = sorted;
    }

    @Override
    public Cell[] cellsFor(Row own) {
      if (!Input.isEmpty(own, passed)) {
        Row row = withRowId(own);
        Prepared group = prepared.get(sorted ? split.keys(row) : List.<String>of());
        if (group != null) {
          return group.appender().cellsFor(new WithoutGroupColumns(row, split.restIndices()));
        }
        strays.incrementAndGet();
      }
      return Collections.nCopies(appended.size(), Cells.MISSING).toArray(Cell[]::new);
    }

    @Override
    public List<Cell[]> cellsFor(List<Row> rows) {
      Prepared all = prepared.get(List.<String>of());
      if (all == null || rows.stream().anyMatch(row -> Input.isEmpty(row, passed))) {
        return AppendingNode.Appender.super.cellsFor(rows);
      }
      return all.appender()
          .cellsFor(
              rows.stream()
                  .<Row>map(row -> new WithoutGroupColumns(withRowId(row), split.restIndices()))
                  .toList());
    }

    private Row withRowId(Row row) {
      return passed.size() < streamed.schema().size() ? RowIds.append(row, passed.size()) : row;
    }

    @Override
    public List<String> warnings() {
      Warnings warnings = new Warnings();
      warnings.add(Group.WHOLE, failures);
      for (Prepared group : prepared.values()) {
        warnings.add(group.group(), group.job().warnings());
        warnings.add(group.group(), group.appender().warnings());
      }
      if (strays.get() > 0) {
        String rows =
            "Rows of a group that failed, or that the other inputs lack, have no result: "
                + strays
                + ".";
        warnings.add(Group.WHOLE, List.of(rows));
      }
      return warnings.messages();
    }
  }
}
