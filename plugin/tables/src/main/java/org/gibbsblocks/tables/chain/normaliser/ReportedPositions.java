package org.gibbsblocks.tables.chain.normaliser;

import java.util.Locale;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.node.Job;

/** The positions that the marginals have, and those among them that the transitions have. */
record ReportedPositions(PositionSet marginals, PositionSet transitions) {
  private static final int USUAL_ROWS = 1_000_000;

  static ReportedPositions of(ChainTable table, Job job) {
    GibbsChain chain = table.chain();
    int states = chain.states();
    TypedPositions list = TypedPositions.parse(job.get(ChainNormaliserNode.POSITIONS));
    if (!list.isEmpty()) {
      PositionSet listed = list.within(table.extent(), (long) states * states);
      return new ReportedPositions(listed, listed);
    }
    PositionSet marginals = PositionSet.ends(chain.first(), chain.last(), USUAL_ROWS / states);
    // One state would let the transitions reach a position further than the marginals.
    PositionSet transitions =
        states == 1
            ? marginals
            : PositionSet.ends(chain.firstTransition(), chain.last(), USUAL_ROWS / states / states);
    if (transitions.size() <= chain.last() - chain.firstTransition()) {
      job.warn(
          String.format(
              Locale.ROOT,
              "To stay within a million rows a table, the marginals have %s and the transitions %s."
                  + " The setting positions chooses others.",
              describe(marginals, chain),
              describe(transitions, chain)));
    }
    return new ReportedPositions(marginals, transitions);
  }

  private static String describe(PositionSet positions, GibbsChain chain) {
    int size = positions.size();
    if (size == 0 || size == chain.length()) {
      return size == 0 ? "no position" : "every position";
    }
    return size == 1
        ? "only the first position"
        : String.format(
            Locale.ROOT, "the first %,d and last %,d positions", size - size / 2, size / 2);
  }
}
