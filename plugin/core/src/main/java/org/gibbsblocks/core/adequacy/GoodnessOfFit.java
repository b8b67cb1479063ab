package org.gibbsblocks.core.adequacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * A Monte Carlo test of a model on many statistics at once, by the largest studentised deviation
 * (Myllymäki, Mrkvička, Grabarnik, Seijo and Hahn, JRSS B 79, 2017). Means and spreads are taken
 * over the simulations and the data together. As the data are treated like any simulation, the
 * level holds for any number of simulations and of statistics. It costs the simulations, and 8
 * bytes for each statistic of each.
 *
 * @param comparisons less those whose statistic is 0 in the data and in every simulation
 * @param p of the test as a whole: the least adjusted p
 */
public record GoodnessOfFit(List<Comparison> comparisons, double p, int simulations) {
  /** How often data drawn from the model are flagged. */
  public static final double LEVEL = 0.05;

  /** Fewer have no 95% envelope. */
  public static final int FEWEST_SIMULATIONS = 39;

  public static final int USUAL_SIMULATIONS = 199;
  private static final int SIMULATIONS_WHERE_SLOW = 99;
  private static final double SLOW_SECONDS = 30;
  private static final double LONGEST_SECONDS = 4 * 3600;
  private static final double ROUNDING = 1e-9;

  /**
   * The data beside the simulations, whose mean is {@code expected} and whose central 95% lie from
   * {@code lower} to {@code upper}.
   *
   * @param z the studentised deviation of the data
   * @param p how often this statistic deviates as much; NaN where it is not tested
   * @param adjustedP how often any statistic does
   */
  public record Comparison(
      Check check,
      double observed,
      double expected,
      double lower,
      double upper,
      double z,
      double p,
      double adjustedP) {
    public boolean isFlagged() {
      return adjustedP <= LEVEL;
    }

    /** How far the data deviate in a way that counts against the model. */
    public double deviation() {
      return check.misfit().size(z);
    }
  }

  /**
   * The number of simulations to run. Refuses work that would take many hours.
   *
   * @param seconds the rough time of so many simulations and their statistics
   */
  public static int simulations(OptionalLong asked, IntToDoubleFunction seconds) {
    int simulations =
        (int)
            asked.orElseGet(
                () ->
                    seconds.applyAsDouble(USUAL_SIMULATIONS) > SLOW_SECONDS
                        ? SIMULATIONS_WHERE_SLOW
                        : USUAL_SIMULATIONS);
    if (simulations < FEWEST_SIMULATIONS) {
      throw new IllegalArgumentException("too few simulations: " + simulations);
    }
    requireAffordable(seconds.applyAsDouble(simulations), simulations);
    return simulations;
  }

  public boolean isRejected() {
    return p <= LEVEL;
  }

  private static void requireAffordable(double seconds, int simulations) {
    if (seconds > LONGEST_SECONDS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "%,d simulations of these data would take about %,.0f hours, and the limit is %.0f."
                  + " Lower the setting simulations, or use a part of the data.",
              simulations,
              Math.ceil(seconds / 3600),
              LONGEST_SECONDS / 3600));
    }
  }

  /** {@code values} has a row for the data, and then one for each simulation. */
  public static GoodnessOfFit compare(List<Check> checks, double[][] values, Run run) {
    double[] largest = new double[values.length];
    for (int k = 0; k < checks.size(); k++) {
      double[] z = studentised(column(values, k), checks.get(k).step());
      Check.Misfit misfit = checks.get(k).misfit();
      Arrays.setAll(largest, row -> Math.max(largest[row], misfit.size(z[row])));
    }
    List<Comparison> comparisons = new ArrayList<>();
    int outside = (int) (values.length * LEVEL / 2 + ROUNDING);
    for (int k = 0; k < checks.size(); k++) {
      run.checkCancelled();
      double[] column = column(values, k);
      if (Arrays.stream(column).anyMatch(value -> value != 0)) {
        double[] z = studentised(column, checks.get(k).step());
        Check.Misfit misfit = checks.get(k).misfit();
        double[] sizes = Arrays.stream(z).map(misfit::size).toArray();
        boolean tested = misfit != Check.Misfit.NEVER;
        double[] simulated = Arrays.stream(column).skip(1).sorted().toArray();
        comparisons.add(
            new Comparison(
                checks.get(k),
                column[0],
                Arrays.stream(simulated).average().orElseThrow(),
                simulated[outside - 1],
                simulated[simulated.length - outside],
                z[0],
                tested ? shareAsFar(sizes, sizes[0]) : Double.NaN,
                tested ? shareAsFar(largest, sizes[0]) : Double.NaN));
      }
    }
    return new GoodnessOfFit(comparisons, shareAsFar(largest, largest[0]), values.length - 1);
  }

  private static double[] column(double[][] values, int k) {
    return Arrays.stream(values).mapToDouble(row -> row[k]).toArray();
  }

  /** The step keeps one count of a rare kind from looking like a large deviation. */
  private static double[] studentised(double[] values, double step) {
    double mean = Arrays.stream(values).average().orElseThrow();
    double variance = Arrays.stream(values).map(x -> (x - mean) * (x - mean)).sum() / values.length;
    double spread = Math.sqrt(variance + step * step) + ROUNDING;
    return Arrays.stream(values).map(value -> (value - mean) / spread).toArray();
  }

  private static double shareAsFar(double[] deviations, double observed) {
    double least = observed - ROUNDING;
    return Arrays.stream(deviations).filter(size -> size >= least).count()
        / (double) deviations.length;
  }
}
