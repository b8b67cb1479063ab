package org.gibbsblocks.core.ising.fit.items;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.model.IsingModel;

/** The patterns of answers as they were given, with each item's counts and moments. */
final class AnswerPatterns {
  private final ItemTerms terms;
  private final List<CountedSample> patterns;
  private final double[][] counts;
  private final double[] totals;
  private final double[] means;
  private final double[] variances;
  private final BitSet[] answeredBy;

  AnswerPatterns(ItemTerms terms, List<CountedSample> given) {
    this.terms = terms;
    int items = terms.items();
    patterns = given.stream().filter(one -> CountedSample.missing(one.states()) < items).toList();
    counts = new double[items][terms.levels()];
    totals = new double[items];
    means = new double[items];
    variances = new double[items];
    answeredBy = new BitSet[items];
    Arrays.setAll(answeredBy, item -> new BitSet());
    for (int row = 0; row < patterns.size(); row++) {
      CountedSample pattern = patterns.get(row);
      for (int item = 0; item < items; item++) {
        if (pattern.states()[item] != IsingModel.FREE) {
          counts[item][pattern.states()[item]] += (double) pattern.count();
          answeredBy[item].set(row);
        }
      }
    }
    IntStream.range(0, items).forEach(this::summarise);
  }

  private void summarise(int item) {
    double[] own = counts[item];
    totals[item] = Arrays.stream(own).sum();
    double total = Math.max(1, totals[item]);
    means[item] = IntStream.range(0, own.length).mapToDouble(k -> k * own[k]).sum() / total;
    for (int level = 0; level < own.length; level++) {
      variances[item] += own[level] * (level - means[item]) * (level - means[item]) / total;
    }
  }

  ItemTerms terms() {
    return terms;
  }

  List<CountedSample> patterns() {
    return patterns;
  }

  double respondents() {
    return patterns.stream().mapToDouble(CountedSample::count).sum();
  }

  /** How many respondents answered an item. */
  double total(int item) {
    return totals[item];
  }

  double missingShare() {
    return 1 - Arrays.stream(totals).sum() / (respondents() * totals.length);
  }

  double count(int item, int level) {
    return counts[item][level];
  }

  double mean(int item) {
    return means[item];
  }

  double variance(int item) {
    return variances[item];
  }

  /** The level that was chosen most. */
  int mode(int item) {
    return IntStream.range(0, terms.levels())
        .reduce(0, (best, level) -> count(item, level) > count(item, best) ? level : best);
  }

  /** Whether it has one answer only, or none. */
  boolean isConstant(int item) {
    return variances[item] == 0;
  }

  /** Whether the model has a coupling of two items on which these answers bear. */
  boolean mayJoin(int item, int other) {
    return terms.coupling(item, other) != ItemTerms.NONE
        && !isConstant(item)
        && !isConstant(other)
        && answeredBy[item].intersects(answeredBy[other]);
  }

  /** The coefficients that are best with all slopes 0. A level that nobody chose has 0. */
  double[][] independence() {
    int items = terms.items();
    double[][] all = new double[items][items + terms.levels()];
    for (int item = 0; item < items; item++) {
      double most = count(item, mode(item));
      for (int level = 0; level < terms.levels(); level++) {
        all[item][items + level] = count(item, level) > 0 ? Math.log(count(item, level) / most) : 0;
      }
    }
    return all;
  }
}
