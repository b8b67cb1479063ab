package org.gibbsblocks.core.ising.fit.items;

import org.gibbsblocks.core.estimate.LassoPath;
import org.gibbsblocks.core.run.Run;

/**
 * Walks regressions down a lasso's path from all slopes 0, and leaves them at the weight with the
 * lowest extended BIC (Chen and Chen 2008). Each weight costs a few steps of the ascent.
 *
 * @param ratio of each weight to the one before
 * @param price what each slope that is kept adds to the criterion
 * @param settled how near each maximum is found, as a squared length in standard errors
 */
record EbicSearch(double ratio, double price, double settled) {
  /** Returns the weight, which is above {@code lightest}. */
  double choose(RegressionAscent ascent, double lightest, Run run) {
    double heaviest = ascent.heaviest();
    double chosen = Math.max(heaviest * (1 + 1e-6), LassoPath.SLIGHTEST_SHIFT);
    double[][] best = ascent.coefficients();
    double least = -2 * ascent.value();
    int worse = 0;
    for (double weight = heaviest * ratio;
        weight > lightest && worse < LassoPath.PATIENCE;
        weight *= ratio) {
      run.progress(
          Math.log(heaviest / weight) / Math.log(heaviest / lightest),
          "Choosing the lasso's weight");
      if (!ascent.maximise(weight, settled)) {
        break;
      }
      double criterion = -2 * ascent.value() + price * ascent.kept();
      worse = LassoPath.isFarWorse(criterion, least, price) ? worse + 1 : 0;
      if (criterion < least) {
        least = criterion;
        chosen = weight;
        best = ascent.coefficients();
      }
    }
    ascent.moveTo(best);
    return chosen;
  }
}
