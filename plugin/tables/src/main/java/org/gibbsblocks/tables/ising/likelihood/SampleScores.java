package org.gibbsblocks.tables.ising.likelihood;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.fit.LogProbabilities;
import org.gibbsblocks.tables.ising.dataset.Dataset;

/** The figures of each sample, in the order of the {@link Dataset}. */
record SampleScores(
    double[] logProbabilities,
    double[] logZ,
    double logLikelihood,
    double logZError,
    double logLikelihoodError,
    String method) {
  static SampleScores of(List<LogProbabilities> byCohort, Dataset data) {
    int[] places = data.placesInCohorts();
    double[] logProbabilities = new double[places.length];
    double[] logZ = new double[places.length];
    for (int sample = 0; sample < places.length; sample++) {
      LogProbabilities scores = byCohort.get(data.samples().get(sample).design());
      logProbabilities[sample] = scores.logProbabilities()[places[sample]];
      logZ[sample] = scores.logZ()[places[sample]];
    }
    return new SampleScores(
        logProbabilities,
        logZ,
        byCohort.stream().mapToDouble(LogProbabilities::logLikelihood).sum(),
        byCohort.stream().mapToDouble(scores -> scores.ofLogZ().error()).max().orElse(0),
        byCohort.stream().mapToDouble(scores -> scores.ofLogLikelihood().error()).sum(),
        method(
            byCohort.stream()
                .map(scores -> scores.ofLogZ().worse(scores.ofLogLikelihood()))
                .toList()));
  }

  /** The exact methods that were used, or the largest rank. */
  static String method(List<Accuracy> accuracies) {
    Accuracy worst = accuracies.stream().reduce(Accuracy.EXACT, Accuracy::worse);
    return worst.isExact()
        ? accuracies.stream().map(Accuracy::method).distinct().collect(Collectors.joining(", "))
        : worst.method();
  }

  /** The value that all samples share, or NaN. */
  static double shared(double[] logZ) {
    return Arrays.stream(logZ).allMatch(value -> value == logZ[0]) ? logZ[0] : Double.NaN;
  }
}
