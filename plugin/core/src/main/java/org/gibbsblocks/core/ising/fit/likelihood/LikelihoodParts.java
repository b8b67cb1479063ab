package org.gibbsblocks.core.ising.fit.likelihood;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.inference.Precision;
import org.gibbsblocks.core.ising.model.Conditioning;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/**
 * The pieces of a cohort's log probabilities. A sample's is the parameters times its {@link
 * #settled} statistics, plus log Z of its {@link #missing} sites, less log Z of the {@link #whole}.
 * Samples share the parts that they can.
 */
public final class LikelihoodParts {
  private record Layout(Graph graph, Inference inference) {}

  private final Cohort cohort;
  private final Precision precision;
  private final Map<byte[], SummedLogPartition> byValues = new TreeMap<>(Arrays::compare);
  private final Map<BitSet, Layout> bySites = new HashMap<>();

  public LikelihoodParts(Cohort cohort, Precision precision) {
    this.precision = precision;
    this.cohort = cohort;
  }

  /** What conditioning on fixed or observed values takes, beyond the exact computations. */
  public static double bytes(Cohort cohort) {
    Family family = cohort.family();
    double sites = family.graph().sites();
    double elements = sites * family.spins().fieldsPerSite() + family.graph().edges();
    double entries = family.terms().stream().mapToDouble(Term::size).sum();
    double copy = 20 * elements + 12 * entries + 150.0 * family.parameters();
    double bytes = 8 * elements + 5 * sites;
    boolean conditioned = !cohort.fixed().isEmpty();
    for (CountedSample sample : CountedSample.distinct(cohort)) {
      double missing = CountedSample.missing(sample.states());
      bytes += cohort.fixed().isEmpty() ? 0 : copy;
      bytes += missing == 0 ? 0 : 1000 + copy * Math.min(1, 2 * missing / sites);
      conditioned |= missing > 0;
    }
    return bytes + (conditioned ? 15 * elements + 12 * sites : 0);
  }

  /** All sites but those that a sample is conditioned on. */
  public SummedLogPartition whole(byte[] states) {
    return given(CountedSample.only(states, cohort.fixed()));
  }

  public Optional<SummedLogPartition> missing(byte[] states) {
    return CountedSample.isComplete(states) ? Optional.empty() : Optional.of(given(states));
  }

  /** What the observed values add to the statistics, beyond what the fixed ones add alone. */
  public double[] settled(byte[] states) {
    double[] statistics = cohort.family().statistics(CountedSample.widen(states));
    if (!cohort.fixed().isEmpty()) {
      int[] fixed = CountedSample.widen(CountedSample.only(states, cohort.fixed()));
      ArrayAlgebra.add(statistics, cohort.family().statistics(fixed), -1);
    }
    return statistics;
  }

  private SummedLogPartition given(byte[] held) {
    return byValues.computeIfAbsent(held, this::reduce);
  }

  private SummedLogPartition reduce(byte[] held) {
    BitSet sites = new BitSet();
    for (int site = 0; site < held.length; site++) {
      if (held[site] != IsingModel.FREE) {
        sites.set(site);
      }
    }
    Family whole = cohort.family();
    Family reduced =
        sites.isEmpty()
            ? whole
            : Conditioning.of(whole.graph(), CountedSample.widen(held)).reduce(whole);
    Layout layout =
        bySites.computeIfAbsent(
            sites,
            unused ->
                new Layout(reduced.graph(), precision.inference(reduced.graph(), whole.spins())));
    return new SummedLogPartition(reduced, layout.graph, layout.inference);
  }
}
