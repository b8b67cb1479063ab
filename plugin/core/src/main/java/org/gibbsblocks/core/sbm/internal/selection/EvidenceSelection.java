package org.gibbsblocks.core.sbm.internal.selection;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.BlockFitOptions;
import org.gibbsblocks.core.sbm.BlockFitter;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.evidence.ModelEvidence;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.search.PartitionSearch;
import org.gibbsblocks.core.sbm.internal.vem.MembershipFit;
import org.gibbsblocks.core.sbm.internal.vem.Vem;

/**
 * The fit with the largest evidence: the models contest for the best partition, a ladder of
 * partitions with fewer and more blocks is set beside the winner's, and the memberships come from
 * VEM or, on a sparse network where they are in doubt, from belief propagation.
 */
public final class EvidenceSelection {
  /** Nodes move on each rung of the ladder up to this work, in entries times blocks. */
  private static final double REFINED_RUNGS = 1e6;

  /** The ladder has every number of blocks this near the best; further off it has wider steps. */
  private static final int NEAR = 12;

  private static final int RUNGS_ABOVE = 2;

  /** In a small network, a model within this much log evidence of the best gets a ladder too. */
  private static final double NEAR_RIVAL = 30;

  /** Memberships are in doubt above this entropy a node. */
  private static final double DOUBT = 0.01;

  /** Beyond these blocks and nodes·Q², VEM drops small shares and ends at a small gain a node. */
  private static final int MANY_BLOCKS = 50;

  private static final double DEAR_ITERATION = 1e8;
  private static final double COARSE_SHARE = 3e-3;
  private static final double COARSE_GAIN = 0.01;

  private record Row(EdgeModel model, SideSizes blocks) {}

  private final Function<Network, BlockBounds> bounds;
  private final BlockFitOptions options;
  private final ModelContest contest;
  private final Map<Row, FitScore> rows = new LinkedHashMap<>();

  /** {@code bounds} gives those of the network under each model. */
  public EvidenceSelection(
      Network network, Function<Network, BlockBounds> bounds, BlockFitOptions options) {
    this.bounds = bounds;
    this.options = options;
    contest = new ModelContest(network, bounds, options);
  }

  /** With {@code wholeRange} the ladder goes up to the most blocks allowed. */
  public BlockFit fit(List<EdgeModel> models, boolean wholeRange, Run run) {
    List<ModelEvidence> results = contest.run(models, run.part(0, 0.6));
    results.forEach(this::note);
    ModelEvidence best = results.get(0);
    best = bestOnLadders(best, wholeRange, run);
    // A search sees only part of a model's evidence, so a near rival may lead on another rung.
    for (ModelEvidence rival : results.subList(1, results.size())) {
      if (rival.value() > best.value() - NEAR_RIVAL
          && rival.network().work() <= ModelContest.SMALL) {
        ModelEvidence top = bestOnLadders(rival, false, run);
        best = top.value() > best.value() ? bestOnLadders(top, wholeRange, run) : best;
      }
    }
    ModelEvidence chosen = best;
    return BlockFitter.withMemory(
        chosen.network(),
        chosen.partition().shape(),
        1,
        run,
        () -> memberships(chosen, run.part(0.7, 1)));
  }

  /** Walks the ladders of each side, again from each better rung. */
  private ModelEvidence bestOnLadders(ModelEvidence start, boolean wholeRange, Run run) {
    ModelEvidence best = start;
    for (ModelEvidence centre = null; !best.equals(centre); ) {
      centre = best;
      for (int side = 0; side < centre.network().kind().sides(); side++) {
        BlockBounds allowed = bounds.apply(centre.network());
        int above =
            centre.partition().shape().on(side) + (isCheap(centre.partition()) ? RUNGS_ABOVE : 0);
        int most = allowed.most().on(side);
        for (int end :
            new int[] {allowed.least().on(side), wholeRange ? most : Math.min(most, above)}) {
          ModelEvidence rung = ladder(centre, side, end, run.part(0.6, 0.7));
          best = rung.value() > best.value() ? rung : best;
        }
      }
    }
    return best;
  }

  private BlockFit memberships(ModelEvidence chosen, Run run) {
    Partition partition = chosen.partition();
    Vem vem = Vem.of(chosen.network(), partition.shape(), partition.labels(), run);
    double tolerance = options.tolerance();
    double nodes = chosen.network().size();
    if (nodes * partition.blocks() * partition.blocks() > DEAR_ITERATION
        && partition.blocks() > MANY_BLOCKS) {
      vem.neglect(COARSE_SHARE);
      tolerance = Math.max(tolerance, COARSE_GAIN * nodes / Math.abs(vem.elbo()));
    }
    vem.iterate(tolerance, 1, run.quiet());
    FaintBlocks faint = new FaintBlocks(chosen, bounds.apply(chosen.network()), options);
    Optional<FaintBlocks.Summed> summed =
        faint.fit(vem.entropy() > DOUBT * chosen.network().size(), run.part(0, 0.7));
    faint.scores().forEach(this::note);
    if (summed.isPresent()) {
      return selected(summed.get().fit(), summed.get().value(), run);
    }
    vem.iterate(tolerance, options.mostIterations(), run.part(0.7, 1));
    return selected(vem, chosen.value(), run);
  }

  private BlockFit selected(MembershipFit fit, double evidence, Run run) {
    FitScore score = FitScore.of(fit, run).withEvidence(evidence);
    rows.put(new Row(score.model(), score.blocks()), score);
    List<FitScore> selection =
        rows.values().stream()
            .sorted(
                Comparator.comparing((FitScore row) -> !row.model().equals(score.model()))
                    .thenComparingInt(row -> row.blocks().sources())
                    .thenComparingInt(row -> row.blocks().targets()))
            .toList();
    return BlockFit.of(fit, score, selection, true);
  }

  /**
   * Walks one side's number of blocks from the centre's to {@code end}, and gives the best rung.
   */
  private ModelEvidence ladder(ModelEvidence centre, int side, int end, Run run) {
    PartitionSearch search = contest.search(centre.network());
    ModelEvidence best = centre;
    Partition rung = centre.partition();
    int start = rung.shape().on(side);
    for (int blocks = start; blocks != end; ) {
      int distance = Math.abs(blocks - start);
      run.progress(
          (double) distance / Math.abs(end - start), "Comparing with " + blocks + " blocks");
      boolean near = distance < (isCheap(rung) ? NEAR : start > 2 * MANY_BLOCKS ? 1 : RUNGS_ABOVE);
      int wide = end < start ? Math.max(1, blocks / 2) : 1 + blocks / 3;
      blocks += Integer.signum(end - start) * Math.min(Math.abs(end - blocks), near ? 1 : wide);
      SideSizes shape = centre.partition().shape().plus(side, blocks - start);
      if (!rows.containsKey(new Row(centre.network().model(), shape))) {
        rung =
            end > start || isCheap(rung)
                ? search.resized(rung, shape, run)
                : search.merged(rung, shape, run);
        ModelEvidence evidence = ModelEvidence.of(rung, run);
        note(evidence);
        best = evidence.value() > best.value() ? evidence : best;
      }
    }
    return best;
  }

  private static boolean isCheap(Partition partition) {
    return (double) partition.network().work() * partition.blocks() <= REFINED_RUNGS;
  }

  /** A partition's J is its log-likelihood, before any iteration. */
  private void note(ModelEvidence evidence) {
    Partition partition = evidence.partition();
    double elbo = partition.totals().logLikelihood();
    double icl = elbo - partition.network().penalty(partition.shape());
    note(
        new FitScore(
            partition.network().model(),
            partition.shape(),
            elbo,
            icl,
            evidence.value(),
            Double.NaN,
            0,
            false));
  }

  private void note(FitScore score) {
    rows.merge(
        new Row(score.model(), score.blocks()),
        score,
        (old, next) -> next.logEvidence() > old.logEvidence() ? next : old);
  }
}
