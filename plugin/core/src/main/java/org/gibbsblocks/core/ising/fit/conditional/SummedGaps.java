package org.gibbsblocks.core.ising.fit.conditional;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/** The gaps of one sample that are summed over, by site. */
public final class SummedGaps {
  static final SummedGaps NONE = new SummedGaps(0);

  private static final double BYTES_PER_MISSING = 250;

  private final @Nullable Gap[] bySite;

  private SummedGaps(int sites) {
    bySite = new Gap[sites];
  }

  public static double bytes(Cohort cohort) {
    double bytes = 0;
    for (byte[] states : cohort.samples()) {
      int missing = CountedSample.missing(states);
      bytes += missing == 0 ? 0 : 4.0 * states.length + BYTES_PER_MISSING * missing;
    }
    return bytes;
  }

  /** The gap that holds a site, unless the site is observed or its gap too large. */
  @Nullable Gap at(int site) {
    return site < bySite.length ? bySite[site] : null;
  }

  /** Sets the list to the gaps beside a site. False if one of them is too large. */
  boolean beside(Graph graph, byte[] states, int site, List<Gap> gaps) {
    gaps.clear();
    for (int k = 0; k < graph.degree(site); k++) {
      int neighbour = graph.neighbour(site, k);
      if (states[neighbour] == IsingModel.FREE) {
        Gap gap = at(neighbour);
        if (gap == null) {
          return false;
        }
        if (gap.sites().length == 1 || !holds(gaps, gap)) {
          gaps.add(gap);
        }
      }
    }
    return true;
  }

  /**
   * The gaps of each sample of each design in turn. Sizes are taken from the smallest up while the
   * time lasts, so what is left out depends on where values are missing and never on the values.
   *
   * @param solves how often a gap with a border of this length will be summed over
   */
  static List<SummedGaps> find(
      List<SiteStatistics> designs, double seconds, IntToDoubleFunction solves, Run run) {
    List<SummedGaps> all = new ArrayList<>();
    Map<Integer, List<Found>> bySize = new TreeMap<>();
    for (SiteStatistics design : designs) {
      for (CountedSample sample : design.samples()) {
        run.checkCancelled();
        byte[] states = sample.states();
        boolean none = seconds == 0 || CountedSample.isComplete(states);
        SummedGaps gaps = none ? NONE : new SummedGaps(states.length);
        all.add(gaps);
        for (int[] sites : none ? List.<int[]>of() : components(design.graph(), states)) {
          bySize
              .computeIfAbsent(sites.length, size -> new ArrayList<>())
              .add(new Found(design, sample, gaps, sites));
        }
      }
    }
    double left = seconds;
    for (List<Found> alike : bySize.values()) {
      List<Gap> built = new ArrayList<>();
      for (Found found : alike) {
        run.checkCancelled();
        Spins spins = found.design.spins();
        Gap gap = Gap.of(found.design.graph(), spins, found.sites, found.sample.states());
        built.add(gap);
        double work = solves.applyAsDouble(gap.border().length) * found.sample.count();
        left -= found.sites.length > 1 && work > 0 ? work * gap.seconds(spins) : 0;
        if (left < 0) {
          return all;
        }
      }
      for (int k = 0; k < built.size(); k++) {
        for (int site : built.get(k).sites()) {
          alike.get(k).gaps.bySite[site] = built.get(k);
        }
      }
    }
    return all;
  }

  private record Found(SiteStatistics design, CountedSample sample, SummedGaps gaps, int[] sites) {}

  private static boolean holds(List<Gap> gaps, Gap gap) {
    for (Gap other : gaps) {
      if (other.sites()[0] == gap.sites()[0]) {
        return true;
      }
    }
    return false;
  }

  private static List<int[]> components(Graph graph, byte[] states) {
    List<int[]> components = new ArrayList<>();
    BreadthFirstSearch search = new BreadthFirstSearch(graph);
    for (int root = 0; root < states.length; root++) {
      if (states[root] == IsingModel.FREE && !search.hasReached(root)) {
        int[] sites = search.from(root, (site, edge, next) -> states[next] == IsingModel.FREE);
        Arrays.sort(sites);
        components.add(sites);
      }
    }
    return components;
  }
}
