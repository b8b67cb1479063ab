package org.gibbsblocks.core.ising.fit.conditional;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.run.Run;

/**
 * The observed sites of all samples, to be visited in parallel. They are cut into lanes by the
 * problem alone, so that sums do not depend on the threads.
 */
public final class ResponseSites {
  private static final int MOST_LANES = 8;
  private static final long LEAST_SITES_PER_LANE = 4096;
  private static final double MATRIX_ENTRIES_OF_ALL_LANES = 1e7;

  /** What one lane does at each of its sites, which it may still find to be beside a large gap. */
  public interface Visitor {
    void visit(int cohort, SiteConditional conditional, int site, long count);
  }

  private record Entry(int cohort, CountedSample sample, SummedGaps gaps, long start) {}

  private final List<SiteStatistics> designs;
  private final List<List<Entry>> entries = new ArrayList<>();
  private long sites;

  private ResponseSites(List<SiteStatistics> designs, List<SummedGaps> gaps) {
    this.designs = designs;
    Iterator<SummedGaps> next = gaps.iterator();
    for (int cohort = 0; cohort < designs.size(); cohort++) {
      entries.add(new ArrayList<>());
      for (CountedSample sample : designs.get(cohort).samples()) {
        entries.get(cohort).add(new Entry(cohort, sample, next.next(), sites));
        sites += sample.states().length;
      }
    }
  }

  /** Sums over as many gaps as {@link SummedGaps#find} affords. */
  public static ResponseSites of(
      List<SiteStatistics> designs, double seconds, IntToDoubleFunction solves, Run run) {
    return new ResponseSites(designs, SummedGaps.find(designs, seconds, solves, run));
  }

  /** Leaves out the sites that have a missing neighbour. */
  public static ResponseSites withKnownNeighbours(List<SiteStatistics> designs, Run run) {
    return of(designs, 0, border -> 0, run);
  }

  public List<SiteStatistics> designs() {
    return designs;
  }

  /** The lanes' visitors, in order. Each may hold a square matrix of this side. */
  public <V extends Visitor> List<V> visit(
      double[] parameters, int side, Supplier<V> visitor, Run run) {
    double affordable = Math.min(MOST_LANES, MATRIX_ENTRIES_OF_ALL_LANES / ((double) side * side));
    int lanes = (int) Math.max(1, Math.min(affordable, (double) sites / LEAST_SITES_PER_LANE));
    List<V> visitors = Stream.generate(visitor).limit(lanes).toList();
    run.parallel(
        lanes,
        lane ->
            visit(
                sites * lane / lanes,
                sites * (lane + 1) / lanes,
                parameters,
                visitors.get(lane),
                run.quiet()));
    return visitors;
  }

  /** Visits one cohort's samples on this thread, and gives each one's count when it ends. */
  public void visitInTurn(
      int cohort, double[] parameters, Visitor visitor, LongConsumer end, Run run) {
    for (Entry entry : entries.get(cohort)) {
      visit(entry, 0, entry.sample.states().length, parameters, visitor, run.quiet());
      end.accept(entry.sample.count());
    }
  }

  private void visit(long from, long to, double[] parameters, Visitor visitor, Run run) {
    for (List<Entry> cohort : entries) {
      for (Entry entry : cohort) {
        long first = Math.max(0, from - entry.start);
        long end = Math.min(entry.sample.states().length, to - entry.start);
        if (first < end) {
          visit(entry, (int) first, (int) end, parameters, visitor, run);
        }
      }
    }
  }

  private void visit(
      Entry entry, int first, int end, double[] parameters, Visitor visitor, Run run) {
    byte[] states = entry.sample.states();
    SiteStatistics design = designs.get(entry.cohort);
    SiteConditional conditional = new SiteConditional(design, states, entry.gaps, parameters, run);
    for (int site = first; site < end; site++) {
      if (site % 64 == 0) {
        run.checkCancelled();
      }
      if (design.isResponse(states, site)) {
        visitor.visit(entry.cohort, conditional, site, entry.sample.count());
      }
    }
  }
}
