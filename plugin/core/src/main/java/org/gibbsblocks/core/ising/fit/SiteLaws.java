package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;

/**
 * A law for each site of one sample.
 *
 * @param probabilities by site x states + state; NaN at a site that is not {@link #isKnown}
 */
public record SiteLaws(int states, double[] probabilities) {
  /** False where the missing values at or beside a site are too many to be summed over. */
  public boolean isKnown(int site) {
    return !Double.isNaN(probabilities[site * states]);
  }

  /** These laws, and the other's where these are not known. */
  SiteLaws orElse(SiteLaws other) {
    double[] both = new double[probabilities.length];
    Arrays.setAll(both, k -> isKnown(k / states) ? probabilities[k] : other.probabilities[k]);
    return new SiteLaws(states, both);
  }

  public double probability(int site, int state) {
    return probabilities[site * states + state];
  }
}
