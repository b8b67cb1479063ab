package org.gibbsblocks.core.estimate;

import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Erf;

/**
 * One fitted parameter.
 *
 * @param parameter its place among all parameters
 * @param standardError empty for the lasso; it includes any Monte Carlo error
 */
public record Estimate(
    int parameter, double value, OptionalDouble standardError, OptionalDouble monteCarloError) {
  /** The 97.5% point of the standard normal law. */
  public static final double Z_95 = 1.959963984540054;

  /** A value that was not estimated. */
  public static Estimate given(int parameter, double value) {
    return new Estimate(parameter, value, OptionalDouble.empty(), OptionalDouble.empty());
  }

  public OptionalDouble z() {
    return fromError(error -> value / error);
  }

  /** Of the two-sided Wald test of 0, accurate where it is tiny. */
  public OptionalDouble p() {
    return fromError(error -> Erf.erfc(Math.abs(value / error) / Math.sqrt(2)));
  }

  /** The lower end of the 95% Wald interval. */
  public OptionalDouble lower() {
    return fromError(error -> value - Z_95 * error);
  }

  public OptionalDouble upper() {
    return fromError(error -> value + Z_95 * error);
  }

  /** The standard error, z, p, lower and upper, in the order of the outputs; NaN for none. */
  public DoubleStream waldFigures() {
    return Stream.of(standardError, z(), p(), lower(), upper())
        .mapToDouble(figure -> figure.orElse(Double.NaN));
  }

  private OptionalDouble fromError(DoubleUnaryOperator figure) {
    return standardError.stream().map(figure).findAny();
  }
}
