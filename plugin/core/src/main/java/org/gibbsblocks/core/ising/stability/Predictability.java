package org.gibbsblocks.core.ising.stability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.ModelEvaluation;
import org.gibbsblocks.core.ising.fit.SiteLaws;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * How well the model predicts an item from a respondent's other answers (Haslbeck and Waldorp,
 * Behav. Res. Methods 50, 2018). A figure is NaN where the item does not vary.
 *
 * @param accuracy the share of answers that are the most probable one
 * @param normalisedAccuracy the share that it gets right of those that always guessing the most
 *     frequent answer gets wrong
 * @param explainedVariance R² of the expected level; NaN for states that have no order
 */
public record Predictability(double accuracy, double normalisedAccuracy, double explainedVariance) {
  private static final int SAMPLES_AT_ONCE = 256;

  /** {@code itemOfSite} gives, for each cohort, its sites' places among the items. */
  public static List<Predictability> of(
      List<Cohort> cohorts, List<int[]> itemOfSite, int items, double[] parameters, Run run) {
    int states = cohorts.get(0).family().spins().states();
    List<Sums> sums = new ArrayList<>();
    IntStream.range(0, items).forEach(item -> sums.add(new Sums(states)));
    for (int c = 0; c < cohorts.size(); c++) {
      Cohort cohort = cohorts.get(c);
      ModelEvaluation evaluation = ModelEvaluation.of(cohort, parameters);
      int count = cohort.samples().size();
      for (int start = 0; start < count; start += SAMPLES_AT_ONCE) {
        run.progress((c + start / (double) count) / cohorts.size(), "Predicting the answers");
        int first = start;
        SiteLaws[] laws = new SiteLaws[Math.min(SAMPLES_AT_ONCE, count - first)];
        run.parallel(laws.length, k -> laws[k] = evaluation.conditionals(first + k, run));
        for (int k = 0; k < laws.length; k++) {
          byte[] answers = cohort.samples().get(first + k);
          for (int site = 0; site < answers.length; site++) {
            if (answers[site] != IsingModel.FREE && laws[k].isKnown(site)) {
              sums.get(itemOfSite.get(c)[site])
                  .add(answers[site], laws[k], site, cohort.frequencies()[first + k]);
            }
          }
        }
      }
    }
    boolean ordered = cohorts.get(0).family().spins().pairPotential().ordersStates(states);
    return sums.stream().map(own -> own.result(ordered)).toList();
  }

  private static final class Sums {
    private final double[] counts;
    private double right;
    private double squaredErrors;

    Sums(int states) {
      counts = new double[states];
    }

    void add(int answer, SiteLaws laws, int site, long frequency) {
      int best = 0;
      double expected = 0;
      for (int state = 0; state < counts.length; state++) {
        best = laws.probability(site, state) > laws.probability(site, best) ? state : best;
        expected += state * laws.probability(site, state);
      }
      counts[answer] += (double) frequency;
      right += answer == best ? (double) frequency : 0;
      squaredErrors += frequency * (answer - expected) * (answer - expected);
    }

    Predictability result(boolean ordered) {
      double total = Arrays.stream(counts).sum();
      double commonest = Arrays.stream(counts).max().orElseThrow();
      if (commonest == total) {
        return new Predictability(Double.NaN, Double.NaN, Double.NaN);
      }
      double mean = IntStream.range(0, counts.length).mapToDouble(k -> k * counts[k]).sum() / total;
      double squares =
          IntStream.range(0, counts.length)
              .mapToDouble(k -> counts[k] * (k - mean) * (k - mean))
              .sum();
      return new Predictability(
          right / total,
          (right - commonest) / (total - commonest),
          ordered ? 1 - squaredErrors / squares : Double.NaN);
    }
  }
}
