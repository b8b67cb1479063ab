package org.gibbsblocks.core.chain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.Semiring.Slice;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.route.BestPath;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.chain.route.DeadEnd;
import org.gibbsblocks.core.chain.route.Route;
import org.gibbsblocks.core.chain.route.SequenceEnumeration;
import org.gibbsblocks.core.chain.route.SpectralPowers;
import org.gibbsblocks.core.chain.route.SquaringPlan;
import org.gibbsblocks.core.chain.route.TransferPowers;
import org.gibbsblocks.core.chain.route.TransferRecursion;
import org.gibbsblocks.core.chain.scaled.ScaledChain;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * A chain with its normalising constant: the way to its marginals and to scores of sequences.
 *
 * <p>Guyon and Hardouin 2009, equation (8). With W windows of N states, it costs T·W·N, or W³·log T
 * by matrix power; a ring costs W times as much a step. A long open chain runs in plain doubles
 * where {@link ScaledChain} proves them enough.
 */
public final class ChainNormaliser {
  private static final double SPECTRAL_TOLERANCE = 1e-11;
  private static final int MOST_SPECTRAL_ENTRIES = 1 << 18;
  private static final int MOST_POSITIONS_A_STOP = 16;
  private static final String SMALLER = "Use fewer states or positions, or shorter lags.";

  private final ChainSteps steps;
  private final SquaringPlan cheapest;
  private final ChainMethod method;
  private final Route route;
  private final Mass total;
  private final double entropy;
  private Optional<ScaledChain> scaled = Optional.empty();
  private boolean triedScaled;

  private ChainNormaliser(
      ChainSteps steps,
      SquaringPlan cheapest,
      ChainMethod method,
      Route route,
      Mass total,
      double entropy) {
    this.steps = steps;
    this.cheapest = cheapest;
    this.method = method;
    this.route = route;
    this.total = total;
    this.entropy = entropy;
  }

  /** Sums over all sequences. Refuses a chain that is too large, or has no allowed path. */
  public static ChainNormaliser of(GibbsChain chain, ChainMethod asked, Run run) {
    ChainSteps steps = new ChainSteps(chain, run);
    SquaringPlan cheapest = SquaringPlan.cheapest(steps).orRefuse(SMALLER);
    if (asked == ChainMethod.ENUMERATION) {
      Route route = new SequenceEnumeration(steps, run);
      Mass total = checkedTotal(steps, route, run);
      return new ChainNormaliser(steps, cheapest, asked, route, total, total.entropy());
    }
    SquaringPlan plan =
        switch (asked) {
          case AUTO -> cheapest;
          case RECURSION -> SquaringPlan.recursion(steps).orRefuse("Set method to auto.");
          default -> SquaringPlan.powers(steps).orRefuse("Set method to auto.");
        };
    run.claim(TransferPowers.bytes(steps.windows(), plan.top()), "The matrix power", SMALLER);
    TransferPowers powers =
        new TransferPowers(steps.uniform(), plan.top(), Semiring.ENTROPY, run.part(0, 0.5));
    Route route = new TransferRecursion(steps, Semiring.SUM, powers::across);
    boolean stepwise = plan.top() == 0 && isRecursive(asked);
    Optional<ScaledChain> scaled = stepwise ? ScaledChain.of(steps, run) : Optional.empty();
    if (scaled.isPresent()) {
      Mass total = Mass.exp(scaled.get().logZ());
      double entropy = scaled.get().entropy(run);
      return new ChainNormaliser(steps, cheapest, ChainMethod.RECURSION, route, total, entropy)
          .with(scaled);
    }
    Route withEntropy = new TransferRecursion(steps, Semiring.ENTROPY, powers::across);
    Mass total = checkedTotal(steps, withEntropy, run.part(plan.top() == 0 ? 0 : 0.5, 1));
    Optional<Route> spectral =
        asked == ChainMethod.DIAGONALISATION ? spectral(steps, powers, run) : Optional.empty();
    if (spectral.isPresent()) {
      Mass same = total(steps, spectral.get(), run.quiet());
      return new ChainNormaliser(steps, cheapest, asked, spectral.get(), same, total.entropy());
    }
    ChainMethod ran =
        plan.top() > 0 || asked == ChainMethod.MATRIX_POWER
            ? ChainMethod.MATRIX_POWER
            : ChainMethod.RECURSION;
    ChainNormaliser summed =
        new ChainNormaliser(steps, cheapest, ran, route, total, total.entropy());
    return stepwise ? summed.with(scaled) : summed;
  }

  private static boolean isRecursive(ChainMethod asked) {
    return asked == ChainMethod.AUTO || asked == ChainMethod.RECURSION;
  }

  private ChainNormaliser with(Optional<ScaledChain> found) {
    scaled = found;
    triedScaled = true;
    return this;
  }

  private Optional<ScaledChain> scaled(Run run) {
    return triedScaled ? scaled : with(ScaledChain.of(steps, run)).scaled;
  }

  /** The chain in doubles, unless leaps between few stops are quicker. */
  private Optional<ScaledChain> scaledFor(PositionSet stops, Run run) {
    steps.chain().check(stops);
    boolean dense = (long) MOST_POSITIONS_A_STOP * stops.size() >= steps.chain().length();
    return method == ChainMethod.RECURSION || (method == ChainMethod.MATRIX_POWER && dense)
        ? scaled(run)
        : Optional.empty();
  }

  /** Empty unless the longest uniform stretch can be diagonalised accurately. */
  private static Optional<Route> spectral(ChainSteps steps, TransferPowers powers, Run run) {
    long[] stretches = steps.uniformStretches();
    long longest = Arrays.stream(stretches).max().orElse(0);
    double tolerance = SPECTRAL_TOLERANCE / Math.max(1, stretches.length);
    return SpectralPowers.of(steps.uniform(), run)
        .filter(spectrum -> longest > 1 && spectrum.power(longest, tolerance).isPresent())
        .map(
            spectrum -> {
              Map<Long, List<TransferMatrix>> known = new HashMap<>();
              LongFunction<List<TransferMatrix>> leaps =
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
              return new TransferRecursion(steps, Semiring.SUM, leaps);
            });
  }

  private static Mass total(ChainSteps steps, Route route, Run run) {
    GibbsChain chain = steps.chain();
    Mass[] past = route.forward(steps.start(), chain.first(), chain.end(), run);
    return Semiring.ENTROPY.dot(Slice.of(past), Slice.of(steps.finish()), past.length);
  }

  private static Mass checkedTotal(ChainSteps steps, Route route, Run run) {
    return checked(total(steps, route, run), steps, route, run);
  }

  /** Refuses a total that makes no law. */
  static Mass checked(Mass total, ChainSteps steps, Route route, Run run) {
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
  public short[] bestPath(PositionSet positions, Run run) {
    steps.chain().check(positions);
    run.claim(2.0 * positions.size(), "The best path", "Report fewer positions.");
    return (cheapest.top() == 0 ? scaled(run) : Optional.<ScaledChain>empty())
        .flatMap(chain -> chain.bestPath(positions, run))
        .orElseGet(() -> BestPath.at(positions, steps, cheapest.top(), run));
  }

  public MarginalSweep sweep(PositionSet positions, Run run) {
    return scaledFor(positions, run)
        .map(chain -> ScaledPositionLaw.sweep(chain, positions))
        .orElseGet(() -> new MassSweep(steps, route, positions, run));
  }

  /** For sequences that are observed at some of these positions. */
  public SequenceScorer scorer(PositionSet observed, Run run) {
    Function<Run, SequenceScorer> precise = own -> new MassScorer(steps, route, observed, own);
    return scaledFor(observed, run)
        .<SequenceScorer>map(chain -> new ScaledScorer(chain, observed, precise, run))
        .orElseGet(() -> precise.apply(run));
  }
}
