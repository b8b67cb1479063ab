package org.gibbsblocks.core.ising.fit;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;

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
    int sites = family.graph().sites();
    if (fixed.length() > sites || samples.stream().anyMatch(states -> states.length != sites)) {
      throw new IllegalArgumentException("the samples or fixed sites do not match the graph");
    }
    for (byte[] states : samples) {
      for (byte state : states) {
        if (state < IsingModel.FREE || state >= family.spins().states()) {
          throw new IllegalArgumentException("there is no state " + state);
        }
      }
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
  public double size() {
    return LongStream.of(frequencies).asDoubleStream().sum();
  }

  /** The same samples under another family of models. */
  public Cohort with(Family other) {
    return new Cohort(other, samples, frequencies, fixed, siteNames);
  }

  /** The same samples with every coupling 0. */
  public Cohort withoutEdges() {
    List<Term> terms =
        family.terms().stream().map(term -> new Term(term.fields(), WeightedSet.EMPTY)).toList();
    Graph apart = Graph.of(family.graph().sites(), new int[0], new int[0]);
    return with(new Family(family.spins(), apart, terms));
  }

  /** Drops a graph that no term uses, so that its width costs nothing. */
  public Cohort withoutUnusedEdges() {
    return family.terms().stream().anyMatch(term -> term.edges().size() > 0)
        ? this
        : withoutEdges();
  }

  Cohort withoutFrequencies() {
    return new Cohort(family, samples, fixed, siteNames);
  }
}
