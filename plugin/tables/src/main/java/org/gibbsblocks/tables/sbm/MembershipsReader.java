package org.gibbsblocks.tables.sbm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.KeyBudget;
import org.gibbsblocks.tables.read.KeyIndex;
import org.gibbsblocks.tables.sbm.terms.Covariate;
import org.gibbsblocks.tables.sbm.terms.NodeCovariate;

/** Reads a memberships table against the blocks of the same fit. Node and Block suffice. */
public final class MembershipsReader {
  private static final int BYTES_PER_ROW = 64;
  private static final String SAME_FIT = "Take both tables from the same fit.";

  /** The columns of a memberships table. */
  public record Columns(
      Field node,
      Optional<Field> side,
      Field block,
      Optional<Field> probability,
      Optional<Field> out,
      Optional<Field> in) {
    public static Columns of(ColumnRoles roles) {
      return new Columns(
          roles.get(ColumnGuess.of("Node", "id", "node id", "vertex")),
          roles.find(ColumnGuess.of("Side")),
          roles.get(ColumnGuess.of("Block", "cluster", "community")),
          roles.find(ColumnGuess.of("Probability", "tau", "membership")),
          roles.find(ColumnGuess.of("Out propensity")),
          roles.find(ColumnGuess.of("In propensity")));
    }
  }

  private final Columns columns;
  private final BlocksTable table;
  private final NetworkKind kind;
  private final List<KeyIndex> names = List.of(new KeyIndex(), new KeyIndex());
  private final int[] nodes;
  private final int[] blocks;
  private final double[] shares;
  private final double[][] propensities;
  private final long[] rows;
  private final List<Field> covariates;

  /** By covariate and line. */
  private final Cell[][] values;

  private int size;

  private MembershipsReader(
      Columns columns, BlocksTable table, List<Field> covariates, int capacity) {
    this.covariates = covariates;
    values = new Cell[covariates.size()][capacity];
    this.columns = columns;
    this.table = table;
    kind = table.model().kind();
    nodes = new int[capacity];
    blocks = new int[capacity];
    shares = new double[capacity];
    propensities = new double[2][capacity];
    rows = new long[capacity];
  }

  public static MembershipsTable read(Job job, InPort port, BlocksTable table, Run run) {
    Input input = job.input(port);
    String work = "Reading the memberships table";
    String remedy = "Leave out the smallest probabilities, or give Java more memory.";
    List<Field> covariates =
        table.nodeCovariates().stream()
            .map(
                each ->
                    job.roles(port)
                        .get(
                            new ColumnGuess(
                                Covariate.VALUE + each.name(),
                                List.of(),
                                "The fit has that covariate, so use its own memberships")))
            .toList();
    run.claim(BYTES_PER_ROW * (1.0 + covariates.size()) * input.rowBound(), work, remedy);
    MembershipsReader reader =
        new MembershipsReader(
            Columns.of(job.roles(port)), table, covariates, (int) input.rowBound());
    KeyBudget budget = new KeyBudget(run, work, remedy);
    input.forEach(
        run,
        row -> {
          reader.add(row);
          budget.cover(reader.names.get(0).size() + reader.names.get(1).size());
        });
    if (reader.names.stream().limit(reader.kind.sides()).anyMatch(side -> side.size() == 0)) {
      String where = reader.size > 0 ? " on one of the two sides" : "";
      throw input.header().refusal("it has no nodes" + where + ". " + SAME_FIT);
    }
    Memberships memberships = reader.memberships();
    boolean fitted = reader.columns.side().isPresent() && reader.columns.probability().isPresent();
    Optional<String> problem = BlockSizeCheck.contradiction(memberships, table, fitted);
    if (problem.isPresent()) {
      throw input
          .header()
          .refusal(
              problem.get()
                  + " "
                  + SAME_FIT
                  + " If you changed the memberships on purpose, remove the sizes from the blocks table.");
    }
    return new MembershipsTable(
        memberships, reader.names, reader.nodeCovariates(memberships.nodes()));
  }

  private void add(Row row) {
    int side = side(row);
    String label = columns.block().key(row);
    blocks[size] = table.names().find(side, label);
    if (blocks[size] < 0) {
      throw columns
          .block()
          .refusal(row, "the blocks table has no block " + Names.quote(label) + ". " + SAME_FIT);
    }
    nodes[size] = names.get(side).add(columns.node().key(row));
    shares[size] =
        columns.probability().map(field -> BoundedCells.within(field, row, 0, 1)).orElse(1.0);
    propensities[0][size] = side == 0 ? propensity(columns.out(), row) : 1;
    propensities[1][size] =
        switch (kind) {
          case UNDIRECTED -> undirectedPropensity(row);
          case DIRECTED -> propensity(columns.in(), row);
          case BIPARTITE -> side == 1 ? propensity(columns.in(), row) : 1;
        };
    for (int k = 0; k < values.length; k++) {
      values[k][size] = covariates.get(k).cell(row);
    }
    rows[size++] = row.number();
  }

  /** From each node's last row, once the nodes are numbered. */
  private List<NodeCovariate> nodeCovariates(SideSizes shape) {
    List<NodeCovariate> all = new ArrayList<>();
    for (int k = 0; k < values.length; k++) {
      NodeCovariate.Entry[] entries = new NodeCovariate.Entry[shape.total()];
      for (int line = 0; line < size; line++) {
        entries[nodes[line]] = new NodeCovariate.Entry(rows[line], values[k][line]);
      }
      all.add(
          NodeCovariate.of(
              covariates.get(k), List.of(entries), shape, table.nodeCovariates().get(k).kind()));
    }
    return all;
  }

  private double undirectedPropensity(Row row) {
    double out = propensities[0][size];
    if (Math.abs(BoundedCells.optional(columns.in(), row, 0, BoundedCells.LARGEST) - out) > 0) {
      throw columns
          .in()
          .orElseThrow()
          .refusal(
              row,
              "it differs from the Out propensity, but the blocks table is undirected. "
                  + SAME_FIT);
    }
    return out;
  }

  private int side(Row row) {
    Header header = columns.node().header();
    if (kind != NetworkKind.BIPARTITE) {
      String target = SideNames.name(NetworkKind.BIPARTITE, 1);
      if (columns.side().filter(field -> field.keyOrEmpty(row).equals(target)).isPresent()) {
        throw header.refusal(
            row.number(), "it has two sides, but the blocks table is not bipartite. " + SAME_FIT);
      }
      return 0;
    }
    Field side =
        columns
            .side()
            .orElseThrow(
                () -> header.refusal("a bipartite model needs a Side column. " + SAME_FIT));
    return SideNames.named(side.key(row))
        .orElseThrow(() -> side.refusal(row, "a side is source or target. Correct it."));
  }

  private double propensity(Optional<Field> field, Row row) {
    double value = BoundedCells.optional(field, row, 0, Math.sqrt(BoundedCells.LARGEST));
    boolean given = !Double.isNaN(value);
    Header header = columns.node().header();
    if (!given && table.degreeCorrected()) {
      throw header.refusal(
          row.number(),
          "the model is degree-corrected, and an Out propensity or In propensity is missing. Use"
              + " the memberships output of the same fit.");
    }
    if (given
        && value != 1
        && !table.degreeCorrected()
        && table.model().law().support() != EdgeLaw.Support.COUNTS) {
      throw header.refusal(row.number(), "only the poisson law has propensities. " + SAME_FIT);
    }
    if (given && value != 1 && table.correction().equals(Optional.of(false))) {
      throw header.refusal(
          row.number(),
          "it has propensities, but the blocks table is not degree-corrected. " + SAME_FIT);
    }
    return given ? value : 1;
  }

  /** Sorted by name and block, so that the order of the rows does not matter. */
  private Memberships memberships() {
    SideSizes shape = new SideSizes(names.get(0).size(), names.get(1).size());
    int[][] ranks = {names.get(0).sort(), names.get(1).sort()};
    for (int line = 0; line < size; line++) {
      int side = table.names().shape().sideOf(blocks[line]);
      nodes[line] = shape.first(side) + ranks[side][nodes[line]];
    }
    CountingSort byNode = CountingSort.counted(shape.total(), size, line -> nodes[line]);
    int[] starts = byNode.starts();
    long[] order = new long[size];
    for (int line = 0; line < size; line++) {
      order[byNode.place(nodes[line])] = (long) blocks[line] << Integer.SIZE | line;
    }
    Memberships sorted =
        new Memberships(
            shape,
            starts,
            new int[size],
            new double[size],
            new double[shape.total()],
            new double[shape.total()]);
    for (int node = 0; node < shape.total(); node++) {
      Arrays.sort(order, starts[node], starts[node + 1]);
      fill(sorted, node, order);
    }
    return sorted;
  }

  private void fill(Memberships sorted, int node, long[] order) {
    int from = sorted.starts()[node];
    int to = sorted.starts()[node + 1];
    int first = (int) order[from];
    sorted.out()[node] = propensities[0][first];
    sorted.in()[node] = propensities[1][first];
    double sum = 0;
    for (int entry = from; entry < to; entry++) {
      int line = (int) order[entry];
      if (entry > from && blocks[line] == sorted.blocks()[entry - 1]) {
        throw columns
            .node()
            .refusal(
                rows[line],
                "this node and block have an earlier row. Remove one, or name the column that tells"
                    + " the fits apart in group-columns.");
      }
      if (propensities[0][line] != sorted.out()[node]
          || propensities[1][line] != sorted.in()[node]) {
        throw columns
            .node()
            .refusal(
                rows[line], "this node has other propensities in another row. Make them equal.");
      }
      sorted.blocks()[entry] = blocks[line];
      sum += shares[line];
    }
    if (sum == 0) {
      throw columns.node().refusal(rows[first], "its probabilities are all 0. Give it a block.");
    }
    for (int entry = from; entry < to; entry++) {
      sorted.shares()[entry] = shares[(int) order[entry]] / sum;
    }
  }
}
