package org.gibbsblocks.core.ising.fit.conditional;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.SiteLaws;
import org.gibbsblocks.core.ising.fit.problem.SiteClasses;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/** The law of each site of a cohort's samples given every other observed value. */
public final class ConditionalLaws {
  /** A gap with a longer border takes longer than it reckons, as each visit reads all of it. */
  private static final double USUAL_BORDER = 30;

  private final SiteStatistics design;
  private final double[] parameters;
  private final Map<byte[], SummedGaps> gaps = new TreeMap<>(Arrays::compare);

  /** Gaps are summed over as far as this time allows. */
  public ConditionalLaws(Cohort cohort, double[] parameters, double seconds, Run run) {
    this.parameters = parameters;
    design =
        run.withClaim(
            SiteStatistics.bytes(cohort) + SummedGaps.bytes(cohort),
            "Working out the conditional probabilities",
            "Use fewer sites or samples.",
            () -> SiteStatistics.of(cohort));
    int states = design.spins().states();
    List<SummedGaps> found =
        SummedGaps.find(
            List.of(design),
            seconds,
            border -> (1.0 + states * border) * Math.max(1, border / USUAL_BORDER),
            run);
    for (int k = 0; k < found.size(); k++) {
      gaps.put(design.samples().get(k).states(), found.get(k));
    }
  }

  public SiteLaws of(byte[] states, Run run) {
    int count = design.spins().states();
    SummedGaps own = gaps.getOrDefault(states, SummedGaps.NONE);
    SiteConditional conditional = new SiteConditional(design, states, own, parameters, run.quiet());
    double[] laws = new double[Math.multiplyExact(states.length, count)];
    Arrays.fill(laws, Double.NaN);
    Optional<SiteClasses> classes = new AlikeSites(design, states).byLaw(site -> 0, run);
    for (int site = 0; site < states.length; site++) {
      if (site % 64 == 0) {
        run.checkCancelled();
      }
      Gap gap = own.at(site);
      int first = classes.isPresent() ? classes.get().firstLike(site) : site;
      if (states[site] != IsingModel.FREE && first < site) {
        for (int state = 0; state < count; state++) {
          laws[site * count + state] = laws[first * count + state];
        }
      } else if (states[site] != IsingModel.FREE && !conditional.isResponse(site)) {
        Arrays.fill(laws, site * count, (site + 1) * count, 0);
        laws[site * count + states[site]] = 1;
      } else if (states[site] != IsingModel.FREE && conditional.moveTo(site)) {
        for (int state = 0; state < count; state++) {
          laws[site * count + state] = conditional.probability(state);
        }
      } else if (gap != null && gap.sites()[0] == site) {
        Marginals marginals = conditional.marginals(gap);
        for (int k = 0; k < gap.sites().length; k++) {
          System.arraycopy(
              marginals.probabilities(), k * count, laws, gap.sites()[k] * count, count);
        }
      }
    }
    return new SiteLaws(count, laws);
  }
}
