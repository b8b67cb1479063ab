package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.gibbsblocks.core.ising.mcmc.SamplingReport;

/**
 * What a {@link PilotRun} saw, and the burn-in and thinning that follow from it.
 *
 * @param mayHidePhase whether the chains agree and yet may have missed a heavier phase
 */
public record PilotResult(List<Round> rounds, List<Path> paths, boolean mayHidePhase) {
  /** Two correlation times leave a correlation of about exp(-4) between samples. */
  private static final double CORRELATION_TIMES = 2;

  private static final int THINNINGS_IN_BURN_IN = 4;

  /** The one or two chains that start in a deep mode may leave it early by luck. */
  private static final int FORGETTINGS_IN_BURN_IN = 16;

  private static final double USUAL_DEVIATIONS = 3;

  /** The sweeps after {@code from}, read {@code draws} times, every {@code step}. */
  record Span(long from, long step, int draws) {
    long end() {
      return from + step * draws;
    }
  }

  record Round(Span span, MixingStatistics mixing) {}

  /** One chain's readings, through all rounds. */
  record Path(StartingState start, List<ConfigurationMeans> readings) {
    List<ConfigurationMeans> last(int count) {
      return readings.subList(readings.size() - count, readings.size());
    }
  }

  public boolean converged() {
    return rHat() <= PilotRun.AGREEING_R_HAT && !mayHidePhase;
  }

  public double rHat() {
    return last().mixing().rHat();
  }

  /** The R-hat of the round that ran on from this sweep, or of the last. */
  public double rHatAfter(long sweep) {
    Round round = rounds.stream().filter(r -> r.span().end() > sweep).findFirst().orElse(last());
    return round.mixing().rHat();
  }

  /** The sweeps of one chain. */
  public long sweeps() {
    return last().span().end();
  }

  /** How many sweeps are worth one independent sample. */
  public double correlationSweeps() {
    return last().mixing().correlationTime() * last().span().step();
  }

  /**
   * Also the time to forget a start: a mode that one chain was slow to leave may be too rare for
   * any to have come back to, and then no correlation shows it.
   */
  public long thinning() {
    return Math.max((long) Math.ceil(CORRELATION_TIMES * correlationSweeps()), forgettingSweeps());
  }

  /** At least the sweeps after which the chains were seen to agree. */
  public long burnIn() {
    long settled = Math.max(last().span().from(), THINNINGS_IN_BURN_IN * thinning());
    return Math.max(settled, FORGETTINGS_IN_BURN_IN * forgettingSweeps());
  }

  /** The sweeps until the slowest chain first looked as all did in the last round. */
  public long forgettingSweeps() {
    Predicate<ConfigurationMeans> usual =
        ConfigurationMeans.FEATURES.stream()
            .map(this::isUsual)
            .reduce(reading -> true, Predicate::and);
    double[] times = times();
    int latest = 0;
    for (Path path : paths) {
      int draw = 0;
      while (draw < times.length - 1 && !usual.test(path.readings().get(draw))) {
        draw++;
      }
      latest = Math.max(latest, draw);
    }
    return (long) times[latest];
  }

  public List<SamplingReport.Trace> traces() {
    double[] times = times();
    return paths.stream()
        .map(
            path ->
                new SamplingReport.Trace(
                    path.start().label(),
                    times,
                    path.readings().stream().mapToDouble(ConfigurationMeans::energy).toArray(),
                    path.readings().stream().mapToDouble(ConfigurationMeans::meanState).toArray()))
        .toList();
  }

  private Predicate<ConfigurationMeans> isUsual(ToDoubleFunction<ConfigurationMeans> feature) {
    SummaryStatistics seen = new SummaryStatistics();
    for (Path path : paths) {
      path.last(last().span().draws()).stream().mapToDouble(feature).forEach(seen::addValue);
    }
    double mean = seen.getMean();
    double reach = USUAL_DEVIATIONS * seen.getStandardDeviation() + MixingStatistics.rounding(mean);
    return reading -> Math.abs(feature.applyAsDouble(reading) - mean) <= reach;
  }

  private double[] times() {
    return rounds.stream()
        .map(Round::span)
        .flatMapToDouble(
            span ->
                IntStream.rangeClosed(1, span.draws())
                    .mapToDouble(draw -> (double) (span.from() + draw * span.step())))
        .toArray();
  }

  private Round last() {
    return rounds.get(rounds.size() - 1);
  }
}
