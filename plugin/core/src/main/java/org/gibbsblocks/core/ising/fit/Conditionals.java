package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/** The law of each site of a cohort's samples given every other observed value. */
final class Conditionals {
  private final Design design;
  private final double[] parameters;
  private final Map<byte[], Gaps> gaps = new TreeMap<>(Arrays::compare);

  /** Gaps are summed over as far as this time allows. */
  Conditionals(Cohort cohort, double[] parameters, double seconds, Run run) {
    this.parameters = parameters;
    design =
        run.withClaim(
            Design.bytes(cohort) + Gaps.bytes(cohort),
            "Working out the conditional probabilities",
            "Use fewer sites or samples.",
            () -> Design.of(cohort));
    int states = design.spins().states();
    List<Gaps> found = Gaps.find(List.of(design), seconds, border -> 1.0 + states * border, run);
    for (int k = 0; k < found.size(); k++) {
      gaps.put(design.samples().get(k).states(), found.get(k));
    }
  }

  SiteLaws of(byte[] states, Run run) {
    int count = design.spins().states();
    Gaps own = gaps.getOrDefault(states, Gaps.NONE);
    SiteConditional conditional = new SiteConditional(design, states, own, parameters, run.quiet());
    double[] laws = new double[Math.multiplyExact(states.length, count)];
    Arrays.fill(laws, Double.NaN);
    for (int site = 0; site < states.length; site++) {
      if (site % 64 == 0) {
        run.checkCancelled();
      }
      Gap gap = own.at(site);
      if (states[site] != IsingModel.FREE && !conditional.isResponse(site)) {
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
