package org.gibbsblocks.core.chain.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.run.Run;

/**
 * Compares the orders of a Markov chain by BIC, on the positions that all of them predict (Katz
 * 1981). Each order that is tried costs one pass over the sequences.
 */
public final class MarkovOrders {
  private static final int ALWAYS_SHOWN = 2;
  private static final int MOST_CELLS = 1 << 20;

  private MarkovOrders() {}

  /**
   * The orders from 0 up. A high order leaves out the first positions of every sequence, so the
   * comparison ends one above the highest order that beats all below it.
   */
  public static List<ModelScore> compare(ObservedSequences data, int highest, Run run) {
    List<List<ModelScore>> byTop = new ArrayList<>(List.of(upTo(data, 0)));
    int needed = ALWAYS_SHOWN;
    for (int top = 1; top <= highest && data.states() > 1; top++) {
      run.progress((double) top / (highest + 1), "Comparing the orders");
      if (top > 1 && Math.pow(data.states(), top + 1) > MOST_CELLS) {
        break;
      }
      List<ModelScore> scores = upTo(data, top);
      ModelScore last = scores.get(top);
      if (last.observations() == 0 || (top > 1 && last.observations() < last.parameters())) {
        break;
      }
      byTop.add(scores);
      needed = ModelScore.best(scores).size() == top ? Math.max(needed, top + 1) : needed;
    }
    return byTop.get(Math.min(needed, byTop.size() - 1));
  }

  /** The orders 0 to {@code top}, on the positions that follow so many observed ones. */
  public static List<ModelScore> upTo(ObservedSequences data, int top) {
    int states = data.states();
    double[] counts = data.fullCounts(top);
    double total = Arrays.stream(counts).sum();
    List<ModelScore> scores = new ArrayList<>();
    for (int order = top; order >= 0; order--) {
      double[] lower = new double[counts.length / states];
      double logLikelihood = 0;
      for (int row = 0; row < counts.length; row += states) {
        double visits = Arrays.stream(counts, row, row + states).sum();
        for (int cell = row; cell < row + states; cell++) {
          logLikelihood += counts[cell] > 0 ? counts[cell] * Math.log(counts[cell] / visits) : 0;
          lower[cell % lower.length] += counts[cell];
        }
      }
      scores.add(0, new ModelScore(order, logLikelihood, counts.length - lower.length, total));
      counts = lower;
    }
    return scores;
  }
}
