package org.gibbsblocks.core.sbm;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.evidence.ModelEvidence;
import org.gibbsblocks.core.sbm.internal.selection.EvidenceSelection;

/** Chooses among models of one network by their evidence: the law, and degree correction. */
public final class ModelChooser {
  private final Network network;
  private final List<EdgeModel> models;
  private final BlockFitOptions options;

  /** Real weights allow only the network's own model. */
  public ModelChooser(Network network, List<EdgeModel> models, BlockFitOptions options) {
    if (models.isEmpty()) {
      throw new IllegalArgumentException("there is no model to choose");
    }
    this.network = network;
    this.models = List.copyOf(models);
    this.options = options;
  }

  /**
   * The model and the blocks with the largest evidence. The bounds must not exceed the nodes.
   *
   * @param wholeRange whether to go on to the most blocks after the evidence has begun to fall
   */
  public BlockFit choose(BlockBounds bounds, boolean wholeRange, Run run) {
    new BlockFitter(network, options).requireNodesFor(bounds.most());
    BlockFitter.withMemory(network, bounds.least(), 1, run, () -> true);
    return new EvidenceSelection(network, own -> BlockFitter.unsaturated(own, bounds), options)
        .fit(models, wholeRange, run)
        .withLatentRates(run);
  }

  /** Fits each model in another way, and keeps the one whose partition has the most evidence. */
  public BlockFit bestOf(BiFunction<BlockFitter, Run, BlockFit> fitting, Run run) {
    List<FitScore> selection = new ArrayList<>();
    BlockFit best = null;
    for (int i = 0; i < models.size(); i++) {
      Run part = run.part((double) i / models.size(), (i + 1.0) / models.size());
      double waiting = best == null ? 0 : 8.0 * best.tau().length;
      Network own = network.under(models.get(i));
      BlockFit fit =
          run.withClaim(
              waiting,
              "Comparing models",
              "Choose the law and degree correction.",
              () -> fitted(own, fitting, part));
      double evidence =
          ModelEvidence.of(fit.network(), fit.labels(), fit.sizes().length, run).value();
      FitScore score = fit.score().withEvidence(evidence);
      fit.selection().forEach(row -> selection.add(row.equals(fit.score()) ? score : row));
      best =
          best == null || evidence > best.score().logEvidence()
              ? fit.among(score, selection)
              : best;
    }
    return Objects.requireNonNull(best).among(best.score(), List.copyOf(selection));
  }

  /** A law with a dispersion is fitted again, with the one that its blocks leave. */
  private BlockFit fitted(Network own, BiFunction<BlockFitter, Run, BlockFit> fitting, Run run) {
    BlockFit first = fitting.apply(new BlockFitter(own, options), run);
    Network again = ModelEvidence.redispersed(own, first.labels(), first.model().blocks(), run);
    return again.model().equals(own.model())
        ? first
        : fitting.apply(new BlockFitter(again, options), run.quiet());
  }
}
