package org.gibbsblocks.core.ising.fit;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.gibbsblocks.core.ising.model.Family;

/**
 * Independent samples that have the same graph and covariates.
 *
 * @param samples a state for each site, or -1 where the value is missing; the arrays are kept
 * @param fixed the sites that each sample is conditioned on, at its own values. One whose value is
 *     missing is summed over.
 * @param siteNames how messages call a site: "item 'A'", "row 3, column 4"
 */
public record Cohort(
    Family family, List<byte[]> samples, BitSet fixed, IntFunction<String> siteNames) {
  public Cohort {
    samples = List.copyOf(samples);
  }

  /** The same samples under another family of models. */
  Cohort with(Family other) {
    return new Cohort(other, samples, fixed, siteNames);
  }
}
