package org.gibbsblocks.tables.sbm;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlockRows.End;
import org.gibbsblocks.tables.sbm.BlockRows.Line;
import org.gibbsblocks.tables.sbm.terms.Covariate;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.settings.Settings;

/** Reads a blocks table. What a typed one leaves out is told from the rest. */
public final class BlocksReader {
  private final BlockRows rows;
  private final Law law;
  private final NetworkKind kind;
  private final BlockNames names;
  private final LayerNames layers;
  private final List<Covariate> covariates;
  private final EdgeLaw edgeLaw;

  private BlocksReader(BlockRows rows) {
    this.rows = rows;
    law = rows.law.value().orElseGet(this::impliedLaw);
    layers = new LayerNames(rows.layers);
    covariates = rows.covariates();
    edgeLaw = covariates.isEmpty() ? law.edgeLaw() : law.withCovariates();
    kind = rows.kind.value().orElseGet(this::impliedKind);
    Set<String> all = new HashSet<>(rows.sources);
    all.addAll(rows.targets);
    names =
        kind == NetworkKind.BIPARTITE
            ? new BlockNames(rows.sources, rows.targets)
            : new BlockNames(all, List.of());
    rows.requireFew(names.shape().sources());
  }

  /** Refuses a table that lacks a needed column. */
  public static void check(Header header, Settings settings) {
    var unused = new BlockRows(new ColumnRoles(header, settings));
  }

  public static BlocksTable read(Job job, InPort port, Run run) {
    BlockRows rows = new BlockRows(job.roles(port));
    rows.read(job.input(port), run);
    return new BlocksReader(rows).table();
  }

  private boolean isDegreeCorrected() {
    return rows.degreeCorrected.value().orElse(false);
  }

  private Law impliedLaw() {
    if (rows.lines.stream().anyMatch(line -> !Double.isNaN(line.presence()))) {
      return Law.ZERO_INFLATED_GAUSSIAN;
    }
    if (rows.variance.value().isPresent()) {
      return Law.GAUSSIAN;
    }
    boolean rates = rows.lines.stream().anyMatch(line -> line.connectivity() > 1);
    return rates || isDegreeCorrected() ? Law.POISSON : Law.BERNOULLI;
  }

  private NetworkKind impliedKind() {
    if (Collections.disjoint(rows.sources, rows.targets)) {
      return NetworkKind.BIPARTITE;
    }
    Map<List<String>, List<Double>> seen = new HashMap<>();
    for (Line line : rows.lines) {
      List<Double> values = List.of(line.connectivity(), line.presence());
      List<Double> mirror =
          seen.get(List.of(line.layer(), line.target().label(), line.source().label()));
      if (mirror != null && !mirror.equals(values)) {
        return NetworkKind.DIRECTED;
      }
      seen.put(List.of(line.layer(), line.source().label(), line.target().label()), values);
    }
    return NetworkKind.UNDIRECTED;
  }

  private BlocksTable table() {
    if (law.edgeLaw().hasVariance() && rows.variance.value().isEmpty()) {
      throw rows.header.refusal("the " + Option.idOf(law) + " law needs a Variance. Add it.");
    }
    if (isDegreeCorrected() && law.edgeLaw().support() == EdgeLaw.Support.REALS) {
      throw rows.header.refusal(
          "a degree-corrected model has binary edges or counts, as under the poisson law. Correct its Law.");
    }
    double[] sizes = ofBlocks(End::size, "size");
    double[] proportions = ofBlocks(End::proportion, "proportion");
    boolean sized = !Double.isNaN(sizes[0]);
    if (Double.isNaN(proportions[0])) {
      Arrays.setAll(proportions, block -> sized ? sizes[block] : 1);
    }
    normalise(proportions);
    EdgeLaw fitted = covariates.isEmpty() ? law.edgeLaw(isDegreeCorrected()) : edgeLaw;
    return new BlocksTable(
        law,
        Arrays.stream(connections())
            .map(cells -> new BlockModel(kind, fitted, names.shape(), proportions, cells))
            .toList(),
        layers,
        covariates,
        names,
        sized
            ? Optional.of(Arrays.stream(sizes).mapToInt(size -> (int) size).toArray())
            : Optional.empty(),
        rows.degreeCorrected.value(),
        rows.readAs.value(),
        rows.unobservedPairs.value().orElse(0L),
        List.of());
  }

  /** A figure that all blocks have or none has, and on which a block's rows agree. */
  private double[] ofBlocks(ToDoubleFunction<End> figure, String what) {
    double[] values = new double[names.shape().total()];
    Arrays.fill(values, Double.NaN);
    for (Line line : rows.lines) {
      for (int role = 0; role < 2; role++) {
        End end = role == 0 ? line.source() : line.target();
        int block = names.find(role * (kind.sides() - 1), end.label());
        double value = figure.applyAsDouble(end);
        if (Math.abs(value - values[block]) > 1e-9 * value) {
          throw rows.header.refusal(
              line.row(),
              String.format(
                  "block %s has another %s elsewhere in the table. Give it one.",
                  Names.quote(end.label()), what));
        }
        values[block] = Double.isNaN(value) || value < values[block] ? values[block] : value;
      }
    }
    for (int block = 0; block < values.length; block++) {
      if (Double.isNaN(values[block]) && !Arrays.stream(values).allMatch(Double::isNaN)) {
        throw rows.header.refusal(
            String.format(
                "block %s has no Source %s or Target %<s. Give one to every block, or to none.",
                Names.quote(names.label(block)), what));
      }
    }
    return values;
  }

  private void normalise(double[] proportions) {
    SideSizes shape = names.shape();
    double[] sums = new double[2];
    for (int block = 0; block < proportions.length; block++) {
      sums[shape.sideOf(block)] += proportions[block];
    }
    if (sums[0] == 0 || sums[kind.sides() - 1] == 0) {
      throw rows.header.refusal("its blocks are all empty. Give one a proportion or size over 0.");
    }
    Arrays.setAll(proportions, block -> proportions[block] / sums[shape.sideOf(block)]);
  }

  /** A pair of blocks without a row has a connectivity of 0. */
  private Connection[][][] connections() {
    int side = kind.sides() - 1;
    Connection[][][] all =
        new Connection[layers.count()][names.shape().sources()][names.shape().on(side)];
    for (Line line : rows.lines) {
      if (line.layer().isEmpty() && layers.count() > 1) {
        throw rows.header.refusal(line.row(), "the Layer is missing. Fill it in.");
      }
      Connection[][] cells = all[Math.max(0, layers.find(line.layer()))];
      int source = names.find(0, line.source().label());
      int target = names.find(side, line.target().label()) - names.shape().first(side);
      Connection connection = connection(checked(line).connectivity(), line.presence());
      if (cells[source][target] != null && !cells[source][target].equals(connection)) {
        throw rows.sourceBlock()
            .refusal(
                line.row(),
                "an earlier row gives this pair of blocks other values. Keep one; if edges have a"
                    + " direction, write directed in a Network column.");
      }
      cells[source][target] = connection;
      if (kind == NetworkKind.UNDIRECTED) {
        cells[target][source] = connection;
      }
    }
    for (Connection[] row : Arrays.stream(all).flatMap(Arrays::stream).toList()) {
      Arrays.setAll(row, target -> row[target] == null ? connection(0, 0) : row[target]);
    }
    return all;
  }

  private Connection connection(double connectivity, double presence) {
    return new Connection(
        connectivity,
        law.edgeLaw().hasVariance() ? rows.variance.value().orElseThrow() : Double.NaN,
        edgeLaw.hasPresence() ? presence : Double.NaN);
  }

  private Line checked(Line line) {
    double value = line.connectivity();
    String problem =
        switch (isDegreeCorrected() && covariates.isEmpty()
            ? EdgeLaw.Support.COUNTS
            : law.edgeLaw().support()) {
          case BINARY -> value < 0 || value > 1 ? "a probability must be from 0 to 1." : "";
          case COUNTS ->
              edgeLaw.hasPresence() && value < 1
                  ? "the mean weight of an edge is at least 1."
                  : value < 0 ? "a rate cannot be negative." : "";
          case REALS -> "";
        };
    if (!problem.isEmpty()) {
      throw rows.connectivity.refusal(line.row(), problem + " Correct it, or give another Law.");
    }
    if (edgeLaw.hasPresence() && Double.isNaN(line.presence())) {
      throw rows.header.refusal(line.row(), "the Presence probability is missing. Fill it in.");
    }
    return line;
  }
}
