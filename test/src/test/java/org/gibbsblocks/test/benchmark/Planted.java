package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.execution.Destination;
import org.gibbsblocks.tables.execution.NodeRun;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;

/**
 * A network of mean degree 20 with 70% of its edges inside equal blocks, and as an edge table. A
 * node's number says nothing of its block.
 */
final class Planted implements Table {
  private static final int EDGES_PER_NODE = 10;
  private static final double SHARE_INSIDE = 0.7;
  private static final Schema SCHEMA =
      Schema.of(Column.integer("Source"), Column.integer("Target"));

  private final int blocks;
  private final int[] truth;
  private final long[] edges;

  Planted(int nodes, int blocks) {
    this.blocks = blocks;
    SplittableRandom random = new SplittableRandom(1);
    truth = random.ints(nodes, 0, blocks).toArray();
    long[] drawn =
        LongStream.generate(() -> drawEdge(random)).limit((long) EDGES_PER_NODE * nodes).toArray();
    Arrays.sort(drawn);
    edges =
        IntStream.range(0, drawn.length)
            .filter(i -> i == 0 || drawn[i] != drawn[i - 1])
            .mapToLong(i -> drawn[i])
            .toArray();
  }

  static Planted large(int nodes) {
    return new Planted(nodes, 10);
  }

  /** SBM VEM with the blocks given, from reading this table to writing its own. Answers the ARI. */
  IntToDoubleFunction fitInProcess() {
    NodeDefinition node = Nodes.byId("sbm-vem");
    InPort port = node.info().inPorts().get(0);
    NodeRun fit =
        NodeRun.configure(node, Map.of("blocks", List.of("" + blocks)), Map.of(port, SCHEMA));
    int[] found = new int[truth.length];
    Destination labels =
        (out, schema) -> {
          int name = schema.names().indexOf("Node");
          int block = schema.names().indexOf("Block");
          return out.name().equals("nodes")
              ? cells -> found[(int) cells[name].number()] = (int) cells[block].number()
              : cells -> {};
        };
    return threads -> {
      Run.with(threads, Monitor.SILENT, run -> fit.execute(Map.of(port, this), labels, run));
      return adjustedRandIndex(found);
    };
  }

  Path write(Path file) throws IOException {
    try (PrintWriter out = new PrintWriter(file.toFile(), StandardCharsets.UTF_8)) {
      out.println("Source,Target");
      forEach(row -> out.println(row.cell(0).text() + "," + row.cell(1).text()));
    }
    return file;
  }

  /** Of a table with the columns Node and Block, against the planted blocks. */
  double adjustedRandIndex(List<Map<String, String>> nodes) {
    int[] found = new int[truth.length];
    nodes.forEach(
        row -> found[Integer.parseInt(row.get("Node"))] = Integer.parseInt(row.get("Block")));
    return adjustedRandIndex(found);
  }

  private double adjustedRandIndex(int[] found) {
    int labels = Arrays.stream(found).max().orElseThrow() + 1;
    long[] joint = new long[blocks * labels];
    long[] planted = new long[blocks];
    long[] fitted = new long[labels];
    for (int node = 0; node < truth.length; node++) {
      joint[truth[node] * labels + found[node]]++;
      planted[truth[node]]++;
      fitted[found[node]]++;
    }
    double byChance = pairs(planted) * pairs(fitted) / pairs(truth.length);
    return (pairs(joint) - byChance) / ((pairs(planted) + pairs(fitted)) / 2 - byChance);
  }

  private static double pairs(long... counts) {
    return Arrays.stream(counts).mapToDouble(count -> count * (count - 1.0) / 2).sum();
  }

  private long drawEdge(SplittableRandom random) {
    boolean inside = random.nextDouble() < SHARE_INSIDE;
    int one = random.nextInt(truth.length);
    int other;
    do {
      other = random.nextInt(truth.length);
    } while (other == one || (truth[one] == truth[other]) != inside);
    return (long) Math.min(one, other) << 32 | Math.max(one, other);
  }

  @Override
  public Schema schema() {
    return SCHEMA;
  }

  @Override
  public long rowBound() {
    return edges.length;
  }

  @Override
  public void forEach(Consumer<Row> visitor) {
    for (int i = 0; i < edges.length; i++) {
      visitor.accept(new Edge(i + 1L, edges[i]));
    }
  }

  private record Edge(long number, long ends) implements Row {
    @Override
    public Cell cell(int column) {
      return Cells.whole(column == 0 ? ends >> 32 : (int) ends);
    }
  }
}
