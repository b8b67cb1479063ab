package org.gibbsblocks.core.sbm.internal.selection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.BlockFitOptions;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.evidence.EvidenceCriterion;
import org.gibbsblocks.core.sbm.internal.evidence.ModelEvidence;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.search.PartitionSearch;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;

/**
 * Searches the partitions of each model that has a chance. The model that leads with one block is
 * searched first. The others start from the leader's partition, and get a search of their own only
 * if that brings them near.
 */
final class ModelContest {
  /** In a network of more work than this, a model that the data never favoured is not climbed. */
  static final long SMALL = 30_000;

  /** A model is near within this much log evidence, plus this share of what the blocks gained. */
  private static final double NEAR = 10;

  private static final double NEAR_SHARE = 0.03;
  private static final int MOST_REDISPERSIONS = 3;
  private static final double SAME_DISPERSION = 0.2;

  private final Network network;
  private final BlockFitOptions options;
  private final Function<Network, BlockBounds> bounds;

  /** {@code bounds} gives those of the network under each model. */
  ModelContest(Network network, Function<Network, BlockBounds> bounds, BlockFitOptions options) {
    this.network = network;
    this.bounds = bounds;
    this.options = options;
  }

  /** The best partition found under each model, the winner first. */
  List<ModelEvidence> run(List<EdgeModel> models, Run run) {
    Comparator<ModelEvidence> bestFirst = Comparator.comparingDouble(each -> -each.value());
    List<ModelEvidence> whole =
        models.stream()
            .map(model -> ModelEvidence.of(network.under(model), new int[network.size()], 1, run))
            .sorted(bestFirst)
            .toList();
    double share = whole.size() == 1 ? 1 : 0.7;
    List<ModelEvidence> results = new ArrayList<>();
    results.add(searched(whole.get(0).network(), run.part(0, share)));
    for (int i = 1; i < whole.size(); i++) {
      Run part =
          run.part(
              share + (1 - share) * (i - 1) / (whole.size() - 1),
              share + (1 - share) * i / (whole.size() - 1));
      ModelEvidence leader = results.get(0);
      double margin = NEAR + NEAR_SHARE * Math.max(0, leader.value() - whole.get(0).value());
      results.add(challenge(whole.get(i).network(), leader, margin, part));
      results.sort(bestFirst);
    }
    // A late winner's partition may suit the others better than their own.
    if (!results.get(0).network().model().equals(whole.get(0).network().model())) {
      for (int i = 1; i < results.size(); i++) {
        results.set(
            i, better(results.get(i), borrowed(results.get(i).network(), results.get(0), run)));
      }
      results.sort(bestFirst);
    }
    return results;
  }

  private ModelEvidence challenge(Network own, ModelEvidence leader, double margin, Run run) {
    ModelEvidence start = borrowed(own, leader, run);
    boolean behind = start.value() < leader.value();
    if (behind && network.work() > SMALL && isRicher(own.model(), leader.network().model())) {
      return start;
    }
    double goal = leader.value() - margin;
    // A simpler model catches up by splitting every block, for which there may be no room.
    if (start.value() < goal
        && 2 * leader.partition().blocks() > SideSizes.MOST_BLOCKS * network.kind().sides()) {
      return start;
    }
    ModelEvidence climbed = improved(start, goal, run.quiet());
    return climbed.value() < goal
        ? climbed
        : better(redispersed(climbed, run.quiet()), searched(own, run));
  }

  /** Whether it has all that the other has. More blocks are then no way for it to catch up. */
  private static boolean isRicher(EdgeModel model, EdgeModel other) {
    return (model.degreeCorrected() || !other.degreeCorrected())
        && (model.law().hasPresence() || !other.law().hasPresence());
  }

  private static ModelEvidence borrowed(Network own, ModelEvidence other, Run run) {
    Partition partition = other.partition();
    Network fitted = ModelEvidence.redispersed(own, partition.labels(), partition.shape(), run);
    return ModelEvidence.of(fitted, partition.labels(), partition.blocks(), run);
  }

  private ModelEvidence searched(Network own, Run run) {
    Partition best = search(own).run(bounds.apply(own), options.restarts(), run).get(0);
    return redispersed(ModelEvidence.of(best, run), run.quiet());
  }

  /** Blocks explain some of the dispersion, and less dispersion shows more blocks. */
  private ModelEvidence redispersed(ModelEvidence start, Run run) {
    ModelEvidence current = start;
    for (int round = 0;
        round < MOST_REDISPERSIONS && start.network().model().law() instanceof NegativeBinomial;
        round++) {
      double before = current.partition().totals().variance();
      current = borrowed(current.network(), current, run);
      if (current.partition().totals().variance() > (1 - SAME_DISPERSION) * before) {
        break;
      }
      current = improved(current, Double.NEGATIVE_INFINITY, run);
    }
    return current;
  }

  private ModelEvidence improved(ModelEvidence start, double goal, Run run) {
    Network own = start.network();
    Partition climbed =
        search(own).improved(start.partition(), bounds.apply(own), goal - start.offset(), run);
    return better(start, ModelEvidence.of(climbed, run));
  }

  PartitionSearch search(Network own) {
    return new PartitionSearch(own, EvidenceCriterion::new, options.seed());
  }

  private static ModelEvidence better(ModelEvidence one, ModelEvidence other) {
    return other.value() > one.value() ? other : one;
  }
}
