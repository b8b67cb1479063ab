package org.gibbsblocks.core.sbm.internal.exposure;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * One block's nodes, gathered by their propensity into bins a quarter of a doubling wide. A sum of
 * a smooth function of the rate over two blocks' pairs then costs the product of their bins; that
 * of 1 - exp(-rate) is off by under 0.2%.
 *
 * @param nodes the memberships in each bin
 * @param propensities their mean propensity, which is above 0
 */
public record PropensityBins(double[] nodes, double[] propensities) {
  private static final double BINS_A_DOUBLING = 4;

  /** A bin with fewer nodes than this joins the next, or vague memberships would fill them all. */
  private static final double FEWEST_NODES = 1e-3;

  /** The bins of every block, by the propensities at one end of the pairs. */
  public static List<PropensityBins> of(Memberships known, int blocks, double[] propensities) {
    double least = Arrays.stream(propensities).filter(value -> value > 0).min().orElse(1);
    IntUnaryOperator binOf =
        node ->
            (int)
                (BINS_A_DOUBLING * Math.log(Math.max(1, propensities[node] / least)) / Math.log(2));
    int bins = IntStream.range(0, propensities.length).map(binOf).max().orElse(0) + 1;
    double[][] counts = new double[bins][blocks];
    double[][] sums = new double[bins][blocks];
    for (int node = 0; node < propensities.length; node++) {
      int bin = binOf.applyAsInt(node);
      for (int entry = known.starts()[node];
          entry < known.starts()[node + 1] && propensities[node] > 0;
          entry++) {
        counts[bin][known.blocks()[entry]] += known.shares()[entry];
        sums[bin][known.blocks()[entry]] += known.shares()[entry] * propensities[node];
      }
    }
    return IntStream.range(0, blocks).mapToObj(block -> ofBlock(counts, sums, block)).toList();
  }

  private static PropensityBins ofBlock(double[][] counts, double[][] sums, int block) {
    DoubleStream.Builder nodes = DoubleStream.builder();
    DoubleStream.Builder means = DoubleStream.builder();
    double count = 0;
    double sum = 0;
    for (int bin = counts.length - 1; bin >= 0; bin--) {
      count += counts[bin][block];
      sum += sums[bin][block];
      if (count >= FEWEST_NODES) {
        nodes.add(count);
        means.add(sum / count);
        count = 0;
        sum = 0;
      }
    }
    return new PropensityBins(nodes.build().toArray(), means.build().toArray());
  }

  public int size() {
    return nodes.length;
  }

  /** The block's total propensity. */
  public double mass() {
    return ArrayAlgebra.dot(nodes, propensities);
  }
}
