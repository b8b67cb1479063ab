package org.gibbsblocks.tables.chainnormaliser;

import java.util.Locale;
import org.gibbsblocks.core.chain.GibbsChain;
import org.gibbsblocks.core.chain.Positions;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.node.Job;

/** The positions that the marginals have, and those among them that the transitions have. */
record Reported(Positions marginals, Positions transitions) {
  private static final int USUAL_ROWS = 1_000_000;

  static Reported of(ChainTable table, Job job) {
    GibbsChain chain = table.chain();
    int states = chain.states();
    PositionList list = PositionList.parse(job.get(ChainNormaliserNode.POSITIONS));
    if (!list.isEmpty()) {
      Positions listed = list.within(table.extent(), (long) states * states);
      return new Reported(listed, listed);
    }
    Positions marginals = Positions.ends(chain.first(), chain.last(), USUAL_ROWS / states);
    // One state would let the transitions reach a position further than the marginals.
    Positions transitions =
        states == 1
            ? marginals
            : Positions.ends(chain.firstTransition(), chain.last(), USUAL_ROWS / states / states);
    if (transitions.size() <= chain.last() - chain.firstTransition()) {
      job.warn(
          String.format(
              Locale.ROOT,
              "To stay within a million rows a table, the marginals have %s and the transitions %s."
                  + " The setting positions chooses others.",
              describe(marginals, chain),
              describe(transitions, chain)));
    }
    return new Reported(marginals, transitions);
  }

  private static String describe(Positions positions, GibbsChain chain) {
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
