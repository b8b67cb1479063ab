package org.gibbsblocks.tables.sbm.vem;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.covariates.CovariateFit;
import org.gibbsblocks.core.sbm.covariates.CovariateFitter;
import org.gibbsblocks.core.sbm.covariates.Effect;
import org.gibbsblocks.core.sbm.covariates.PairGrid;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.sbm.vem.input.ObservedCovariates;
import org.gibbsblocks.tables.sbm.vem.input.ObservedNetwork;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.gibbsblocks.tables.sbm.vem.input.VemSettings;

/** A fit with covariates, and what the user is told where the data do not give an effect. */
final class CovariateFitting {
  private final Job job;
  private final ObservedCovariates covariates;
  private final Network network;
  private final CovariateFitter fitter;

  CovariateFitting(Job job, ObservedNetwork observed, Network network, Run run) {
    this.job = job;
    this.network = network;
    covariates = observed.covariates();
    PairGrid grid = new PairGrid(network.kind(), network.nodes(), network.layers());
    run.claim(
        CovariateFitter.bytes(grid),
        "Fitting covariates to " + (long) grid.count() + " pairs",
        "Use a part of the network, or give Java more memory.");
    boolean full =
        network.law().support() == EdgeLaw.Support.BINARY && network.edges() == network.pairs();
    if (network.edges() == 0 || full) {
      throw job.headers()
          .get(VemPorts.EDGES)
          .refusal(
              (full ? "every" : "no")
                  + " pair is an edge, which leaves nothing for covariates to explain. Name the column that says which pairs are edges in weight-column.");
    }
    fitter =
        new CovariateFitter(
            network, observed.unobserved(), covariates.values(), job.get(CommonSettings.SEED));
  }

  CovariateFit fit(
      List<EdgeModel> models, CovariateFitter.Fitting fitting, boolean byIcl, Run run) {
    List<Effect> alone = fitter.withoutBlocks(network.model(), run.quiet());
    List<String> varying = new ArrayList<>();
    for (int k = 0; k < alone.size(); k++) {
      String term = Names.quote(covariates.term(k));
      Effect.Status status = alone.get(k).status();
      if (status == Effect.Status.CONSTANT) {
        throw refusal(
            term
                + ", which is the same for every pair"
                + (network.law().hasPresence() ? " with an edge" : "")
                + ", so it has no effect. Leave it out.");
      }
      if (status == Effect.Status.ALIASED) {
        List<String> others =
            new ArrayList<>(varying.isEmpty() ? List.of() : List.of(Names.quote(varying)));
        if (network.layers() > 1) {
          others.add("the layers");
        }
        throw refusal(
            term
                + ", which is collinear with "
                + (others.isEmpty() ? "a constant" : String.join(" and ", others))
                + ", so their effects cannot be told apart. Leave one out.");
      }
      varying.add(covariates.term(k));
    }
    requireFinite(alone, "");
    CovariateFit fit = fitter.fit(identified(models, run), fitting, byIcl, run);
    requireFinite(fit.effects(), ", given the blocks");
    for (int k = 0; k < alone.size(); k++) {
      if (fit.effects().get(k).status() == Effect.Status.ALIASED) {
        job.warn(
            Names.quote(covariates.term(k))
                + " has no estimate: the blocks say all that it does, so its effect is a part of their connectivity.");
      }
    }
    return fit;
  }

  /** Propensities take up a covariate that belongs to one end of a pair. */
  private List<EdgeModel> identified(List<EdgeModel> models, Run run) {
    Optional<EdgeModel> corrected = models.stream().filter(EdgeModel::degreeCorrected).findFirst();
    List<String> lost =
        corrected
            .map(model -> terms(fitter.withoutBlocks(model, run.quiet()), Effect.Status.ALIASED))
            .orElse(List.of());
    List<EdgeModel> left =
        models.stream().filter(model -> lost.isEmpty() || !model.degreeCorrected()).toList();
    if (left.isEmpty()) {
      throw refusal(
          Names.quote(lost)
              + ", which only says how many edges a node has, as degree correction does too. Leave it out, or switch degree-corrected off.");
    }
    return left;
  }

  private void requireFinite(List<Effect> effects, String given) {
    List<String> separating = terms(effects, Effect.Status.INFINITE);
    if (!separating.isEmpty()) {
      throw refusal(
          Names.quote(separating)
              + ", which separates edges from pairs without one"
              + given
              + ": beyond some value no pair has an edge, or every pair has. Its effect is infinite. Leave it out, or put those pairs into the unobserved table.");
    }
  }

  private List<String> terms(List<Effect> effects, Effect.Status status) {
    return IntStream.range(0, effects.size())
        .filter(k -> effects.get(k).status() == status)
        .mapToObj(covariates::term)
        .toList();
  }

  private static Refusal refusal(String problem) {
    return VemSettings.COVARIATES.about().refusal("has " + problem);
  }
}
