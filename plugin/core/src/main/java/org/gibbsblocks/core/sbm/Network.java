package org.gibbsblocks.core.sbm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;
import org.gibbsblocks.core.sbm.internal.sparse.Propensities;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.EdgeLikelihood;
import org.jspecify.annotations.Nullable;

/**
 * An observed network under an edge law. A pair that is neither an edge nor unobserved is a zero,
 * and is never stored.
 *
 * @param directions layer by layer, the pairs at their source and, in a directed network, at their
 *     target
 * @param pairs how many pairs were observed, in all layers
 * @param constant the propensities' part of the log-likelihood
 * @param residuals what spectral methods read in place of the edges, where covariates explain a
 *     part of those
 */
public record Network(
    NetworkKind kind,
    SideSizes nodes,
    EdgeModel model,
    EdgeLikelihood likelihood,
    List<DirectedAdjacency> directions,
    NodePairs edgeList,
    double pairs,
    double constant,
    @Nullable Network residuals) {

  private static final double BYTES_PER_PAIR = 24;

  private static final double BYTES_PER_ROW = 8;

  /** With the partitions that a search holds. */
  private static final double BYTES_PER_NODE = 120;

  /**
   * The weights of {@code edges} are not 0; those of {@code unobserved} are not read.
   *
   * @throws IllegalArgumentException for a pair that this kind of network cannot have
   */
  public static Network of(
      NetworkKind kind,
      SideSizes nodes,
      NodePairs edges,
      NodePairs unobserved,
      EdgeLaw law,
      boolean degreeCorrected,
      Run run) {
    if (nodes.sources() == 0 || (nodes.targets() > 0) != (kind == NetworkKind.BIPARTITE)) {
      throw new IllegalArgumentException("each side of the network, and no other, needs nodes");
    }

    if (unobserved.layers() != edges.layers()) {
      throw new IllegalArgumentException("the edges and the unobserved pairs need the same layers");
    }
    edges.requireWithin(kind, nodes);
    unobserved.requireWithin(kind, nodes);
    run.claim(
        BYTES_PER_PAIR * (edges.size() + (double) unobserved.size())
            + (BYTES_PER_NODE + BYTES_PER_ROW * kind.ways() * edges.layers()) * nodes.total(),
        "The network",
        "Fit a part of it, or give Java more memory.");
    double pairs =
        edges.layers() * kind.pairs(nodes.sources(), nodes.targets()) - unobserved.size();
    EdgeLikelihood likelihood = law.likelihood(edges.weights(), pairs);
    Adjacency[] present =
        Adjacency.byDirection(
            nodes.total(),
            edges,
            kind.ways(),
            edge -> likelihood.statistic(edges.weights()[edge]),
            run);
    Adjacency[] unseen =
        Adjacency.byDirection(nodes.total(), unobserved, kind.ways(), pair -> 1, run);
    return of(kind, nodes, new EdgeModel(law, degreeCorrected), edges, pairs, present, unseen);
  }

  /** The same network under another model of binary edges or of counts. It shares the rows. */
  public Network under(EdgeModel other) {
    if (other.equals(model)) {
      return this;
    }
    if (other.law().support() == EdgeLaw.Support.REALS
        || law().support() == EdgeLaw.Support.REALS) {
      throw new IllegalArgumentException("real weights are stored for their own law");
    }
    Adjacency[] present =
        directions.stream().map(DirectedAdjacency::edges).toArray(Adjacency[]::new);
    Adjacency[] unseen =
        directions.stream().map(d -> d.unobserved().unweighted()).toArray(Adjacency[]::new);
    return of(kind, nodes, other, edgeList, pairs, present, unseen);
  }

  private static Network of(
      NetworkKind kind,
      SideSizes nodes,
      EdgeModel model,
      NodePairs edges,
      double pairs,
      Adjacency[] present,
      Adjacency[] unseen) {
    int count = kind.ways();
    double[] ones = new double[nodes.total()];
    Arrays.fill(ones, 1);
    Adjacency[] counted = present.clone();
    if (model.isThresholded()) {
      Arrays.setAll(counted, d -> present[d].unweighted());
    }
    double[][] factors =
        model.degreeCorrected()
            ? Propensities.of(kind, nodes, counted, unseen)
            : new double[][] {ones, ones};
    List<DirectedAdjacency> directions = new ArrayList<>();
    for (int d = 0; d < present.length; d++) {
      double[] partner = factors[count - 1 - d % count];
      double[] withheld =
          Arrays.stream(unseen[d].neighbours()).mapToDouble(j -> partner[j]).toArray();
      directions.add(
          new DirectedAdjacency(
              present[d], unseen[d].withValues(withheld), factors[d % count], partner));
    }
    double constant = 0;
    for (int edge = 0; model.degreeCorrected() && edge < edges.size(); edge++) {
      double exposure =
          factors[0][edges.sources()[edge]] * factors[count - 1][edges.targets()[edge]];
      constant += (model.isThresholded() ? 1 : edges.weights()[edge]) * Math.log(exposure);
    }
    EdgeLikelihood likelihood = model.fittedLaw().likelihood(edges.weights(), pairs);
    return new Network(
        kind, nodes, model, likelihood, List.copyOf(directions), edges, pairs, constant, null);
  }

  /** The law of the fitted parameters. */
  public EdgeLaw law() {
    return model.fittedLaw();
  }

  public boolean degreeCorrected() {
    return model.degreeCorrected();
  }

  public int layers() {
    return edgeList.layers();
  }

  public int layerOf(int direction) {
    return direction / kind.ways();
  }

  /** The direction that lists a layer's pairs at their source. */
  public int forward(int layer) {
    return layer * kind.ways();
  }

  /** Whether a direction lists the pairs at their source, as the only one of a layer does. */
  public boolean isForward(int direction) {
    return direction % kind.ways() == 0;
  }

  /** The direction that lists the same pairs at their other end. */
  public int reverse(int direction) {
    return kind == NetworkKind.DIRECTED ? direction ^ 1 : direction;
  }

  /** Whether covariates give each pair an exposure of its own. */
  public boolean isAdjusted() {
    return residuals != null;
  }

  /** The network whose edges a spectral method should read. */
  public Network spectralView() {
    return residuals == null ? this : residuals;
  }

  /** The edges of all layers. */
  public int edges() {
    return edgeList.size();
  }

  public int size() {
    return nodes.total();
  }

  /** The nodes, and the entries that one pass over them reads: the measure of a network's cost. */
  public long work() {
    return size()
        + 2L * edges()
        + (layers() - 1L) * size()
        + directions.stream().mapToLong(d -> d.unobserved().neighbours().length).sum();
  }

  /** The pairs of blocks that have a connection of their own, in all layers. */
  public double cells(SideSizes blocks) {
    double sources = blocks.sources();
    return layers()
        * (kind.pairs(sources, blocks.targets()) + (kind == NetworkKind.BIPARTITE ? 0 : sources));
  }

  /** What ICL takes from the log-likelihood for so many blocks. */
  public double penalty(SideSizes blocks) {
    double parameters =
        cells(blocks) * (law().hasPresence() ? 2 : 1) + (law().hasVariance() ? 1 : 0);
    double penalty = parameters * Math.log(Math.max(1, pairs));
    for (int side = 0; side < kind.sides(); side++) {
      penalty += (blocks.on(side) - 1) * Math.log(nodes.on(side));
    }
    return penalty / 2;
  }
}
