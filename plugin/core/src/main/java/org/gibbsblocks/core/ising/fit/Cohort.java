package org.gibbsblocks.core.ising.fit;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.gibbsblocks.core.ising.model.Family;

/**
 * Independent samples that have the same graph and covariates.
 *
 * @param samples a state for each site, or -1 where the value is missing; the arrays are kept
 * @param frequencies how often each sample was observed. One of frequency 0 takes no part in a fit,
 *     and still has its own figures.
 * @param fixed the sites that each sample is conditioned on, at its own values. One whose value is
 *     missing is summed over.
 * @param siteNames how messages call a site: "item 'A'", "row 3, column 4"
 */
public record Cohort(
    Family family,
    List<byte[]> samples,
    long[] frequencies,
    BitSet fixed,
    IntFunction<String> siteNames) {
  public Cohort {
    samples = List.copyOf(samples);
    if (frequencies.length != samples.size() || LongStream.of(frequencies).anyMatch(f -> f < 0)) {
      throw new IllegalArgumentException("each sample needs a frequency of 0 or more");
    }
  }

  /** Samples that were each observed once. */
  public Cohort(Family family, List<byte[]> samples, BitSet fixed, IntFunction<String> siteNames) {
    this(
        family,
        samples,
        LongStream.generate(() -> 1).limit(samples.size()).toArray(),
        fixed,
        siteNames);
  }

  /** Whether a parameter's term touches a site that is not fixed, so that data bear on it. */
  public boolean bearsOn(int parameter) {
    return family.sites(parameter).anyMatch(site -> !fixed.get(site));
  }

  /** How many samples were observed, by their frequencies. */
  double size() {
    return LongStream.of(frequencies).asDoubleStream().sum();
  }

  /** The same samples under another family of models. */
  Cohort with(Family other) {
    return new Cohort(other, samples, frequencies, fixed, siteNames);
  }

  Cohort withoutFrequencies() {
    return new Cohort(family, samples, fixed, siteNames);
  }
}
