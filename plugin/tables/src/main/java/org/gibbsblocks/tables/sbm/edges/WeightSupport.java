package org.gibbsblocks.tables.sbm.edges;

import java.util.function.DoublePredicate;
import org.gibbsblocks.core.sbm.law.EdgeLaw.Support;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.EdgeTable;

/** What kind of numbers a list's weights are. Self-loops and missing weights do not count. */
record WeightSupport(EdgeList list, EdgeTable table) {
  /** The narrowest support that holds every weight. */
  Support narrowest() {
    if (first(weight -> weight != 0 && weight != 1) < 0) {
      return Support.BINARY;
    }
    return first(WeightSupport::isNoCount) < 0 ? Support.COUNTS : Support.REALS;
  }

  void require(Support support) {
    if (!table.hasWeights()) {
      return;
    }
    int line = support == Support.COUNTS ? first(WeightSupport::isNoCount) : -1;
    if (line >= 0) {
      throw table.refusal(
          list.rows[line],
          Names.quote(Numbers.format(list.weights[line]))
              + " is not a count: the poisson law and degree correction need whole numbers from"
              + " 0. Correct it, or choose another law.");
    }
    if (list.edgeLines() > 1 && isAllMissing()) {
      throw table.refusal(
          list.rows[0],
          "every weight is missing, which leaves all of these pairs out. Fill in the column or"
              + " remove it.");
    }
  }

  long selfLoops() {
    long count = 0;
    for (int line = 0; line < list.edgeLines(); line++) {
      count += isLoop(line) && Math.abs(list.weights[line]) > 0 ? 1 : 0;
    }
    return count;
  }

  private boolean isAllMissing() {
    for (int line = 0; line < list.edgeLines(); line++) {
      if (!Double.isNaN(list.weights[line])) {
        return false;
      }
    }
    return true;
  }

  private static boolean isNoCount(double weight) {
    return weight < 0 || !Numbers.isWhole(weight);
  }

  private boolean isLoop(int line) {
    return list.sources[line] == list.targets[line];
  }

  private int first(DoublePredicate test) {
    for (int line = 0; line < list.edgeLines(); line++) {
      double weight = list.weights[line];
      if (!Double.isNaN(weight) && !isLoop(line) && test.test(weight)) {
        return line;
      }
    }
    return -1;
  }
}
