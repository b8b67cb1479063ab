package org.gibbsblocks.core.estimate;

/**
 * A penalty with its weight.
 *
 * @param scales what each parameter is multiplied by first; 0 for one that is not penalised
 */
public record WeightedPenalty(Penalty kind, double weight, double[] scales) {
  public WeightedPenalty {
    if (!(weight >= 0) || Double.isInfinite(weight)) {
      throw new IllegalArgumentException("a penalty's weight is finite and not negative");
    }
  }

  public boolean isLasso() {
    return kind == Penalty.LASSO;
  }

  public boolean touches(int parameter) {
    return kind != Penalty.NONE && scales[parameter] > 0;
  }

  /** The second derivative of a ridge penalty. */
  public double curvature(int parameter) {
    return kind == Penalty.RIDGE ? weight * scales[parameter] * scales[parameter] : 0;
  }

  /** The slope of a lasso penalty. */
  double threshold(int parameter) {
    return isLasso() ? weight * scales[parameter] : 0;
  }

  public double cost(double[] parameters) {
    double sum = 0;
    for (int k = 0; k < parameters.length; k++) {
      double size = Math.abs(parameters[k]);
      sum += size * (threshold(k) + size * curvature(k) / 2);
    }
    return sum;
  }
}
