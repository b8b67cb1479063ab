package org.gibbsblocks.core.ising.exact.fermion;

import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;

/** Functions of numbers that carry their derivatives, written so that they never overflow. */
final class DifferentiableMath {
  static final double LOG_2 = Math.log(2);

  private DifferentiableMath() {}

  static DerivativeStructure abs(DerivativeStructure x) {
    return x.getValue() < 0 ? x.negate() : x;
  }

  /** log(e^x + e^y). */
  static DerivativeStructure logAdd(DerivativeStructure x, DerivativeStructure y) {
    return x.getValue() < y.getValue() ? logAdd(y, x) : x.add(y.subtract(x).exp().log1p());
  }

  static DerivativeStructure logCosh(DerivativeStructure x) {
    return logAdd(x, x.negate()).subtract(LOG_2);
  }

  /** The derivatives, numbered as the planes of a series. */
  static double[] derivatives(TaylorSeries series, DerivativeStructure x) {
    double[] derivatives = new double[series.planes()];
    for (int plane = 0; plane < derivatives.length; plane++) {
      int[] orders = new int[series.variables()];
      if (series.order(plane) == 1) {
        orders[plane - 1]++;
      } else if (series.order(plane) == 2) {
        orders[series.pair(plane).one() - 1]++;
        orders[series.pair(plane).other() - 1]++;
      }
      derivatives[plane] = x.getPartialDerivative(orders);
    }
    return derivatives;
  }

  static double[] coefficients(TaylorSeries series, DerivativeStructure x) {
    double[] coefficients = derivatives(series, x);
    for (int plane = series.variables() + 1; plane < coefficients.length; plane++) {
      coefficients[plane] /= series.pair(plane).factorial();
    }
    return coefficients;
  }
}
