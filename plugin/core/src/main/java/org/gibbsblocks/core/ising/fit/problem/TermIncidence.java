package org.gibbsblocks.core.ising.fit.problem;

import java.util.List;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.CountingSort;
import org.jspecify.annotations.Nullable;

/** Terms turned inside out: for each field or edge, the parameters that enter it. */
public final class TermIncidence {
  private final int[] first;
  private final int[] parameters;
  private final double @Nullable [] weights;

  /** Set k holds the indices, all below {@code bound}, that parameter k enters. */
  TermIncidence(int bound, List<WeightedSet> sets) {
    CountingSort byIndex = new CountingSort(bound);
    for (WeightedSet set : sets) {
      for (int k = 0; k < set.size(); k++) {
        byIndex.count(set.index(k));
      }
    }
    parameters = new int[byIndex.finishCounting()];
    first = byIndex.starts();
    weights = isWeighted(sets) ? new double[parameters.length] : null;
    for (int parameter = 0; parameter < sets.size(); parameter++) {
      WeightedSet set = sets.get(parameter);
      for (int k = 0; k < set.size(); k++) {
        int entry = byIndex.place(set.index(k));
        parameters[entry] = parameter;
        if (weights != null) {
          weights[entry] = set.weight(k);
        }
      }
    }
  }

  static double bytes(double bound, List<WeightedSet> sets) {
    double entries = sets.stream().mapToDouble(WeightedSet::size).sum();
    return 4 * bound + (isWeighted(sets) ? 12 : 4) * entries;
  }

  /** Adds the weights at an index, times a factor, to one state's row. */
  public void addTo(StateVectors rows, int index, int state, double factor) {
    for (int entry = first[index]; entry < first[index + 1]; entry++) {
      rows.add(state, parameters[entry], factor * weight(entry));
    }
  }

  /** Adds the weights at an index to the rows of two states, with a factor for each. */
  void addToBoth(StateVectors rows, int index, double lower, double upper) {
    for (int entry = first[index]; entry < first[index + 1]; entry++) {
      rows.addToBoth(parameters[entry], lower * weight(entry), upper * weight(entry));
    }
  }

  /** The field or coupling at an index. */
  public double dot(int index, double[] values) {
    double sum = 0;
    for (int entry = first[index]; entry < first[index + 1]; entry++) {
      sum += weight(entry) * values[parameters[entry]];
    }
    return sum;
  }

  /** Stirs the parameters and weights at an index into a hash. */
  long hash(int index, long start) {
    long hash = start;
    for (int entry = first[index]; entry < first[index + 1]; entry++) {
      hash = SiteClasses.stir(hash + parameters[entry] + 1);
      if (weights != null) {
        hash = SiteClasses.mix(hash + Double.doubleToRawLongBits(weights[entry]));
      }
    }
    return hash;
  }

  private double weight(int entry) {
    return weights == null ? 1 : weights[entry];
  }

  private static boolean isWeighted(List<WeightedSet> sets) {
    return sets.stream().anyMatch(WeightedSet::isWeighted);
  }
}
