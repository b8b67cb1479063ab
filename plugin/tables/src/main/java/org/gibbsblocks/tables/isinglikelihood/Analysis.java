package org.gibbsblocks.tables.isinglikelihood;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.tables.ising.ModelWriter;
import org.gibbsblocks.tables.ising.TermName;

/**
 * One model, fitted or evaluated.
 *
 * @param name its value in the Model column, or empty
 * @param estimates each with its place in {@code terms}
 * @param data empty for a lattice that was never laid out
 */
record Analysis(
    String name,
    List<TermName> terms,
    List<Estimate> estimates,
    ModelWriter facts,
    Summary summary,
    Optional<Dataset> data,
    Optional<SampleScores> scores,
    Optional<SiteProbabilities> probabilities) {

  /**
   * The figures of the summary.
   *
   * @param objective NaN where there is none, as for the other figures
   * @param sites of the largest sample
   */
  record Summary(
      double objective,
      double logZ,
      int parameters,
      double sites,
      Optional<Fit> fit,
      String method) {}

  TermName termOf(Estimate estimate) {
    return terms.get(estimate.parameter());
  }

  double logLikelihood() {
    return scores.map(SampleScores::logLikelihood).orElse(Double.NaN);
  }
}
