package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.model.Conditioning;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Term;

/**
 * The pieces of a cohort's log probabilities. A sample's is the parameters times its {@link
 * #settled} statistics, plus log Z of its {@link #missing} sites, less log Z of the {@link #whole}.
 * Samples share the parts that they can.
 */
final class Parts {
  private record Layout(Graph graph, Inference inference) {}

  private final Cohort cohort;
  private final Map<byte[], Part> byValues = new TreeMap<>(Arrays::compare);
  private final Map<BitSet, Layout> bySites = new HashMap<>();

  Parts(Cohort cohort) {
    this.cohort = cohort;
  }

  /** What conditioning on fixed or observed values takes, beyond the exact computations. */
  static double bytes(Cohort cohort) {
    Family family = cohort.family();
    double sites = family.graph().sites();
    double elements = sites * family.spins().fieldsPerSite() + family.graph().edges();
    double entries = family.terms().stream().mapToDouble(Term::size).sum();
    double copy = 20 * elements + 12 * entries + 150.0 * family.parameters();
    double bytes = 8 * elements + 5 * sites;
    boolean conditioned = !cohort.fixed().isEmpty();
    for (Sample sample : Sample.distinct(cohort)) {
      double missing = Sample.missing(sample.states());
      bytes += cohort.fixed().isEmpty() ? 0 : copy;
      bytes += missing == 0 ? 0 : 1000 + copy * Math.min(1, 2 * missing / sites);
      conditioned |= missing > 0;
    }
    return bytes + (conditioned ? 15 * elements + 12 * sites : 0);
  }

  /** All sites but those that a sample is conditioned on. */
  Part whole(byte[] states) {
    return given(Sample.only(states, cohort.fixed()));
  }

  Optional<Part> missing(byte[] states) {
    return Sample.isComplete(states) ? Optional.empty() : Optional.of(given(states));
  }

  /** What the observed values add to the statistics, beyond what the fixed ones add alone. */
  double[] settled(byte[] states) {
    double[] statistics = cohort.family().statistics(Sample.widen(states));
    if (!cohort.fixed().isEmpty()) {
      int[] fixed = Sample.widen(Sample.only(states, cohort.fixed()));
      Matrices.add(statistics, cohort.family().statistics(fixed), -1);
    }
    return statistics;
  }

  private Part given(byte[] held) {
    return byValues.computeIfAbsent(held, this::reduce);
  }

  private Part reduce(byte[] held) {
    BitSet sites = new BitSet();
    for (int site = 0; site < held.length; site++) {
      if (held[site] != IsingModel.FREE) {
        sites.set(site);
      }
    }
    Family whole = cohort.family();
    Family reduced =
        sites.isEmpty() ? whole : Conditioning.of(whole.graph(), Sample.widen(held)).reduce(whole);
    Layout layout =
        bySites.computeIfAbsent(
            sites,
            unused -> new Layout(reduced.graph(), Inference.of(reduced.graph(), whole.spins())));
    return new Part(reduced, layout.graph, layout.inference);
  }
}
