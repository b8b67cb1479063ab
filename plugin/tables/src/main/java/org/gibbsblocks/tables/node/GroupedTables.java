package org.gibbsblocks.tables.node;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.input.RowIds;

/** The inputs' rows, sorted into groups. Inputs with a group column are held on the heap. */
public final class GroupedTables {
  private static final long CLAIM_STEP = 16 << 20;
  private static final int BYTES_PER_GROUP = 600;

  private static final int MOST_VALUES = 1000;

  private final Grouping grouping;
  private final Map<InPort, MemoryTable> held = new HashMap<>();
  private final Map<Field, List<Row>> rowsByValue = new ConcurrentHashMap<>();
  private final Map<InPort, Function<Group, Table>> tables = new HashMap<>();
  private final Map<List<String>, Group> groups = new TreeMap<>(GroupedTables::compare);

  public GroupedTables(Grouping grouping, Map<InPort, Table> inputs, Run run) {
    this.grouping = grouping;
    inputs.forEach(
        (port, hosts) -> {
          Grouping.Split split = grouping.split(port);
          // The one column that a header can have beyond its table's is that of the RowIDs.
          Table table = split.columns() > hosts.schema().size() ? new RowIds(hosts) : hosts;
          tables.put(port, split.hasNone() ? group -> table : sort(port, table, run));
        });
  }

  /** In the order of their keys. Inputs that have only some of the group columns name no group. */
  public List<Group> groups() {
    return grouping.columns().isEmpty() ? List.of(Group.WHOLE) : List.copyOf(groups.values());
  }

  Map<InPort, Table> tablesOf(Group group) {
    Map<InPort, Table> result = new HashMap<>();
    tables.forEach((port, table) -> result.put(port, table.apply(group)));
    return result;
  }

  /** For columns of few values, such as states: only the first thousand are kept. */
  List<Row> rowsWithEachValue(Field field) {
    MemoryTable table = held.get(field.header().port());
    return table == null
        ? List.of()
        : rowsByValue.computeIfAbsent(field, key -> distinct(table, key));
  }

  private static List<Row> distinct(MemoryTable table, Field field) {
    Map<String, Row> rows = new LinkedHashMap<>();
    for (int index = 0; index < table.rowBound() && rows.size() < MOST_VALUES; index++) {
      Row row = table.row(index);
      rows.putIfAbsent(field.cell(row).text(), row);
    }
    return List.copyOf(rows.values());
  }

  private Function<Group, Table> sort(InPort port, Table table, Run run) {
    Sorter sorter = new Sorter(port, run);
    new Input(new Header(port, table.schema()), table).forEach(run, sorter);
    held.put(port, sorter.rows);
    Map<List<String>, Table> byKeys = new HashMap<>();
    sorter.members.forEach(
        (keys, rows) -> byKeys.put(keys, new Selection(sorter.rows, rows.build().toArray())));
    Table none = new Selection(sorter.rows, new int[0]);
    Grouping.Split split = sorter.split;
    return group -> byKeys.getOrDefault(split.keys(group), none);
  }

  private static int compare(List<String> left, List<String> right) {
    return Arrays.compare(left.toArray(String[]::new), right.toArray(String[]::new), Keys.ORDER);
  }

  private final class Sorter implements Consumer<Row> {
    private final InPort port;
    private final Run run;
    private final Grouping.Split split;
    private final MemoryTable rows;
    private final Map<List<String>, IntStream.Builder> members = new HashMap<>();
    private long claimed;

    Sorter(InPort port, Run run) {
      this.port = port;
      this.run = run;
      split = grouping.split(port);
      rows = new MemoryTable(split.rest());
    }

    @Override
    public void accept(Row row) {
      while (rows.bytes() + (long) BYTES_PER_GROUP * members.size() >= claimed) {
        run.claim(
            (double) CLAIM_STEP,
            "Sorting the " + port.name() + " table into groups",
            "Pass fewer groups at a time, with a loop, or remove the columns that are not needed.");
        claimed += CLAIM_STEP;
      }
      members
          .computeIfAbsent(split.keys(row), keys -> newGroup(keys, row))
          .add((int) rows.rowBound());
      rows.add(row.number(), row.id(), cells(row, split.restIndices()));
    }

    private IntStream.Builder newGroup(List<String> keys, Row row) {
      if (split.hasAll()) {
        List<String> names = grouping.columns().stream().map(Column::name).toList();
        List<Cell> cells = new ArrayList<>(List.of(cells(row, split.groupIndices())));
        for (int i = 0; i < cells.size(); i++) {
          // Text is written as its key, so that the output does not depend on which row came first.
          if (grouping.columns().get(i).type() == ColumnType.TEXT) {
            cells.set(i, keys.get(i).isEmpty() ? Cells.MISSING : Cells.text(keys.get(i)));
          }
        }
        groups.putIfAbsent(keys, new Group(names, keys, cells));
      }
      return IntStream.builder();
    }

    private static Cell[] cells(Row row, int[] indices) {
      Cell[] cells = new Cell[indices.length];
      Arrays.setAll(cells, i -> row.cell(indices[i]));
      return cells;
    }
  }

  private record Selection(MemoryTable table, int[] rows) implements Table {
    @Override
    public Schema schema() {
      return table.schema();
    }

    @Override
    public long rowBound() {
      return rows.length;
    }

    @Override
    public void forEach(Consumer<Row> visitor) {
      for (int row : rows) {
        visitor.accept(table.row(row));
      }
    }
  }
}
