package org.gibbsblocks.tables.ising.likelihood;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermName;

/**
 * One model, fitted or evaluated.
 *
 * @param model as its table gives it; for a fit, its outline
 * @param estimates each with its place in {@code terms}
 * @param data empty for a lattice that was never laid out
 */
public record ModelAnalysis(
    ModelSpec model,
    List<TermName> terms,
    List<Estimate> estimates,
    Summary summary,
    Optional<Dataset> data,
    Optional<SampleScores> scores,
    Optional<SiteProbabilities> probabilities,
    Optional<SampleBestMaps> bestMaps) {

  /**
   * The figures of the summary.
   *
   * @param objective NaN where there is none, as for the other figures
   * @param sites of the largest sample
   */
  public record Summary(
      double objective,
      double logZ,
      double logZError,
      int parameters,
      double sites,
      Optional<Fit> fit,
      String method) {}

  /** Its value in the Model column, or empty. */
  public String name() {
    return model.name();
  }

  public TermName termOf(Estimate estimate) {
    return terms.get(estimate.parameter());
  }

  /** The summary's, and that of the probabilities where only they were compressed. */
  String method() {
    Accuracy ofLaws = probabilities.map(SiteProbabilities::accuracy).orElse(Accuracy.EXACT);
    return ofLaws.isExact() || summary.method().contains(Accuracy.COMPRESSED)
        ? summary.method()
        : summary.method() + "; probabilities " + ofLaws.method();
  }

  public double logLikelihood() {
    return scores.map(SampleScores::logLikelihood).orElse(Double.NaN);
  }
}
