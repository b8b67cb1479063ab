package org.gibbsblocks.core.ising.fit.hidden;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.run.Run;

/**
 * Log Z of one uniform Potts model on a large rectangle, from small squares. Once the sides are
 * longer than the correlations reach, Log Z is a sum of terms for the area, the border and the
 * corners (Fisher and Barber 1972), which three squares give.
 *
 * <p>A small square of an ordered field still has walls across it, and its front must hold every
 * phase. So there the squares are kept in one phase by pinning some sides, in a combination from
 * which the pinned sides and their corners cancel.
 */
final class SquareSeries {
  static final int[] SIDES = {5, 8, 12, 18, 27, 40, 60, 90, 135, 200};

  /** A level uses its own square and the two before it. A lower one serves only for a sketch. */
  static final int FIRST_LEVEL = 3;

  /** So little that every square has the same rank, and their errors are in proportion. */
  static final double DISCARDED = 1e-13;

  private final Lattice target;
  private final IntFunction<LatticeSums> squares;
  private final double[] fields;
  private final double coupling;
  private final Truncation truncation;
  private final Run run;
  private final int leader;
  private final Map<Square, PottsSums> known = new HashMap<>();

  /** Which sides face sites of the leading state. */
  private enum Pinned {
    NONE,
    ALL,
    TOP_AND_BOTTOM,
    TOP_AND_LEFT
  }

  private record Square(int level, Pinned pinned) {}

  /** {@code squares} gives the lattice of each level. */
  SquareSeries(
      Lattice target,
      IntFunction<LatticeSums> squares,
      double[] fields,
      double coupling,
      int rank,
      Run run) {
    this.target = target;
    this.squares = squares;
    this.fields = fields;
    this.coupling = coupling;
    this.run = run;
    truncation = new Truncation(DISCARDED, rank);
    leader =
        IntStream.range(0, fields.length)
            .reduce((a, b) -> fields[b] > fields[a] ? b : a)
            .orElseThrow();
  }

  /** Where the field orders: by duality for 4 neighbours (Potts 1952), and roughly for 8. */
  static double criticalCoupling(int states, int neighbours) {
    return Math.log1p(Math.sqrt(states)) * (neighbours == 4 ? 1 : 0.44);
  }

  /** Whether the state that the sides are pinned to takes over the area. */
  boolean isOrdered(int level) {
    return coupling > 0.9 * criticalCoupling(fields.length, target.shape().neighbours())
        && perSite(level).counts()[leader] > 0.6 + 0.4 / fields.length;
  }

  PottsSums extrapolate(int level, boolean ordered) {
    double area = target.graph().sites();
    double edges = target.graph().edges();
    double meanSide =
        target.shape().neighbours() == 4 ? area - edges / 2 : (4 * area + 2 - edges) / 6;
    PottsSums sum = PottsSums.zero(fields.length);
    if (!ordered) {
      for (int k = 0; k < 3; k++) {
        double a = SIDES[level - (k + 1) % 3];
        double b = SIDES[level - (k + 2) % 3];
        double weight = (area - (a + b) * meanSide + a * b) * divided(level, k);
        sum = sum.plus(square(level - k, Pinned.NONE), weight);
      }
      return sum;
    }
    for (int k = 0; k < 2; k++) {
      double own = SIDES[level - k];
      double other = SIDES[level - 1 + k];
      double weight = (meanSide - other) / (own - other);
      sum =
          sum.plus(square(level - k, Pinned.TOP_AND_LEFT), 4 * weight)
              .plus(square(level - k, Pinned.TOP_AND_BOTTOM), -2 * weight)
              .plus(square(level - k, Pinned.ALL), -weight);
      area -= weight * own * own;
    }
    sum = sum.plus(perSite(level), area);
    long phases = Arrays.stream(fields).filter(field -> field == fields[leader]).count();
    return new PottsSums(
        sum.logZ() + Math.log((double) phases), sum.agreement(), sum.counts(), sum.accuracy());
  }

  /** What the cuts of the fronts cost. It is in proportion to the area, so it is not magnified. */
  double cutError(int level, boolean ordered) {
    double error = square(level, ordered ? Pinned.TOP_AND_LEFT : Pinned.NONE).accuracy().error();
    return error * target.graph().sites() / (SIDES[level] * SIDES[level]);
  }

  private PottsSums perSite(int level) {
    PottsSums sum = PottsSums.zero(fields.length);
    for (int k = 0; k < 3; k++) {
      sum = sum.plus(square(level - k, Pinned.ALL), divided(level, k));
    }
    return sum;
  }

  /** The weight of a square in the second divided difference. */
  private static double divided(int level, int k) {
    double own = SIDES[level - k];
    return 1 / ((own - SIDES[level - (k + 1) % 3]) * (own - SIDES[level - (k + 2) % 3]));
  }

  private PottsSums square(int level, Pinned pinned) {
    return known.computeIfAbsent(new Square(level, pinned), this::sum);
  }

  private PottsSums sum(Square square) {
    LatticeSums lattice = squares.apply(square.level);
    int side = SIDES[square.level];
    int states = fields.length;
    boolean all = square.pinned == Pinned.ALL;
    int[] pins = new int[side * side];
    for (int k = 0; k < side && square.pinned != Pinned.NONE; k++) {
      pins[k]++;
      pins[(side - 1) * side + k] += all || square.pinned == Pinned.TOP_AND_BOTTOM ? 1 : 0;
      pins[k * side] += all || square.pinned == Pinned.TOP_AND_LEFT ? 1 : 0;
      pins[k * side + side - 1] += all ? 1 : 0;
    }
    // The pull of the missing neighbours is kept fixed in the derivatives, where it cancels too.
    double pull = coupling * (target.shape().neighbours() == 4 ? 1 : 3);
    double[] own = lattice.everywhere(fields);
    for (int site = 0; site < pins.length; site++) {
      own[site * states + leader] += pull * pins[site];
    }
    return PottsSums.of(lattice.rough(own, coupling, truncation, run));
  }
}
