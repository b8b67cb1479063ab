package org.gibbsblocks.tables.chain.normaliser;

import java.util.Comparator;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Panel;

/** The least probable sequences, by a score that lets long and short ones be compared. */
final class UnusualSequences {
  private static final int MOST_SHOWN = 100;

  private record Score(int index, String name, double value) {}

  private final NavigableSet<Score> lowest =
      new TreeSet<>(Comparator.comparingDouble(Score::value).thenComparingInt(Score::index));
  private int count;
  private int impossible;

  void add(String name, double logProbability, int observedPositions) {
    impossible += logProbability == Double.NEGATIVE_INFINITY ? 1 : 0;
    lowest.add(new Score(count++, name, logProbability / observedPositions));
    if (lowest.size() > MOST_SHOWN) {
      lowest.pollLast();
    }
  }

  Optional<Panel> panel() {
    if (count == 0) {
      return Optional.empty();
    }
    String which =
        count > MOST_SHOWN
            ? String.format(Locale.ROOT, "The %d least probable of %,d.", MOST_SHOWN, count)
            : "The least probable on top.";
    String forbidden =
        impossible == 0
            ? ""
            : String.format(Locale.ROOT, " Impossible under this chain: %,d.", impossible);
    return Optional.of(
        new Intervals(
            "Unusual sequences",
            which + forbidden,
            "Log probability per observed position",
            lowest.stream().map(UnusualSequences::estimate).toList()));
  }

  private static Intervals.Estimate estimate(Score score) {
    String remark = score.value() == Double.NEGATIVE_INFINITY ? " (impossible)" : "";
    return new Intervals.Estimate(score.name() + remark, score.value(), Double.NaN, Double.NaN);
  }
}
