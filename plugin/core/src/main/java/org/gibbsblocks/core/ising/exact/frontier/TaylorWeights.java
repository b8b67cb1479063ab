package org.gibbsblocks.core.ising.exact.frontier;

import java.util.List;
import org.gibbsblocks.core.ising.exact.MomentsRequest;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.exact.order.SiteFactor;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * The weights of a model as series in the parameters of some statistics (Griewank and Walther 2008,
 * chapter 13). Second derivatives by p parameters take about p² / 2 planes.
 *
 * @param exponents the model, then each statistic as the exponent of a model
 */
public record TaylorWeights(TaylorSeries series, List<IsingModel> exponents) {
  /** The weights alone. */
  public static TaylorWeights of(IsingModel model) {
    return new TaylorWeights(new TaylorSeries(0, 0), List.of(model));
  }

  public static TaylorWeights of(MomentsRequest question) {
    return new TaylorWeights(question.series(), question.exponents());
  }

  /**
   * A factor's weights by plane, divided by the series that has the cumulants {@code divisor} and
   * by what keeps them near 1. The cumulants of all that is taken out are added to {@code removed}.
   */
  double[][] weights(SiteFactor factor, double[] divisor, double[] removed) {
    double[][] planes = new double[series.planes()][];
    for (int plane = 0; plane < planes.length; plane++) {
      if (series.order(plane) < 2) {
        planes[plane] = factor.potential(exponents.get(plane));
        removed[plane] +=
            factor.offset(exponents.get(plane)) + centre(planes[plane], divisor[plane]);
      } else {
        planes[plane] = secondOrder(series.pair(plane), planes, divisor[plane]);
        removed[plane] += divisor[plane];
      }
    }
    for (int entry = 0; entry < planes[0].length; entry++) {
      planes[0][entry] = Math.exp(planes[0][entry]);
      for (int plane = 1; plane < planes.length; plane++) {
        planes[plane][entry] *= planes[0][entry];
      }
    }
    return planes;
  }

  /** Subtracts, and returns, the divisor plus the largest entry with all neighbours in state 0. */
  private double centre(double[] potential, double divisor) {
    int part = potential.length / exponents.get(0).spins().states();
    double origin = potential[0];
    for (int entry = part; entry < potential.length; entry += part) {
      origin = Math.max(origin, potential[entry]);
    }
    origin += divisor;
    for (int entry = 0; entry < potential.length; entry++) {
      potential[entry] -= origin;
    }
    return origin;
  }

  private static double[] secondOrder(TaylorSeries.Pair pair, double[][] planes, double divisor) {
    double[] plane = new double[planes[0].length];
    for (int entry = 0; entry < plane.length; entry++) {
      plane[entry] =
          (planes[pair.one()][entry] * planes[pair.other()][entry] - divisor) / pair.factorial();
    }
    return plane;
  }
}
