package org.gibbsblocks.core.ising.adequacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.gibbsblocks.core.ising.exact.Cost;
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

  static final int USUAL_SIMULATIONS = 199;
  private static final int SIMULATIONS_WHERE_SLOW = 99;
  private static final double SLOW_SECONDS = 30;
  private static final double BATCH_BYTES = 64 << 20;
  private static final double ROUNDING = 1e-9;

  /**
   * The data beside the simulations, whose mean is {@code expected} and whose central 95% lie from
   * {@code lower} to {@code upper}.
   *
   * @param z the studentised deviation of the data
   * @param p how often this statistic deviates as much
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
  }

  /** The number of simulations for a user who names none. */
  public static int defaultSimulations(ModelSimulation simulation, CheckedStatistics statistics) {
    double seconds =
        simulation.seconds(USUAL_SIMULATIONS) + USUAL_SIMULATIONS * statistics.seconds();
    return seconds > SLOW_SECONDS ? SIMULATIONS_WHERE_SLOW : USUAL_SIMULATIONS;
  }

  /** Refuses work that would take many hours. */
  public static GoodnessOfFit of(
      ModelSimulation simulation, CheckedStatistics statistics, int simulations, Run run) {
    if (simulations < FEWEST_SIMULATIONS) {
      throw new IllegalArgumentException("too few simulations: " + simulations);
    }
    int batch = (int) Math.max(1, Math.min(simulations, BATCH_BYTES / simulation.bytes()));
    requireAffordable(
        simulations * (simulation.seconds(batch) / batch + statistics.seconds()), simulations);
    return run.withClaim(
        8.0 * (simulations + 1) * statistics.checks().size()
            + batch * simulation.bytes()
            + Math.min(batch, run.threads()) * statistics.scratchBytes(),
        "Comparing the data with their simulations",
        "Use fewer simulations, items or sites.",
        () -> {
          double[][] values = new double[simulations + 1][];
          values[0] = statistics.of(simulation.observed());
          for (int done = 0; done < simulations; done += batch) {
            int first = done;
            int count = Math.min(batch, simulations - done);
            Run part = run.part(done / (double) simulations, (done + count) / (double) simulations);
            byte[][][] sets = simulation.draw(first, count, part);
            run.parallel(count, k -> values[1 + first + k] = statistics.of(sets[k]));
          }
          return compare(statistics.checks(), values, run);
        });
  }

  public boolean isRejected() {
    return p <= LEVEL;
  }

  private static void requireAffordable(double seconds, int simulations) {
    if (seconds > Cost.LONGEST_SECONDS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "%,d simulations of these data would take about %,.0f hours, and the limit is %.0f."
                  + " Lower the setting simulations, or use fewer samples or sites.",
              simulations,
              Math.ceil(seconds / 3600),
              Cost.LONGEST_SECONDS / 3600));
    }
  }

  /** {@code values} has a row for the data, and then one for each simulation. */
  static GoodnessOfFit compare(List<Check> checks, double[][] values, Run run) {
    double[] largest = new double[values.length];
    for (int k = 0; k < checks.size(); k++) {
      double[] z = studentised(column(values, k), checks.get(k).step());
      Arrays.setAll(largest, row -> Math.max(largest[row], Math.abs(z[row])));
    }
    List<Comparison> comparisons = new ArrayList<>();
    int outside = (int) (values.length * LEVEL / 2 + ROUNDING);
    for (int k = 0; k < checks.size(); k++) {
      run.checkCancelled();
      double[] column = column(values, k);
      if (Arrays.stream(column).anyMatch(value -> value != 0)) {
        double[] z = studentised(column, checks.get(k).step());
        double[] simulated = Arrays.stream(column).skip(1).sorted().toArray();
        comparisons.add(
            new Comparison(
                checks.get(k),
                column[0],
                Arrays.stream(simulated).average().orElseThrow(),
                simulated[outside - 1],
                simulated[simulated.length - outside],
                z[0],
                shareAsFar(z, z[0]),
                shareAsFar(largest, z[0])));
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
    double least = Math.abs(observed) - ROUNDING;
    return Arrays.stream(deviations).filter(z -> Math.abs(z) >= least).count()
        / (double) deviations.length;
  }
}
