package org.gibbsblocks.core.ising.exact.algebra;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.estimate.Moments;

/**
 * The coefficients of a Taylor series that is cut off after order 0, 1 or 2. Each is a plane: the
 * value, then one for each variable, then one for each pair. The derivatives of a series' logarithm
 * are numbered alike and called its cumulants; those of Z are log Z, the means and the covariances.
 */
public final class TaylorSeries {
  /** Two planes, or two variables by their planes. */
  public record Pair(int one, int other) {
    /** What turns the coefficient of two variables into their derivative. */
    public int factorial() {
      return one == other ? 2 : 1;
    }
  }

  private final int variables;
  private final int order;
  private final List<Pair> pairs = new ArrayList<>();
  private final List<List<Pair>> products = new ArrayList<>();

  public TaylorSeries(int variables, int order) {
    this.variables = order == 0 ? 0 : variables;
    this.order = order;
    products.add(List.of());
    for (int plane = 1; plane <= this.variables; plane++) {
      products.add(List.of(new Pair(plane, 0)));
    }
    for (int one = 1; order == 2 && one <= variables; one++) {
      for (int other = 1; other <= one; other++) {
        List<Pair> all = List.of(new Pair(planes(), 0), new Pair(one, other), new Pair(other, one));
        products.add(one == other ? all.subList(0, 2) : all);
        pairs.add(new Pair(one, other));
      }
    }
  }

  public int variables() {
    return variables;
  }

  public int order() {
    return order;
  }

  public int planes() {
    return products.size();
  }

  public int order(int plane) {
    return plane > variables ? 2 : Math.min(plane, 1);
  }

  /** The variables of a plane of order 2. */
  public Pair pair(int plane) {
    return pairs.get(plane - 1 - variables);
  }

  /** The planes of two factors whose products add to plane k, beside (0, k). First is (k, 0). */
  public List<Pair> products(int plane) {
    return products.get(plane);
  }

  /** The products of planes that one product of series takes. */
  public int products() {
    return planes() + products.stream().mapToInt(List::size).sum();
  }

  public double[] cumulants(double[] coefficients) {
    double[] cumulants = new double[planes()];
    cumulants[0] = Math.log(coefficients[0]);
    for (int plane = 1; plane < planes(); plane++) {
      cumulants[plane] = coefficients[plane] / coefficients[0];
      if (order(plane) == 2) {
        Pair pair = pair(plane);
        cumulants[plane] =
            pair.factorial() * cumulants[plane] - cumulants[pair.one] * cumulants[pair.other];
      }
    }
    return cumulants;
  }

  /** What the series does not reach is 0. */
  public Moments moments(double[] cumulants) {
    double[][] covariance = new double[variables][variables];
    for (int plane = variables + 1; plane < planes(); plane++) {
      Pair pair = pair(plane);
      covariance[pair.one - 1][pair.other - 1] = cumulants[plane];
      covariance[pair.other - 1][pair.one - 1] = cumulants[plane];
    }
    return new Moments(cumulants[0], Arrays.copyOfRange(cumulants, 1, variables + 1), covariance);
  }

  /** Adds a multiple of some cumulants to others. */
  public static void add(double[] sum, double factor, double[] cumulants) {
    Arrays.setAll(sum, plane -> sum[plane] + factor * cumulants[plane]);
  }
}
