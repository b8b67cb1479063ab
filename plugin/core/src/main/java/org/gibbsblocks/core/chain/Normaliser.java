package org.gibbsblocks.core.chain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import org.gibbsblocks.core.chain.Fold.Slice;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** A chain with its normalising constant: the way to its marginals and to scores of sequences. */
public final class Normaliser {
  private static final double SPECTRAL_TOLERANCE = 1e-11;
  private static final int MOST_SPECTRAL_ENTRIES = 1 << 18;
  private static final String SMALLER = "Use fewer states or positions, or shorter lags.";

  private final Steps steps;
  private final Plan cheapest;
  private final ChainMethod method;
  private final Route route;
  private final Mass total;
  private final double entropy;

  private Normaliser(
      Steps steps, Plan cheapest, ChainMethod method, Route route, Mass total, double entropy) {
    this.steps = steps;
    this.cheapest = cheapest;
    this.method = method;
    this.route = route;
    this.total = total;
    this.entropy = entropy;
  }

  /** Sums over all sequences. Refuses a chain that is too large, or has no allowed path. */
  public static Normaliser of(GibbsChain chain, ChainMethod asked, Run run) {
    Steps steps = new Steps(chain, run);
    Plan cheapest = Plan.cheapest(steps).orRefuse(SMALLER);
    if (asked == ChainMethod.ENUMERATION) {
      Route route = new Enumeration(steps, run);
      Mass total = checkedTotal(steps, route, run);
      return new Normaliser(steps, cheapest, asked, route, total, total.entropy());
    }
    Plan plan =
        switch (asked) {
          case AUTO -> cheapest;
          case RECURSION -> Plan.recursion(steps).orRefuse("Set method to auto.");
          default -> Plan.powers(steps).orRefuse("Set method to auto.");
        };
    run.claim(Powers.bytes(steps.windows(), plan.top()), "The matrix power", SMALLER);
    Powers powers = new Powers(steps.uniform(), plan.top(), Fold.ENTROPY, run.part(0, 0.5));
    Route withEntropy = new Recursion(steps, Fold.ENTROPY, powers::across);
    Mass total = checkedTotal(steps, withEntropy, run.part(plan.top() == 0 ? 0 : 0.5, 1));
    Optional<Route> spectral =
        asked == ChainMethod.DIAGONALISATION ? spectral(steps, powers, run) : Optional.empty();
    if (spectral.isPresent()) {
      Mass same = total(steps, spectral.get(), run.quiet());
      return new Normaliser(steps, cheapest, asked, spectral.get(), same, total.entropy());
    }
    ChainMethod ran =
        plan.top() > 0 || asked == ChainMethod.MATRIX_POWER
            ? ChainMethod.MATRIX_POWER
            : ChainMethod.RECURSION;
    Route route = new Recursion(steps, Fold.SUM, powers::across);
    return new Normaliser(steps, cheapest, ran, route, total, total.entropy());
  }

  /** Empty unless the longest uniform stretch can be diagonalised accurately. */
  private static Optional<Route> spectral(Steps steps, Powers powers, Run run) {
    long[] stretches = steps.uniformStretches();
    long longest = Arrays.stream(stretches).max().orElse(0);
    double tolerance = SPECTRAL_TOLERANCE / Math.max(1, stretches.length);
    return Spectrum.of(steps.uniform(), run)
        .filter(spectrum -> longest > 1 && spectrum.power(longest, tolerance).isPresent())
        .map(
            spectrum -> {
              Map<Long, List<Transfer>> known = new HashMap<>();
              LongFunction<List<Transfer>> leaps =
                  length -> {
                    if (known.size() * steps.windows() * steps.windows() > MOST_SPECTRAL_ENTRIES) {
                      known.clear();
                    }
                    return known.computeIfAbsent(
                        length,
                        n ->
                            spectrum
                                .power(n, tolerance)
                                .map(List::of)
                                .orElseGet(() -> powers.across(n)));
                  };
              return new Recursion(steps, Fold.SUM, leaps);
            });
  }

  private static Mass total(Steps steps, Route route, Run run) {
    GibbsChain chain = steps.chain();
    Mass[] past = route.forward(steps.start(), chain.first(), chain.end(), run);
    return Fold.ENTROPY.dot(Slice.of(past), Slice.of(steps.finish()), past.length);
  }

  private static Mass checkedTotal(Steps steps, Route route, Run run) {
    return checked(total(steps, route, run), steps, route, run);
  }

  /** Refuses a total that makes no law. */
  static Mass checked(Mass total, Steps steps, Route route, Run run) {
    if (total.isZero()) {
      throw DeadEnd.refusal(steps, route, run);
    }
    if (Double.isInfinite(total.log())) {
      throw new Refusal(
          "The potentials add up to more than 1.8e308 in size, which no number can hold. Use"
              + " smaller potentials, and -Infinity to forbid.");
    }
    return total;
  }

  public double logZ() {
    return total.log();
  }

  /** NaN where a double cannot hold it. */
  public double z() {
    double z = total.over(Mass.ONE);
    return z >= Double.MIN_NORMAL && z <= Double.MAX_VALUE ? z : Double.NaN;
  }

  /** In nats. */
  public double entropy() {
    return entropy;
  }

  /** What ran, which is not diagonalisation where that could not be vouched for. */
  public ChainMethod method() {
    return method;
  }

  /** The states of a most probable sequence; the same one whatever the method and positions. */
  public short[] bestPath(Positions positions, Run run) {
    run.claim(2.0 * positions.size(), "The best path", "Report fewer positions.");
    return BestPath.at(positions, steps, cheapest.top(), run);
  }

  public Sweep sweep(Positions positions, Run run) {
    return new Sweep(steps, route, positions, run);
  }

  /** For sequences that are observed at some of these positions. */
  public Scorer scorer(Positions observed, Run run) {
    return new Scorer(steps, route, total, observed, run);
  }
}
