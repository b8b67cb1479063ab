package org.gibbsblocks.tables.chain;

import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.OptionalLong;
import org.gibbsblocks.core.chain.Terms;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.settings.Settings;

/** The first and last position of a chain. */
public record Extent(long first, long last) {
  public long length() {
    return last - first + 1;
  }

  public boolean contains(long position) {
    return position >= first && position <= last;
  }

  /** The end of a message about a position that is not in the chain. */
  public String outside(long position) {
    return String.format(
        Locale.ROOT,
        "position %d is outside the chain, which runs from %d to %d. Correct it, or change the"
            + " settings length and first-position.",
        position,
        first,
        last);
  }

  /** From the settings, or else the potentials' positions, or else those that were observed. */
  static Extent of(PotentialRows rows, LongSummaryStatistics observed, Settings settings) {
    OptionalLong length = settings.get(ChainSettings.LENGTH);
    OptionalLong first = settings.get(ChainSettings.FIRST_POSITION);
    boolean cyclic = settings.get(ChainSettings.CYCLIC);
    Extent extent;
    if (length.isPresent()) {
      extent = new Extent(first.orElse(1), first.orElse(1) + length.getAsLong() - 1);
    } else {
      Extent given = spanned(rows, observed, cyclic);
      long start = first.orElse(given.first);
      extent = new Extent(start, Math.max(start, given.last));
    }
    if (extent.length() > ChainSettings.MOST_POSITIONS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The chain would run from %d to %d, and may have at most 10^15 positions.",
              extent.first,
              extent.last));
    }
    extent.check(rows, cyclic);
    return extent;
  }

  private static Extent spanned(PotentialRows rows, LongSummaryStatistics observed, boolean ring) {
    LongSummaryStatistics given = new LongSummaryStatistics();
    long firstSingle = Long.MAX_VALUE;
    long reached = Long.MAX_VALUE;
    for (int i = 0; i < rows.count(); i++) {
      long position = rows.position(i);
      if (position != Terms.EVERYWHERE) {
        given.accept(position);
        reached = Math.min(reached, position - rows.lag(i));
        firstSingle = rows.lag(i) == 0 ? Math.min(firstSingle, position) : firstSingle;
      }
    }
    if (given.getCount() > 0) {
      // Pairs alone at the lowest position, as in a table of transitions, tell of those before it.
      boolean startsThere = ring || firstSingle == given.getMin();
      long first = startsThere ? given.getMin() : reached;
      // A starting law alone says where the chain begins, and not where it ends.
      return new Extent(
          first, first == given.getMax() ? Math.max(first, observed.getMax()) : given.getMax());
    }
    if (observed.getCount() > 0) {
      return new Extent(observed.getMin(), observed.getMax());
    }
    throw lengthNeeded();
  }

  static Refusal lengthNeeded() {
    return ChainSettings.LENGTH
        .about()
        .refusal("is needed, because no row of the potentials table has a Position.");
  }

  private void check(PotentialRows rows, boolean cyclic) {
    for (int i = 0; i < rows.count(); i++) {
      long position = rows.position(i);
      if (position == Terms.EVERYWHERE) {
        continue;
      }
      if (!contains(position)) {
        throw rows.positionRefusal(i, outside(position));
      }
      if (!cyclic && position - rows.lag(i) < first) {
        throw rows.positionRefusal(
            i,
            String.format(
                Locale.ROOT,
                "the Previous state would stand at position %d, outside the chain, which starts at"
                    + " %d. A pair has the Position of its later state. Correct the row, or set"
                    + " first-position or cyclic.",
                position - rows.lag(i),
                first));
      }
    }
  }
}
