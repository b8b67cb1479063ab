package org.gibbsblocks.core.ising.fit.conditional;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.fit.problem.SiteClasses;
import org.gibbsblocks.core.ising.fit.problem.SiteClasses.Representatives;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.run.Run;

/**
 * The observed sites of all samples, to be visited in parallel. One site stands for all that are
 * {@link AlikeSites alike}. They are cut into lanes by the problem alone, so that sums do not
 * depend on the threads.
 */
public final class ResponseSites {
  private static final int MOST_LANES = 8;
  private static final long LEAST_SITES_PER_LANE = 4096;
  private static final double MATRIX_ENTRIES_OF_ALL_LANES = 1e7;
  private static final int MOST_FIGURES_REMEMBERED = 1 << 18;

  /** What one lane does at each of its sites, which it may still find to be beside a large gap. */
  public interface Visitor {
    void visit(int cohort, SiteConditional conditional, int site, double count);
  }

  /** Some figures that follow from a site's law, value and label; none where it has none. */
  public interface Figures {
    double[] of(SiteConditional conditional, int site);
  }

  private record Entry(
      int cohort, CountedSample sample, SummedGaps gaps, Optional<SiteClasses> classes) {
    Entry by(Optional<SiteClasses> others) {
      return new Entry(cohort, sample, gaps, others);
    }

    Representatives sites() {
      return Representatives.of(sample.states().length, classes);
    }

    int size() {
      return sites().count();
    }
  }

  private final List<SiteStatistics> designs;
  private final List<Entry> entries;
  private final Map<Integer, List<Entry>> byCohort;

  private ResponseSites(List<SiteStatistics> designs, List<Entry> entries) {
    this.designs = designs;
    this.entries = entries;
    byCohort = entries.stream().collect(Collectors.groupingBy(Entry::cohort));
  }

  /** Sums over as many gaps as {@link SummedGaps#find} affords. */
  public static ResponseSites of(
      List<SiteStatistics> designs, double seconds, IntToDoubleFunction solves, Run run) {
    return of(designs, (cohort, site) -> 0, seconds, solves, run);
  }

  /** The same for visitors that tell sites apart by a label, which goes by cohort and site. */
  public static ResponseSites of(
      List<SiteStatistics> designs,
      IntBinaryOperator labels,
      double seconds,
      IntToDoubleFunction solves,
      Run run) {
    Iterator<SummedGaps> gaps = SummedGaps.find(designs, seconds, solves, run).iterator();
    List<Entry> entries = new ArrayList<>();
    for (int index = 0; index < designs.size(); index++) {
      int cohort = index;
      SiteStatistics design = designs.get(cohort);
      for (CountedSample sample : design.samples()) {
        run.checkCancelled();
        Optional<SiteClasses> classes =
            new AlikeSites(design, sample.states())
                .byLaw(site -> labels.applyAsInt(cohort, site), run);
        entries.add(new Entry(cohort, sample, gaps.next(), classes));
      }
    }
    return new ResponseSites(designs, entries);
  }

  /** Leaves out the sites that have a missing neighbour. */
  public static ResponseSites withKnownNeighbours(
      List<SiteStatistics> designs, IntBinaryOperator labels, Run run) {
    return of(designs, labels, 0, border -> 0, run);
  }

  /** The same sites, for visitors that also turn to those whose laws depend on a site. */
  public ResponseSites withDependents(Run run) {
    List<Entry> finer = new ArrayList<>();
    for (Entry entry : entries) {
      run.checkCancelled();
      AlikeSites alike = new AlikeSites(designs.get(entry.cohort), entry.sample.states());
      finer.add(entry.by(entry.classes.flatMap(byLaw -> alike.byLawsAround(byLaw, run))));
    }
    return new ResponseSites(designs, finer);
  }

  public List<SiteStatistics> designs() {
    return designs;
  }

  /** The lanes' visitors, in order. Each may hold a square matrix of this side. */
  public <V extends Visitor> List<V> visit(
      double[] parameters, int side, Supplier<V> visitor, Run run) {
    long sites = entries.stream().mapToLong(Entry::size).sum();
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

  /** Visits every site of one cohort's samples in turn, and gives each one's count when it ends. */
  public void visitInTurn(
      int cohort, double[] parameters, Visitor visitor, LongConsumer end, Run run) {
    for (Entry entry : byCohort.getOrDefault(cohort, List.of())) {
      Entry whole = entry.by(Optional.empty());
      visit(whole, 0, whole.size(), parameters, visitor, run.quiet());
      end.accept(entry.sample.count());
    }
  }

  /** The same for figures, which are worked out once for sites that are alike. */
  public void figuresInTurn(
      int cohort,
      double[] parameters,
      Figures figures,
      ObjIntConsumer<double[]> sink,
      LongConsumer end,
      Run run) {
    for (Entry entry : byCohort.getOrDefault(cohort, List.of())) {
      SiteConditional conditional = conditional(entry, parameters, run.quiet());
      Optional<SiteClasses> classes = entry.classes;
      List<double[]> known = new ArrayList<>();
      int room = MOST_FIGURES_REMEMBERED;
      for (int site = 0; site < entry.sample.states().length; site++) {
        if (site % 64 == 0) {
          run.checkCancelled();
        }
        int own = classes.isPresent() ? classes.get().of(site) : Integer.MAX_VALUE;
        double[] found =
            own < known.size()
                ? known.get(own)
                : conditional.isResponse(site) ? figures.of(conditional, site) : new double[0];
        if (own == known.size() && room > 0) {
          known.add(found);
          room -= found.length + 1;
        }
        if (found.length > 0) {
          sink.accept(found, site);
        }
      }
      end.accept(entry.sample.count());
    }
  }

  private void visit(long from, long to, double[] parameters, Visitor visitor, Run run) {
    long start = 0;
    for (Entry entry : entries) {
      long first = Math.max(0, from - start);
      long end = Math.min(entry.size(), to - start);
      if (first < end) {
        visit(entry, (int) first, (int) end, parameters, visitor, run);
      }
      start += entry.size();
    }
  }

  private void visit(
      Entry entry, int first, int end, double[] parameters, Visitor visitor, Run run) {
    SiteConditional conditional = conditional(entry, parameters, run);
    Representatives sites = entry.sites();
    for (int k = first; k < end; k++) {
      if (k % 64 == 0) {
        run.checkCancelled();
      }
      int site = sites.site(k);
      if (conditional.isResponse(site)) {
        visitor.visit(
            entry.cohort, conditional, site, (double) sites.size(k) * entry.sample.count());
      }
    }
  }

  private SiteConditional conditional(Entry entry, double[] parameters, Run run) {
    return new SiteConditional(
        designs.get(entry.cohort), entry.sample.states(), entry.gaps, parameters, run);
  }
}
