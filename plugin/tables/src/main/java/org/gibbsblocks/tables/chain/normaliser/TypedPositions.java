package org.gibbsblocks.tables.chain.normaliser;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.chain.ChainExtent;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.data.Names;

/** The setting positions, as it was typed: nothing, "all", or positions and ranges. */
record TypedPositions(boolean all, List<ChainExtent> ranges) {
  // No leading zero, so that 1,000 is not read as the positions 1 and 0.
  private static final String NUMBER = "(-?(?:0|[1-9]\\d{0,17})(?:\\.\\d{1,17})?(?:e\\+?\\d\\d?)?)";
  private static final Pattern ITEM =
      Pattern.compile(NUMBER + "(?:\\s*+(?:-|–|:|\\.\\.|to)\\s*+" + NUMBER + ")?(?:[\\s,;]++|$)");

  static TypedPositions parse(String typed) {
    String text = typed.toLowerCase(Locale.ROOT);
    if (text.equals("all") || text.equals("auto")) {
      return new TypedPositions(text.equals("all"), List.of());
    }
    List<ChainExtent> ranges = new ArrayList<>();
    Matcher item = ITEM.matcher(text);
    for (int start = 0; start < text.length(); start = item.end()) {
      if (!item.region(start, text.length()).lookingAt()) {
        throw malformed(typed);
      }
      long from = position(item.group(1), typed);
      long to = item.group(2) == null ? from : position(item.group(2), typed);
      if (to < from) {
        throw malformed(typed);
      }
      ranges.add(new ChainExtent(from, to));
    }
    ranges.sort(Comparator.comparingLong(ChainExtent::first));
    return new TypedPositions(false, ranges);
  }

  private static long position(String number, String typed) {
    BigDecimal value = new BigDecimal(number);
    boolean whole = value.stripTrailingZeros().scale() <= 0;
    if (!whole || value.abs().doubleValue() > 2.0 * ChainSettings.MOST_POSITIONS) {
      throw malformed(typed);
    }
    return value.longValueExact();
  }

  private static Refusal malformed(String typed) {
    return refusal(
        "must list whole numbers and rising ranges, such as 1-10, 500, 1e9, without thousands"
            + " separators, not "
            + Names.quote(typed)
            + ".");
  }

  private static Refusal refusal(String problem) {
    return ChainNormaliserNode.POSITIONS.about().refusal(problem);
  }

  boolean isEmpty() {
    return !all && ranges.isEmpty();
  }

  /** The listed positions, each of which makes so many rows of output. */
  PositionSet within(ChainExtent chain, long rowsEach) {
    PositionSet.Builder positions = new PositionSet.Builder();
    double rows = 0;
    for (ChainExtent range : all ? List.of(chain) : ranges) {
      for (long end : List.of(range.first(), range.last())) {
        if (!chain.contains(end)) {
          throw refusal("does not fit: " + chain.outside(end));
        }
      }
      rows += (double) range.length() * rowsEach;
      if (rows > PositionSet.MOST) {
        throw refusal("asks for more than a billion rows of output. List fewer positions.");
      }
      positions.add(range.first(), range.last());
    }
    return positions.build();
  }
}
