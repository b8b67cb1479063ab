package org.gibbsblocks.core.ising.fit.hidden;

import java.util.Arrays;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Marginals;

/**
 * Log Z of a Potts model with its derivatives.
 *
 * @param agreement the expected number of edges with equal ends
 * @param counts the expected number of sites in each state
 */
record PottsSums(double logZ, double agreement, double[] counts, Accuracy accuracy) {
  static PottsSums of(Answer<Marginals> answer) {
    Marginals laws = answer.value();
    double[] counts = new double[laws.states()];
    for (int first = 0; first < laws.probabilities().length; first += counts.length) {
      for (int state = 0; state < counts.length; state++) {
        counts[state] += laws.probabilities()[first + state];
      }
    }
    return new PottsSums(
        laws.logZ(), Arrays.stream(laws.edgeMeans()).sum(), counts, answer.accuracy());
  }

  static PottsSums zero(int states) {
    return new PottsSums(0, 0, new double[states], Accuracy.exact("exact"));
  }

  PottsSums plus(PottsSums other, double weight) {
    double[] sum = new double[counts.length];
    Arrays.setAll(sum, state -> counts[state] + weight * other.counts[state]);
    return new PottsSums(
        logZ + weight * other.logZ,
        agreement + weight * other.agreement,
        sum,
        accuracy.plus(other.accuracy, weight));
  }

  PottsSums withError(double error) {
    return new PottsSums(
        logZ, agreement, counts, Accuracy.compressed(error, Math.max(1, accuracy.rank())));
  }
}
