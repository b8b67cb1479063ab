package org.gibbsblocks.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.execution.Destination;
import org.gibbsblocks.tables.execution.NodeRun;
import org.gibbsblocks.tables.execution.Report;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;

/** Runs a node on tables in memory: {@code Trial.of(node).table(PORT, "a,b", "1,2").run()}. */
public final class Trial {
  private final NodeDefinition node;
  private final Map<InPort, Table> inputs = new HashMap<>();
  private final Map<String, List<String>> settings = new HashMap<>();
  private int threads = 1;

  private Trial(NodeDefinition node) {
    this.node = node;
  }

  public static Trial of(NodeDefinition node) {
    return new Trial(node);
  }

  /** A table of text from lines with commas, the header first. An empty value is missing. */
  public static MemoryTable parse(String... lines) {
    List<String[]> rows =
        String.join("\n", lines).lines().map(line -> line.split(",", -1)).toList();
    MemoryTable table =
        new MemoryTable(new Schema(Arrays.stream(rows.get(0)).map(Column::text).toList()));
    for (String[] row : rows.subList(1, rows.size())) {
      table.add(
          Arrays.stream(row)
              .map(text -> text.isEmpty() ? Cells.MISSING : Cells.text(text))
              .toArray(Cell[]::new));
    }
    return table;
  }

  public Trial table(InPort port, String... lines) {
    return table(port, parse(lines));
  }

  public Trial table(InPort port, Table table) {
    inputs.put(port, table);
    return this;
  }

  public Trial set(String key, String... values) {
    settings.put(key, List.of(values));
    return this;
  }

  public Trial threads(int count) {
    threads = count;
    return this;
  }

  public NodeRun configure() {
    Map<InPort, Schema> schemas = new HashMap<>();
    inputs.forEach((port, table) -> schemas.put(port, table.schema()));
    return NodeRun.configure(node, settings, schemas);
  }

  public Ran run() {
    return run(Monitor.SILENT);
  }

  public Ran run(Monitor monitor) {
    Map<String, MemoryTable> tables = new HashMap<>();
    Destination destination =
        (port, schema) -> tables.computeIfAbsent(port.name(), name -> new MemoryTable(schema));
    return new Ran(
        tables, Run.with(threads, monitor, run -> configure().execute(inputs, destination, run)));
  }

  /** The outputs by port name. */
  public record Ran(Map<String, MemoryTable> tables, Report report) {
    public MemoryTable table(String port) {
      return Objects.requireNonNull(tables.get(port), port);
    }

    public List<Cell> cells(String port, String column) {
      int index = table(port).schema().names().indexOf(column);
      assertThat(index)
          .as("index of %s in %s", column, table(port).schema().names())
          .isNotNegative();
      List<Cell> cells = new ArrayList<>();
      table(port).forEach(row -> cells.add(row.cell(index)));
      return cells;
    }

    public List<String> texts(String port, String column) {
      return cells(port, column).stream().map(Cell::text).toList();
    }

    /** NaN where a value is missing. */
    public double[] numbers(String port, String column) {
      return cells(port, column).stream().mapToDouble(Cell::number).toArray();
    }

    /** A figure of the summary's first row. */
    public double figure(String column) {
      return numbers("summary", column)[0];
    }

    /** The rows as lines with commas, the header first. */
    public List<String> lines(String port) {
      MemoryTable table = table(port);
      List<String> lines = new ArrayList<>(List.of(String.join(",", table.schema().names())));
      table.forEach(
          row ->
              lines.add(
                  IntStream.range(0, table.schema().size())
                      .mapToObj(i -> row.cell(i).text())
                      .collect(Collectors.joining(","))));
      return lines;
    }
  }
}
