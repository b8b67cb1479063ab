package org.gibbsblocks.core.sbm.internal.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.LogGamma;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.sbm.Network;

/**
 * What degree correction pays for its propensities. A fit takes them from the degrees, as if those
 * were known beforehand. So the degrees' probability under the fit is replaced by that under a
 * prior with the propensities integrated out (Peixoto 2017), which costs one pass over the nodes.
 */
final class DegreeEvidence {
  private static final int CLASSES_AN_OCTAVE = 3;
  private static final double LEAST_LOG_SHAPE = -4;
  private static final double MOST_LOG_SHAPE = 12;

  /** The variance of clearly uneven degrees, over their mean. */
  private static final double UNEVEN = 2;

  private DegreeEvidence() {}

  /** The change in the log-probability, from each node's degree by direction. */
  static double of(Network network, double[][] degrees) {
    double[] out = degrees[0];
    int sources = network.nodes().sources();
    return switch (network.kind()) {
      case UNDIRECTED -> change(out, List.of());
      case DIRECTED -> change(out, List.of()) + change(degrees[1], List.of(out));
      case BIPARTITE ->
          change(Arrays.copyOf(out, sources), List.of())
              + change(Arrays.copyOfRange(out, sources, out.length), List.of());
    };
  }

  /**
   * The prior is a mix of gamma propensities, of those that follow {@code known} degrees, and of
   * any law.
   */
  private static double change(double[] degrees, List<double[]> known) {
    double total = Arrays.stream(degrees).sum();
    if (total == 0) {
      return 0;
    }
    double logCoefficient =
        LogGamma.rising(1, total) - Arrays.stream(degrees).map(k -> LogGamma.rising(1, k)).sum();
    DoubleStream.Builder logs = DoubleStream.builder();
    // A histogram could also reward degrees that are more even than chance, which no propensities
    // do.
    double mean = total / degrees.length;
    boolean uneven = ArrayAlgebra.dot(degrees, degrees) / total - mean > UNEVEN;
    logs.add(uneven ? logOfClasses(degrees) - logCoefficient : Double.NEGATIVE_INFINITY);
    logs.add(logOfGamma(degrees, total, node -> 1));
    for (double[] other : known) {

      logs.add(logOfGamma(degrees, total, node -> (other[node] + 1) / (mean + 1)));
    }
    double[] all = logs.build().toArray();
    double fitted = Arrays.stream(degrees).map(k -> k > 0 ? k * Math.log(k / total) : 0).sum();
    return Math.min(0, LogSpace.sum(all) - fitted) - Math.log(all.length);
  }

  /** The Dirichlet-multinomial without its coefficient. Its shape is charged as BIC does. */
  private static double logOfGamma(double[] degrees, double total, IntToDoubleFunction means) {
    UnivariateFunction logAt =
        logShape -> {
          double shape = Math.exp(logShape);
          double sum = -LogGamma.rising(shape * degrees.length, total);
          for (int node = 0; node < degrees.length; node++) {
            sum += LogGamma.rising(shape * means.applyAsDouble(node), degrees[node]);
          }
          return sum;
        };
    return new BrentOptimizer(1e-6, 0.03)
            .optimize(
                MaxEval.unlimited(),
                new UnivariateObjectiveFunction(logAt),
                GoalType.MAXIMIZE,
                new SearchInterval(LEAST_LOG_SHAPE, MOST_LOG_SHAPE, 1))
            .getValue()
        - 0.5 * Math.log(degrees.length);
  }

  /** A histogram whose classes widen with the degree, so that hubs need no block of their own. */
  private static double logOfClasses(double[] degrees) {
    int[] counts = new int[classOf(Arrays.stream(degrees).max().orElseThrow()) + 1];
    Arrays.stream(degrees).forEach(degree -> counts[classOf(degree)]++);
    double sum = -LogGamma.rising(0.5 * counts.length, degrees.length) - Math.log(counts.length);
    for (int c = 0; c < counts.length; c++) {
      if (counts[c] > 0) {
        sum +=
            LogGamma.rising(0.5, counts[c])
                - counts[c] * Math.log(Math.max(1, firstOf(c + 1) - firstOf(c)));
      }
    }
    return sum;
  }

  private static int classOf(double degree) {
    return (int) (CLASSES_AN_OCTAVE * Math.log((Math.rint(degree) + 3.5) / 3) / Math.log(2));
  }

  private static double firstOf(int c) {
    return Math.ceil(3 * Math.pow(2, (double) c / CLASSES_AN_OCTAVE) - 3.5);
  }
}
