package org.gibbsblocks.tables.chain;

import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalLong;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/** The first and last position of a chain. */
public record ChainExtent(long first, long last) {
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

  /**
   * Where sequences were observed; nowhere if {@code last} is below {@code first}.
   *
   * @param movable whether the table has no Position column, and so starts where the chain does
   * @param named whether it stays all the same, where the names of its columns fit the chain
   */
  public record Observed(long first, long last, boolean movable, boolean named) {
    public static final Observed NOWHERE =
        new Observed(Long.MAX_VALUE, Long.MIN_VALUE, false, false);

    /** What to add to the observed positions. */
    public long shiftInto(ChainExtent chain) {
      boolean stays = !movable || (named && chain.contains(first) && chain.contains(last));
      return stays ? 0 : chain.first - first;
    }

    private long lastFrom(long start) {
      return movable && first <= last ? start + last - first : last;
    }
  }

  /** The settings first-position, length and cyclic. */
  record Stated(OptionalLong first, OptionalLong length, boolean cyclic) {
    static final Stated NOTHING = new Stated(OptionalLong.empty(), OptionalLong.empty(), false);
  }

  /** The columns in which a learnt chain remembers those settings. */
  public record Columns(Field first, Field length, Field cyclic) {
    public static final List<Column> WRITTEN =
        List.of(
            Column.longInteger("First position"),
            Column.longInteger("Length"),
            Column.flag("Cyclic"));

    static Optional<Columns> of(ColumnRoles roles) {
      List<Field> fields =
          WRITTEN.stream().flatMap(column -> roles.header().find(column.name()).stream()).toList();
      if (fields.size() < WRITTEN.size()) {
        return Optional.empty();
      }
      fields.forEach(field -> roles.assign("Extent", field));
      return Optional.of(new Columns(fields.get(0), fields.get(1), fields.get(2)));
    }

    /** Rows that were added by hand may leave them empty. */
    Stated read(Row row, Stated soFar) {
      if (length.isMissing(row)) {
        return soFar;
      }
      long most = ChainSettings.MOST_POSITIONS;
      Stated stated =
          new Stated(
              OptionalLong.of(first.whole(row, -most, most)),
              OptionalLong.of(length.whole(row, 1, most)),
              Booleans.amount(cyclic.cell(row)) == 1);
      if (!soFar.equals(Stated.NOTHING) && !soFar.equals(stated)) {
        throw length.refusal(row, "the rows above describe another chain. Keep one of the two.");
      }
      return stated;
    }
  }

  /** From the settings, or else the potentials table, or else the positions that were observed. */
  static ChainExtent of(PotentialRows rows, Observed observed, boolean cyclic, Settings settings) {
    Stated stated = rows.statedExtent();
    OptionalLong length = settings.get(ChainSettings.LENGTH);
    OptionalLong first = settings.get(ChainSettings.FIRST_POSITION);
    ChainExtent extent;
    if (length.isPresent() || stated.length.isPresent()) {
      long start = first.orElse(stated.first.orElse(1));
      long last = start + length.orElse(stated.length.orElse(0)) - 1;
      // A longer Markov chain has the same law at the positions that it had.
      boolean grows = length.isEmpty() && !cyclic && ScaleGuess.byName(rows, settings).isMarkov();
      extent = new ChainExtent(start, grows ? Math.max(last, observed.lastFrom(start)) : last);
    } else {
      ChainExtent given = spanned(rows, observed, first, cyclic);
      long start = first.orElse(given.first);
      extent = new ChainExtent(start, Math.max(start, given.last));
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

  private static ChainExtent spanned(
      PotentialRows rows, Observed observed, OptionalLong start, boolean ring) {
    LongSummaryStatistics given = new LongSummaryStatistics();
    long firstSingle = Long.MAX_VALUE;
    long reached = Long.MAX_VALUE;
    int order = 1;
    for (int i = 0; i < rows.count(); i++) {
      long position = rows.position(i);
      if (position != ChainTerms.EVERYWHERE) {
        given.accept(position);
        reached = Math.min(reached, position - rows.reach(i));
        firstSingle = rows.reach(i) == 0 ? Math.min(firstSingle, position) : firstSingle;
      } else {
        order = Math.max(order, rows.reach(i));
      }
    }
    if (given.getCount() > 0) {
      // Pairs alone at the lowest position, as in a table of transitions, tell of those before it.
      boolean startsThere = ring || firstSingle == given.getMin();
      long first = startsThere ? given.getMin() : reached;
      // A starting law alone says where the chain begins, and not where it ends.
      boolean onlyStart = given.getMax() - first < order;
      return new ChainExtent(
          first, Math.max(given.getMax(), onlyStart ? observed.lastFrom(first) : first));
    }
    if (observed.first <= observed.last) {
      return new ChainExtent(observed.first, observed.lastFrom(start.orElse(observed.first)));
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
      if (position == ChainTerms.EVERYWHERE) {
        continue;
      }
      if (!contains(position)) {
        throw rows.positionRefusal(i, outside(position));
      }
      if (!cyclic && position - rows.reach(i) < first) {
        throw rows.positionRefusal(
            i,
            String.format(
                Locale.ROOT,
                "the Previous state would stand at position %d, outside the chain, which starts at"
                    + " %d. A pair has the Position of its later state. Correct the row, or set"
                    + " first-position or cyclic.",
                position - rows.reach(i),
                first));
      }
    }
  }
}
