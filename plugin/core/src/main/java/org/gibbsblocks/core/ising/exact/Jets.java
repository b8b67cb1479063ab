package org.gibbsblocks.core.ising.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * Taylor series of a weight in the parameters of some statistics, cut off after order 0, 1 or 2. A
 * table of them has a plane for each coefficient: the weight, one for each statistic, and one for
 * each pair. The logarithm of Z's series holds log Z, the means and the covariances, which are
 * called its cumulants and are numbered as the planes are.
 */
final class Jets {
  /** Two planes whose product adds to a third, beside the weight's with the third itself. */
  record Product(int ofWeight, int ofTable) {}

  private record Pair(int one, int other) {}

  private final IsingModel model;
  private final List<IsingModel> statistics;
  private final List<Pair> pairs = new ArrayList<>();
  private final List<List<Product>> products = new ArrayList<>();

  Jets(IsingModel model, List<IsingModel> statistics, boolean withPairs) {
    this.model = model;
    this.statistics = statistics;
    products.add(List.of());
    for (int plane = 1; plane <= statistics.size(); plane++) {
      products.add(List.of(new Product(plane, 0)));
    }
    for (int one = 1; withPairs && one <= statistics.size(); one++) {
      for (int other = 1; other <= one; other++) {
        List<Product> all =
            List.of(new Product(planes(), 0), new Product(one, other), new Product(other, one));
        products.add(one == other ? all.subList(0, 2) : all);
        pairs.add(new Pair(one, other));
      }
    }
  }

  /** The weight alone. */
  static Jets of(IsingModel model) {
    return new Jets(model, List.of(), false);
  }

  int planes() {
    return products.size();
  }

  /** The order of a plane's derivative. */
  int order(int plane) {
    return plane > statistics.size() ? 2 : Math.min(plane, 1);
  }

  List<Product> products(int plane) {
    return products.get(plane);
  }

  /** The cumulants of a table's first entry. */
  double[] cumulants(double[][] table) {
    double[] cumulants = new double[planes()];
    cumulants[0] = Math.log(table[0][0]);
    for (int plane = 1; plane < planes(); plane++) {
      cumulants[plane] = table[plane][0] / table[0][0];
      if (order(plane) == 2) {
        Pair pair = pair(plane);
        cumulants[plane] =
            factorial(pair) * cumulants[plane] - cumulants[pair.one] * cumulants[pair.other];
      }
    }
    return cumulants;
  }

  /**
   * A factor's weights, divided by the series of {@code divisor} and by what keeps them near 1. The
   * cumulants of all that they were divided by are added to {@code removed}.
   */
  double[][] weights(Factor factor, double[] divisor, double[] removed) {
    double[][] planes = new double[planes()][];
    for (int plane = 0; plane <= statistics.size(); plane++) {
      IsingModel exponent = plane == 0 ? model : statistics.get(plane - 1);
      double[] potential = factor.potential(exponent);
      double origin = potential[0];
      for (int entry = 0;
          entry < potential.length;
          entry += potential.length / model.spins().states()) {
        origin = Math.max(origin, potential[entry]);
      }
      origin += divisor[plane];
      for (int entry = 0; entry < potential.length; entry++) {
        potential[entry] =
            plane == 0 ? Math.exp(potential[entry] - origin) : potential[entry] - origin;
      }
      planes[plane] = potential;
      removed[plane] += factor.offset(exponent) + origin;
    }
    for (int plane = planes() - 1; plane > 0; plane--) {
      if (order(plane) == 2) {
        planes[plane] = secondOrder(pair(plane), planes, divisor[plane]);
        removed[plane] += divisor[plane];
      }
      for (int entry = 0; entry < planes[0].length; entry++) {
        planes[plane][entry] *= planes[0][entry];
      }
    }
    return planes;
  }

  /** The covariances are 0 where there are no planes for pairs. */
  Moments moments(double[] cumulants) {
    int count = statistics.size();
    double[][] covariance = new double[count][count];
    for (int plane = count + 1; plane < planes(); plane++) {
      Pair pair = pair(plane);
      covariance[pair.one - 1][pair.other - 1] = cumulants[plane];
      covariance[pair.other - 1][pair.one - 1] = cumulants[plane];
    }
    return new Moments(cumulants[0], Arrays.copyOfRange(cumulants, 1, count + 1), covariance);
  }

  private static double[] secondOrder(Pair pair, double[][] planes, double divisor) {
    double[] plane = new double[planes[0].length];
    for (int entry = 0; entry < plane.length; entry++) {
      plane[entry] =
          (planes[pair.one][entry] * planes[pair.other][entry] - divisor) / factorial(pair);
    }
    return plane;
  }

  private Pair pair(int plane) {
    return pairs.get(plane - 1 - statistics.size());
  }

  private static int factorial(Pair pair) {
    return pair.one == pair.other ? 2 : 1;
  }
}
