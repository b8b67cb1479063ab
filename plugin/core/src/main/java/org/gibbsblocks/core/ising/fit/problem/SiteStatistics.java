package org.gibbsblocks.core.ising.fit.problem;

import java.util.List;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;

/** A cohort as regressions see it: what each parameter adds at one site. */
public record SiteStatistics(
    Cohort cohort, List<CountedSample> samples, TermIncidence fields, TermIncidence edges) {
  public static SiteStatistics of(Cohort cohort) {
    Family family = cohort.family();
    return new SiteStatistics(
        cohort,
        CountedSample.distinct(cohort),
        new TermIncidence(fieldCount(family), fieldSets(family)),
        new TermIncidence(family.graph().edges(), edgeSets(family)));
  }

  public static double bytes(Cohort cohort) {
    Family family = cohort.family();
    return TermIncidence.bytes(fieldCount(family), fieldSets(family))
        + TermIncidence.bytes(family.graph().edges(), edgeSets(family))
        + 100.0 * cohort.samples().size();
  }

  public Graph graph() {
    return cohort.family().graph();
  }

  public Spins spins() {
    return cohort.family().spins();
  }

  /** The same data with every coupling 0. */
  public SiteStatistics withoutEdges() {
    return new SiteStatistics(cohort.withoutEdges(), samples, fields, edges);
  }

  /** Whether a site's value is observed, and is not one that the model is conditioned on. */
  public boolean isResponse(byte[] states, int site) {
    return states[site] != IsingModel.FREE && !cohort.fixed().get(site);
  }

  /** Sets the rows to a site's part of the statistics in each state, given the known neighbours. */
  public void fill(StateVectors rows, int site, byte[] states) {
    Spins spins = spins();
    Graph graph = graph();
    rows.clear();
    if (spins.hasFieldPerState()) {
      for (int state = 0; state < spins.states(); state++) {
        fields.addTo(rows, spins.fieldIndex(site, state), state, 1);
      }
    } else {
      fields.addToBoth(rows, site, spins.value(0), 1);
    }
    for (int k = 0, degree = graph.degree(site); k < degree; k++) {
      int edge = graph.edge(site, k);
      int other = states[graph.across(edge, site)];
      if (other != IsingModel.FREE) {
        addEdge(rows, edge, other, 1);
      }
    }
  }

  /** Adds a multiple of what an edge gives a site whose neighbour is in the state {@code other}. */
  public void addEdge(StateVectors rows, int edge, int other, int factor) {
    Spins spins = spins();
    if (!spins.hasFieldPerState()) {
      int spin = factor * spins.value(other);
      edges.addToBoth(rows, edge, spins.value(0) * spin, spin);
      return;
    }
    for (int state = 0; state < spins.states(); state++) {
      int pair = spins.pair(state, other);
      if (pair != 0) {
        edges.addTo(rows, edge, state, factor * pair);
      }
    }
  }

  private static int fieldCount(Family family) {
    return Math.multiplyExact(family.graph().sites(), family.spins().fieldsPerSite());
  }

  private static List<WeightedSet> fieldSets(Family family) {
    return family.terms().stream().map(Term::fields).toList();
  }

  private static List<WeightedSet> edgeSets(Family family) {
    return family.terms().stream().map(Term::edges).toList();
  }

  public WeightedSet edgesOf(int coupling) {
    return cohort().family().terms().get(coupling).edges();
  }
}
