package org.gibbsblocks.core.sbm.internal.hierarchy;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.LogGamma;
import org.gibbsblocks.core.sbm.SideSizes;

/** One group for each block. No group is empty, and those of side 0 come first. */
public record BlockGroups(SideSizes shape, int[] labels) {
  /** From labels under the number of blocks, none of which serves on both sides. */
  static BlockGroups of(SideSizes blocks, int[] anyLabels) {
    int[] names = new int[anyLabels.length];
    Arrays.fill(names, -1);
    int[] counts = new int[2];
    for (int block = 0; block < anyLabels.length; block++) {
      if (names[anyLabels[block]] < 0) {
        names[anyLabels[block]] = counts[0] + counts[1];
        counts[blocks.sideOf(block)]++;
      }
    }
    int[] labels = Arrays.stream(anyLabels).map(label -> names[label]).toArray();
    return new BlockGroups(new SideSizes(counts[0], counts[1]), labels);
  }

  static BlockGroups apart(SideSizes blocks) {
    return new BlockGroups(blocks, IntStream.range(0, blocks.total()).toArray());
  }

  int count() {
    return shape.total();
  }

  int[] sizes() {
    int[] sizes = new int[count()];
    Arrays.stream(labels).forEach(label -> sizes[label]++);
    return sizes;
  }

  /** With a uniform prior for each side's proportions, and 1/(G(G + 1)) for its G groups. */
  double logPrior() {
    int[] sizes = sizes();
    double sum = Arrays.stream(sizes).mapToDouble(size -> LogGamma.rising(1, size)).sum();
    for (int side = 0; side < 2 && shape.on(side) > 0; side++) {
      int groups = shape.on(side);
      int blocks = Arrays.stream(sizes, shape.first(side), shape.first(side) + groups).sum();
      sum -= LogGamma.rising(groups, blocks) + Math.log(groups * (groups + 1.0));
    }
    return sum;
  }
}
