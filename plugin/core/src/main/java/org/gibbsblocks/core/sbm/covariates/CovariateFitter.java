package org.gibbsblocks.core.sbm.covariates;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.BlockFitter;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.covariates.CandidateFit.Measure;
import org.gibbsblocks.core.sbm.internal.evidence.EvidenceCriterion;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.search.PartitionSearch;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.jspecify.annotations.Nullable;

/**
 * Fits a block model in which covariates of the pairs add to the connectivities on the scale of a
 * link (Mariadassou, Robin and Vacher 2010). It alternates a {@link BlockRegression} with an
 * ordinary fit of the {@link AdjustedNetwork}, until the blocks settle. Covariates and blocks can
 * stand in for each other, so it starts once from the covariates alone and once from the blocks
 * alone.
 */
public final class CovariateFitter {
  /** The pairs, a regression or an adjusted network, and what the search makes of that. */
  private static final double BYTES_PER_PAIR = 150;

  private static final int MOST_ROUNDS = 8;

  /** The start from the blocks alone has at most so many on a side. */
  private static final int MOST_PLAIN_BLOCKS = 50;

  /** The alternation ends when a round gains less than this. */
  private static final double SETTLED = 0.5;

  /** A model is near the leader within this much log evidence. */
  private static final double NEAR = 10;

  /** How the blocks of a network without covariates are fitted, under its own model. */
  @FunctionalInterface
  public interface Fitting {
    /** The score has the log evidence, whichever criterion chose. */
    BlockFit fit(Network network, Run run);
  }

  private final PairData data;
  private final long seed;
  private final Map<EdgeModel, RegressionFit> blockless = new HashMap<>();

  /**
   * Takes over the values.
   *
   * @param network without degree correction
   * @param values by covariate, and by pair as {@link PairGrid} numbers them
   * @throws IllegalArgumentException unless each observed pair has a finite value of each covariate
   */
  public CovariateFitter(Network network, NodePairs unobserved, double[][] values, long seed) {
    this.seed = seed;
    data = PairData.of(network, unobserved, values);
  }

  /** For a memory claim, without the values. */
  public static double bytes(PairGrid grid) {
    return grid.count() * BYTES_PER_PAIR;
  }

  /** The effects where all nodes are in one block. */
  public List<Effect> withoutBlocks(EdgeModel model, Run run) {
    return blockless(model, run).effects();
  }

  /**
   * The best fit under the model with the most evidence. Under covariates {@link NegativeBinomial}
   * stands for its kind without a hurdle.
   *
   * @param byIcl whether the fitting chooses by ICL
   */
  public CovariateFit fit(List<EdgeModel> models, Fitting fitting, boolean byIcl, Run run) {
    List<Alternation> contest = new ArrayList<>();
    models.forEach(model -> contest.add(new Alternation(model, fitting, byIcl, run.quiet())));
    if (models.size() > 1) {
      Map<Alternation, Double> alone = new HashMap<>();
      contest.forEach(
          each -> alone.put(each, each.scoreOf(blockless(each.model, run)).logEvidence()));
      contest.sort(Comparator.<Alternation, Double>comparing(alone::get).reversed());
    }
    Alternation leader = contest.get(0);
    double share = contest.size() == 1 ? 1 : 0.6;
    leader.fromBothEnds(run.part(0, share));
    for (int i = 1; i < contest.size(); i++) {
      Alternation rival = contest.get(i);
      double step = (1 - share) / (contest.size() - 1);
      rival.challenge(leader.best(), run.part(share + (i - 1) * step, share + i * step));
      leader =
          rival.best != null && rival.best.evidence() > leader.best().evidence() ? rival : leader;
    }
    List<FitScore> selection = new ArrayList<>(leader.rows());
    for (Alternation other : contest) {
      selection.addAll(other.equals(leader) ? List.of() : other.rows());
    }
    CandidateFit best = leader.best();
    return best.finished(AdjustedNetwork.of(data, best.regression(), run).network(), selection);
  }

  private RegressionFit blockless(EdgeModel model, Run run) {
    return blockless.computeIfAbsent(
        model,
        own -> {
          RegressionFit fit =
              new BlockRegression(data, own, oneBlock(), data.grid().nodes().sides(), run).fit();
          NodeEffects.rescale(
              fit,
              Arrays.stream(fit.nodes()).map(double[]::clone).toArray(double[][]::new),
              data.grid());
          return fit;
        });
  }

  /** These blocks only give a first estimate of the effects, so one quick search will do. */
  private Partition withoutCovariates(EdgeModel model, Run run) {
    Network plain = data.network().under(model);
    SideSizes nodes = plain.nodes();
    BlockBounds bounds =
        new BlockBounds(
            oneBlock(),
            new SideSizes(
                Math.min(MOST_PLAIN_BLOCKS, nodes.sources()),
                Math.min(MOST_PLAIN_BLOCKS, nodes.targets())));
    return new PartitionSearch(plain, EvidenceCriterion::new, seed)
        .run(BlockFitter.unsaturated(plain, bounds), OptionalInt.of(1), run)
        .get(0);
  }

  private SideSizes oneBlock() {
    return new SideSizes(1, data.grid().kind().sides() - 1);
  }

  /** The search under one model. */
  private final class Alternation {
    private final EdgeModel model;
    private final Fitting fitting;
    private final boolean byIcl;
    private final Run quiet;

    /** The partitions whose effects a search has been run under. */
    private final List<int[]> tried = new ArrayList<>();

    private final Map<SideSizes, FitScore> scores = new HashMap<>();
    private @Nullable CandidateFit best;

    Alternation(EdgeModel model, Fitting fitting, boolean byIcl, Run quiet) {
      this.model = model;
      this.fitting = fitting;
      this.byIcl = byIcl;
      this.quiet = quiet;
    }

    void fromBothEnds(Run run) {
      climb(blockless(model, quiet), Double.NEGATIVE_INFINITY, run.part(0, 0.5));
      Partition plain = withoutCovariates(model, run.part(0.5, 0.6));
      if (isNew(plain.labels())) {
        climb(
            regression(plain.shape(), plain.labels()),
            value(best().fit().score()) - margin(),
            run.part(0.6, 1));
      }
    }

    /**
     * Starts from the leader's blocks, and gets a whole search only if that brings it near. More
     * blocks can make up for degree correction, but hardly for anything else.
     */
    void challenge(CandidateFit leader, Run run) {
      RegressionFit borrowed = regression(leader.regression().shape(), leader.fit().labels());
      FitScore score = scoreOf(borrowed);
      note(score);
      EdgeModel other = leader.regression().model();
      boolean poorer =
          (other.degreeCorrected() && !model.degreeCorrected())
              || (isMixed(other) && !isMixed(model));
      boolean onlyUncorrected = poorer && isMixed(other) == isMixed(model);
      if (!onlyUncorrected
          && score.logEvidence() < leader.evidence() - (poorer ? margin() : NEAR)) {
        return;
      }
      climb(
          borrowed,
          byIcl ? Double.NEGATIVE_INFINITY : leader.evidence() - margin(),
          run.part(0, 0.4));
      if (best().evidence() > leader.evidence() - NEAR) {
        fromBothEnds(run.part(0.4, 1));
      }
    }

    /** How far behind a first round may be and still catch up. */
    private double margin() {
      return NEAR + data.network().size();
    }

    /** Alternates while that gains, but not on from a fit under the {@code goal}. */
    private void climb(RegressionFit start, double goal, Run run) {
      RegressionFit regression = start;
      double last = Double.NEGATIVE_INFINITY;
      for (int round = 0; round < MOST_ROUNDS && isNew(regression.labels()); round++) {
        tried.add(regression.labels());
        CandidateFit next =
            round(regression, run.part(round / (round + 2.0), (round + 1) / (round + 3.0)));
        double value = value(next.fit().score());
        note(next.fit().score());
        // Of two equal fits the later was found under better effects.
        best = best == null || value > value(best.fit().score()) - 1e-6 ? next : best;
        if (value < last + SETTLED || value < goal) {
          break;
        }
        last = value;
        regression = next.regression();
      }
    }

    private CandidateFit round(RegressionFit from, Run run) {
      Searched searched = search(from, run);
      BlockFit found = searched.fit();
      SideSizes shape = found.model().blocks();
      if (shape.equals(from.shape()) && Arrays.equals(found.labels(), from.labels())) {
        return CandidateFit.of(found, searched.measure(), from, searched.measure(), data);
      }
      RegressionFit next = regression(shape, found.labels());
      return CandidateFit.of(found, searched.measure(), next, measure(next), data);
    }

    /** Lets go of the adjusted network, so that only one is held at a time. */
    private Searched search(RegressionFit from, Run run) {
      AdjustedNetwork adjusted = AdjustedNetwork.of(data, from, quiet);
      BlockFit found = fitting.fit(adjusted.network(), run);
      return new Searched(
          found.on(data.network()),
          Measure.of(adjusted, found.model().blocks(), found.labels(), quiet));
    }

    private RegressionFit regression(SideSizes shape, int[] labels) {
      RegressionFit fit = new BlockRegression(data, model, shape, labels, quiet).fit();
      if (model.degreeCorrected()) {
        NodeEffects.rescale(fit, blockless(model, quiet).nodes(), data.grid());
      }
      return fit;
    }

    private Measure measure(RegressionFit fit) {
      return Measure.of(AdjustedNetwork.of(data, fit, quiet), fit.shape(), fit.labels(), quiet);
    }

    /** Of a partition as it is, before any iteration. */
    FitScore scoreOf(RegressionFit fit) {
      Measure measure = measure(fit);
      CandidateFit.Cost cost = CandidateFit.Cost.of(fit, data);
      return new FitScore(
          model,
          fit.shape(),
          measure.elbo(),
          measure.icl() - cost.icl(),
          measure.evidence() - cost.evidence(),
          Double.NaN,
          0,
          false);
    }

    private boolean isNew(int[] labels) {
      return tried.stream().noneMatch(other -> Arrays.equals(other, labels));
    }

    private double value(FitScore score) {
      return byIcl ? score.icl() : score.logEvidence();
    }

    private void note(FitScore score) {
      scores.merge(score.blocks(), score, (old, next) -> value(next) > value(old) ? next : old);
    }

    CandidateFit best() {
      return Objects.requireNonNull(best);
    }

    /** The rows beside the best fit, and better ones that had effects of their own. */
    List<FitScore> rows() {
      if (best != null) {
        best.fit().selection().forEach(this::note);
        scores.put(best.fit().score().blocks(), best.fit().score());
      }
      return scores.values().stream()
          .sorted(
              Comparator.comparingInt((FitScore row) -> row.blocks().sources())
                  .thenComparingInt(row -> row.blocks().targets()))
          .toList();
    }
  }

  private record Searched(BlockFit fit, Measure measure) {}

  private static boolean isMixed(EdgeModel model) {
    return model.law() instanceof NegativeBinomial;
  }
}
