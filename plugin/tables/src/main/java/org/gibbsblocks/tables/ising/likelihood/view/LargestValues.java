package org.gibbsblocks.tables.ising.likelihood.view;

import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The sites with the ten largest absolute values. Without covariates many residuals are equal, and
 * to pick some of those would show a pattern that is not there: all are taken, or none if they are
 * too many.
 */
final class LargestValues {
  private static final int WANTED = 10;
  private static final int MOST_WITH_TIES = 200;
  private static final int SITES_FOR_EACH = 10;
  private static final double TIE = 1e-9;

  private LargestValues() {}

  static int[] of(int sites, IntToDoubleFunction value) {
    int most = Math.max(1, Math.min(MOST_WITH_TIES, sites / SITES_FOR_EACH));
    PriorityQueue<Double> largest = new PriorityQueue<>();
    double least = 0;
    for (int site = 0; site < sites; site++) {
      double size = Math.abs(value.applyAsDouble(site));
      if (size > least) {
        largest.add(size);
        if (largest.size() > Math.min(WANTED, most)) {
          largest.remove();
          least = largest.element();
        }
      }
    }
    double cut = largest.isEmpty() ? Double.POSITIVE_INFINITY : largest.element();
    int[] withTies = above(cut - TIE, sites, value).limit(most + 1L).toArray();
    return withTies.length <= most ? withTies : above(cut + TIE, sites, value).toArray();
  }

  private static IntStream above(double cut, int sites, IntToDoubleFunction value) {
    return IntStream.range(0, sites).filter(site -> Math.abs(value.applyAsDouble(site)) > cut);
  }
}
