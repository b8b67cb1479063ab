package org.gibbsblocks.core.ising.exact;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.gibbsblocks.core.estimate.Means;
import org.gibbsblocks.core.estimate.Moments;

/** Assertions that two answers agree, relative to their size where that is above 1. */
public final class Agreement {
  private Agreement() {}

  public static void assertLogZ(double expected, double actual) {
    assertEquals(expected, actual, 1e-11 * Math.max(1, Math.abs(expected)));
  }

  public static void assertMarginals(Marginals expected, Marginals actual) {
    assertLogZ(expected.logZ(), actual.logZ());
    assertArrayEquals(expected.probabilities(), actual.probabilities(), 1e-10);
    assertArrayEquals(expected.edgeMeans(), actual.edgeMeans(), 1e-10);
  }

  static void assertMeans(Moments expected, Means actual) {
    assertLogZ(expected.logZ(), actual.logZ());
    assertClose(expected.mean(), actual.mean(), 1e-9);
  }

  public static void assertMoments(Moments expected, Moments actual) {
    assertMeans(expected, new Means(actual.logZ(), actual.mean()));
    assertClose(flat(expected.covariance()), flat(actual.covariance()), 1e-7);
  }

  private static void assertClose(double[] expected, double[] actual, double tolerance) {
    double size = Arrays.stream(expected).map(Math::abs).reduce(1, Math::max);
    assertArrayEquals(expected, actual, tolerance * size);
  }

  private static double[] flat(double[][] matrix) {
    return Arrays.stream(matrix).flatMapToDouble(Arrays::stream).toArray();
  }
}
