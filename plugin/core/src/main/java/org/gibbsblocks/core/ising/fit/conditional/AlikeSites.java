package org.gibbsblocks.core.ising.fit.conditional;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import org.gibbsblocks.core.ising.fit.problem.SiteClasses;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * Which observed sites of a sample have the same {@link SiteConditional}. A gap carries dependence
 * further than a neighbour, so a site in or beside one is like no other as a neighbour.
 */
record AlikeSites(SiteStatistics design, byte[] states) {
  /** By their own law, value and label. */
  Optional<SiteClasses> byLaw(IntUnaryOperator labels, Run run) {
    IntToLongFunction own =
        site ->
            ((long) labels.applyAsInt(site) << Integer.SIZE)
                + 2L * (states[site] + 1)
                + (design.isResponse(states, site) ? 1 : 0);
    IntUnaryOperator shown = site -> states[site] == IsingModel.FREE ? ~site : states[site];
    return SiteClasses.of(design, own, shown, run);
  }

  /** By those of their neighbours too. */
  Optional<SiteClasses> byLawsAround(SiteClasses byLaw, Run run) {
    BitSet nearGap = new BitSet();
    Graph graph = design.graph();
    for (int site = 0; site < states.length; site++) {
      for (int k = 0; states[site] == IsingModel.FREE && k < graph.degree(site); k++) {
        nearGap.set(site);
        nearGap.set(graph.neighbour(site, k));
      }
    }
    return SiteClasses.of(
        design, byLaw::of, site -> nearGap.get(site) ? ~site : byLaw.of(site), run);
  }
}
