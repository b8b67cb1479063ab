package org.gibbsblocks.tables.chain;

import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.GibbsChain;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.KeyIndex;
import org.gibbsblocks.tables.node.Job;

/** The chain that a potentials table and the settings describe, with the names of its states. */
public record ChainTable(GibbsChain chain, KeyIndex states) {
  /** Reads a chain. The {@code observed} positions are its extent where nothing else gives one. */
  public static ChainTable read(Job job, LongSummaryStatistics observed, Run run) {
    PotentialColumns columns = PotentialColumns.of(job.headers(), job.settings());
    PotentialRows rows = new PotentialRows(columns, job.input(ChainSettings.POTENTIALS), run);
    Extent extent = Extent.of(rows, observed, job.settings());
    if (extent.length() == 1
        && job.get(ChainSettings.LENGTH).isEmpty()
        && IntStream.range(0, rows.count()).anyMatch(row -> rows.lag(row) > 0)) {
      job.warn("The chain has one position, as no other is given. Set length for a longer one.");
    }
    GibbsChain chain =
        new GibbsChain(
            rows.states().size(),
            extent.first(),
            extent.length(),
            job.get(ChainSettings.CYCLIC),
            rows.terms(run));
    chain
        .terms()
        .firstPartialLaw(chain.states())
        .ifPresent(
            position ->
                job.warn(
                    "The states that are not listed at position "
                        + position
                        + " keep the weight 1. To rule them out, list them with 0."));
    return new ChainTable(chain, rows.states());
  }

  public Extent extent() {
    return new Extent(chain.first(), chain.last());
  }

  public String name(int state) {
    return states.keys().get(state);
  }
}
