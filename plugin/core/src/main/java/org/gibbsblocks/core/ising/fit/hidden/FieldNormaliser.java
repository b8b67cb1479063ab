package org.gibbsblocks.core.ising.fit.hidden;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.ising.compressed.CompressedInference;
import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.run.Run;

/**
 * Log Z of the hidden field alone, on one lattice. With no data to pin it, it needs a high rank. So
 * for a full rectangle it comes from a {@link SquareSeries}, whose squares grow until the result
 * stops changing. Otherwise the lattice itself is summed.
 */
final class FieldNormaliser {
  /**
   * Near the critical coupling no square is large enough, and none takes more seconds than this.
   */
  private static final double LONGEST_SQUARE = 6;

  /** A sketch's error grows with the sites, so fewer than these allow smaller squares. */
  private static final int FEW_SITES = 3000;

  /** Within this of a coupling, rough sums are made in one way, so that they differ smoothly. */
  private static final double NEARBY = 0.03;

  private final LatticeSums whole;
  private final Lattice lattice;
  private final int states;
  private final double tolerance;
  private final Map<Integer, LatticeSums> squares = new HashMap<>();
  private Optional<Extrapolation> roughWay = Optional.empty();
  private double roughCoupling = Double.POSITIVE_INFINITY;

  /** {@code change} is that of Log Z from the level before. */
  private record Extrapolation(int level, boolean ordered, double change) {}

  FieldNormaliser(LatticeSums whole, int states, double tolerance) {
    this.whole = whole;
    this.states = states;
    this.tolerance = tolerance;
    lattice = whole.lattice;
  }

  PottsSums sums(double[] fields, double coupling, Effort effort, Run run) {
    if (whole.isExact(effort)) {
      return PottsSums.of(whole.exact(whole.everywhere(fields), coupling, run));
    }
    if (effort == Effort.SURE) {
      return sure(fields, coupling, run);
    }
    int rank = effort == Effort.SKETCH ? states + 2 : LatticeSums.roughRank(states);
    SquareSeries series = new SquareSeries(lattice, this::square, fields, coupling, rank, run);
    int first = SquareSeries.FIRST_LEVEL - (lattice.graph().sites() < FEW_SITES ? 1 : 0);
    if (effort == Effort.SKETCH && isWorthwhile(first)) {
      return series.extrapolate(first, series.isOrdered(first));
    }
    if (effort == Effort.ROUGH) {
      if (Math.abs(coupling - roughCoupling) > NEARBY) {
        roughWay = grow(series, fields, rank, 10 * tolerance);
        roughCoupling = coupling;
      }
      if (roughWay.isPresent()) {
        return series.extrapolate(roughWay.get().level, roughWay.get().ordered);
      }
    }
    Truncation truncation = new Truncation(SquareSeries.DISCARDED, rank);
    return PottsSums.of(whole.rough(whole.everywhere(fields), coupling, truncation, run));
  }

  private PottsSums sure(double[] fields, double coupling, Run run) {
    Optional<PottsSums> best = Optional.empty();
    for (int rank : new int[] {LatticeSums.roughRank(states), 5 * states, 8 * states}) {
      SquareSeries series = new SquareSeries(lattice, this::square, fields, coupling, rank, run);
      Optional<Extrapolation> found = grow(series, fields, rank, tolerance);
      if (found.isEmpty()) {
        break;
      }
      Extrapolation way = found.get();
      double cutError = series.cutError(way.level, way.ordered);
      if (best.isEmpty() || way.change + cutError < best.get().accuracy().error()) {
        best =
            Optional.of(
                series.extrapolate(way.level, way.ordered).withError(way.change + cutError));
      }
      if (cutError <= Math.max(tolerance, way.change)) {
        break;
      }
    }
    return best.filter(
            sums -> sums.accuracy().error() <= 2 * tolerance || !isWholeAffordable(5 * states))
        .orElseGet(
            () -> PottsSums.of(whole.sure(whole.everywhere(fields), coupling, tolerance, run)));
  }

  /** Empty where the lattice itself is to be summed. */
  private Optional<Extrapolation> grow(
      SquareSeries series, double[] fields, int rank, double enough) {
    int narrowest = lattice.hasHoles() ? 0 : Math.min(lattice.rows(), lattice.columns());
    // Under fields, phases may all but tie, and pinning one would hide the others.
    boolean symmetric = Arrays.stream(fields).allMatch(field -> field == 0);
    boolean ordered = symmetric;
    Optional<Extrapolation> last = Optional.empty();
    for (int level = SquareSeries.FIRST_LEVEL + 1; isWorthwhile(level); level++) {
      double side = SquareSeries.SIDES[level];
      if (side > narrowest || seconds(side * side, rank) > LONGEST_SQUARE) {
        break;
      }
      ordered = ordered && series.isOrdered(SquareSeries.FIRST_LEVEL) && series.isOrdered(level);
      double change =
          Math.abs(
              series.extrapolate(level, ordered).logZ()
                  - series.extrapolate(level - 1, ordered).logZ());
      last = Optional.of(new Extrapolation(level, ordered, change));
      if (change <= enough) {
        return last;
      }
    }
    return last.filter(way -> !isWholeAffordable(rank));
  }

  private boolean isWorthwhile(int level) {
    return level < SquareSeries.SIDES.length
        && 2 * Math.pow(SquareSeries.SIDES[level], 2) <= lattice.graph().sites();
  }

  private boolean isWholeAffordable(int rank) {
    return seconds(lattice.graph().sites(), rank) <= LONGEST_SQUARE;
  }

  private double seconds(double sites, int rank) {
    return CompressedInference.seconds(sites, states)
        * Math.pow(rank / (4.0 * states), 2.5)
        * (lattice.shape().neighbours() == 4 ? 1 : states * states);
  }

  private LatticeSums square(int level) {
    int side = SquareSeries.SIDES[level];
    Shape shape = new Shape(side, side, lattice.shape().neighbours(), Boundary.FREE);
    return squares.computeIfAbsent(level, key -> new LatticeSums(Lattice.of(shape), states));
  }
}
