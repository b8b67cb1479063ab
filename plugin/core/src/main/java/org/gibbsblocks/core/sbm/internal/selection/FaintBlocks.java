package org.gibbsblocks.core.sbm.internal.selection;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.BlockFitOptions;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.evidence.EvidenceCriterion;
import org.gibbsblocks.core.sbm.internal.evidence.ModelEvidence;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.search.PartitionSearch;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;
import org.gibbsblocks.core.sbm.internal.spectral.BetheHessian;
import org.gibbsblocks.core.sbm.internal.spectral.SpectralClustering;
import org.gibbsblocks.core.sbm.internal.vem.BeliefPropagation;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.law.CellFactor;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.jspecify.annotations.Nullable;

/**
 * Fits a sparse network with the memberships summed out. Near the detection limit no one partition
 * is likely enough to pay for its labels, while all of them together are. Belief propagation starts
 * from the best partition, and from the Bethe Hessian where that counts more blocks.
 */
final class FaintBlocks {
  /** A fit with its log evidence. */
  record Summed(BeliefPropagation fit, double value) {}

  /** The most edges that a pair may expect, on average over the edges, in a sparse network. */
  private static final double MOST_DENSITY = 0.15;

  /** The most entries times blocks, which is memory, and times squared blocks, which is time. */
  private static final double MOST_MESSAGES = 4e7;

  private static final double MOST_PRODUCTS = 1.2e8;
  private static final int MOST_BLOCKS = 32;

  /** With covariates an iteration reads every pair: the most entries times blocks. */
  private static final double MOST_DENSE_WORK = 1e6;

  /** A trial ends when its objective moves by less than this, or after so many iterations. */
  private static final double SETTLED = 0.02;

  private static final int TRIAL_ITERATIONS = 60;
  private static final int STAGE = 4;

  /** Beliefs that have not settled by now never will. */
  private static final int MOST_ITERATIONS = 300;

  private static final long STREAM = -6;

  private final ModelEvidence hard;
  private final Network network;
  private final BlockBounds bounds;
  private final BlockFitOptions options;
  private final Map<SideSizes, FitScore> scores = new HashMap<>();
  private @Nullable Summed best;

  FaintBlocks(ModelEvidence hard, BlockBounds bounds, BlockFitOptions options) {
    this.hard = hard;
    this.bounds = bounds;
    this.options = options;
    network = hard.network();
  }

  /**
   * The fit that beats the partition, if any does.
   *
   * @param doubtful whether the partition's own memberships are uncertain
   */
  Optional<Summed> fit(boolean doubtful, Run run) {
    Partition partition = hard.partition();
    if (!isSparse(partition)) {
      return Optional.empty();
    }
    if (doubtful) {
      consider(partition, run.part(0, 0.2));
      // Where beliefs do not settle, the partition is the safer answer.
      if (best != null && !best.fit().converged()) {
        best = null;
        scores.clear();
      }
    }
    // Where blocks are faint, the best partition spends those that it must have on a few odd nodes.
    boolean needless =
        partition.shape().equals(bounds.least())
            && new PartitionSearch(network, EvidenceCriterion::new, options.seed())
                .hasNeedlessBlock(partition, run);
    // The Bethe Hessian would take what covariates explain for blocks.
    if (!network.isAdjusted() && (needless || !bounds.isFixed())) {
      fromHessian(needless, run.part(0.2, 0.8));
      if (network.layers() > 1
          && (needless || doubtful || partition.blocks() == network.kind().sides())) {
        fromLayers(run.part(0.8, 0.8));
      }
    }
    return Optional.ofNullable(best)
        .filter(found -> found.value() > hard.value())
        .map(found -> finished(found.fit(), run.part(0.8, 1)));
  }

  /** The scores of all that were tried. */
  List<FitScore> scores() {
    return List.copyOf(scores.values());
  }

  private void fromHessian(boolean needless, Run run) {
    int sides = network.kind().sides();
    SideSizes found = hard.partition().shape();
    int known = Math.max(found.sources(), found.targets());
    UniformRandomProvider random = RandomStreams.of(options.seed(), STREAM);
    int width = (sides * (known + 1) + 4) / 4 * 4;
    if (!isAffordable(shapeOf(bounds.isFixed() ? known : known + 1))
        || 2 * width > network.size()) {
      return;
    }
    BetheHessian hessian = BetheHessian.of(network, width, random, run.part(0, 0.2));
    while (!bounds.isFixed()
        && hessian.negatives() == width
        && 4 * width <= network.size()
        && isAffordable(shapeOf(width / sides + 1))) {
      width *= 2;
      hessian = BetheHessian.of(network, width, random, run.part(0.2, 0.3));
    }
    int counted = bounds.isFixed() ? known : Math.max(known, hessian.negatives() / sides);
    if (counted == known && !needless) {
      return;
    }
    for (int step = 1; step >= -1; step -= 2) {
      double last = step == 1 ? Double.NEGATIVE_INFINITY : valueOf(shapeOf(counted));
      for (int count = step == 1 ? counted : counted - 1;
          count >= Math.max(2, known) && sides * count <= width;
          count += step) {
        SideSizes shape = shapeOf(count);
        int[] labels =
            SpectralClustering.of(network, hessian.points(sides * count))
                .labels(shape, random, run);
        consider(
            hard.partition().relabelled(labels, SpectralClustering.MOST_CLUSTERS, run),
            run.part(0.3, 1));
        if (bounds.isFixed() || !(valueOf(shape) > last)) {
          break;
        }
        last = valueOf(shape);
      }
    }
  }

  /**
   * The Bethe Hessian pools the layers, which may cancel. The spectral start adds their squares.
   */
  private void fromLayers(Run run) {
    PartitionSearch search = new PartitionSearch(network, EvidenceCriterion::new, options.seed());
    SideSizes found = hard.partition().shape();
    double last = Double.NEGATIVE_INFINITY;
    for (int count = Math.max(2, Math.max(found.sources(), found.targets()));
        isAffordable(shapeOf(count));
        count++) {
      SideSizes shape = shapeOf(count);
      consider(search.spectral(shape, run), run);
      if (!(valueOf(shape) > Math.max(last, hard.value())) || shape.equals(shapeOf(count + 1))) {
        break;
      }
      last = valueOf(shape);
    }
  }

  /** So many blocks on each side, as far as the bounds allow. */
  private SideSizes shapeOf(int count) {
    IntUnaryOperator on =
        side -> Math.max(bounds.least().on(side), Math.min(bounds.most().on(side), count));
    return new SideSizes(on.applyAsInt(0), on.applyAsInt(1));
  }

  private double valueOf(SideSizes shape) {
    return scores.containsKey(shape) ? scores.get(shape).logEvidence() : Double.NEGATIVE_INFINITY;
  }

  private void consider(Partition start, Run run) {
    if (!bounds.contains(start.shape()) || !isAffordable(start.shape())) {
      return;
    }
    run.withClaim(
        2 * BeliefPropagation.bytes(network, start.blocks()),
        "Belief propagation over " + start.blocks() + " blocks",
        "Ask for fewer blocks, or give Java more memory.",
        () -> {
          BeliefPropagation fit =
              new BeliefPropagation(
                  start.totals(), start.labels(), EvidenceCriterion::posteriorMeans, run);
          Summed summed = tried(fit, run);
          if (summed.value() > valueOf(start.shape())) {
            scores.put(start.shape(), FitScore.of(fit, run).withEvidence(summed.value()));
            best = best == null || summed.value() > best.value() ? summed : best;
          }
          return fit;
        });
  }

  /** Iterates in stages, and gives up where several more like the last would not take the lead. */
  private Summed tried(BeliefPropagation fit, Run run) {
    double goal = best == null ? Double.NEGATIVE_INFINITY : best.value();
    int most = Math.min(TRIAL_ITERATIONS, options.mostIterations());
    Summed summed = summed(fit);
    for (double reach = Double.POSITIVE_INFINITY;
        reach > goal && !fit.converged() && fit.iterations() < most; ) {
      double before = summed.value();
      fit.iterate(SETTLED, Math.min(most, fit.iterations() + STAGE), run);
      summed = summed(fit);
      reach = summed.value() + STAGE * Math.abs(summed.value() - before);
    }
    return summed;
  }

  private Summed finished(BeliefPropagation fit, Run run) {
    fit.iterate(
        options.tolerance() * Math.abs(hard.value()),
        Math.min(MOST_ITERATIONS, options.mostIterations()),
        run);
    return summed(fit);
  }

  private Summed summed(BeliefPropagation fit) {
    return new Summed(
        fit, new EvidenceCriterion(fit.totals()).value() + fit.entropy() + hard.offset());
  }

  private boolean isAffordable(SideSizes shape) {
    double messages = 2.0 * network.edges() * shape.total();
    double perProduct = network.law().support() == EdgeLaw.Support.REALS ? 10 : 1;
    return shape.total() <= MOST_BLOCKS
        && !(network.isAdjusted() && (double) network.work() * shape.total() > MOST_DENSE_WORK)
        && messages <= MOST_MESSAGES
        && messages * shape.total() * perProduct <= MOST_PRODUCTS;
  }

  /** Whether edges are rare where they are, so that short cycles are few and zeros say little. */
  private boolean isSparse(Partition partition) {
    if (!network.law().hasZeros()) {
      return false;
    }
    BlockTotals totals = partition.totals();
    double[] pairs = totals.ofCells(CellFactor.Total.PAIRS);
    DirectedAdjacency out = network.directions().get(0);
    NodePairs edges = network.edgeList();
    double expected = 0;
    for (int edge = 0; edge < edges.size(); edge++) {
      int source = edges.sources()[edge];
      int target = edges.targets()[edge];
      int cell =
          totals.cell(
              network.forward(edges.layerOf(edge)),
              partition.labels()[source],
              partition.labels()[target]);
      expected +=
          out.own()[source] * out.partner()[target] * totals.edgeCounts()[cell] / pairs[cell];
    }
    return expected < MOST_DENSITY * edges.size();
  }
}
