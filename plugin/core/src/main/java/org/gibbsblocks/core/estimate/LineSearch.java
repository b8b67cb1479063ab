package org.gibbsblocks.core.estimate;

import java.util.Optional;
import org.gibbsblocks.core.estimate.Objective.Point;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/**
 * Seeks a point near the top of a line, by its slopes (the strong Wolfe conditions; Nocedal and
 * Wright 2006, 3.5). The likelihood of a wide, ordered map has a sharp ridge where its phases
 * balance. Halving a step would cross that ridge to and fro; two tangents meet on it.
 *
 * @param noise how far a value may be off
 */
record LineSearch(
    Objective objective, WeightedPenalty penalty, Point start, double[] direction, double noise) {
  private static final double FLAT_ENOUGH = 0.5;
  private static final int MOST_TRIALS = 20;

  private record Trial(double length, Point point, double value, double slope) {}

  /** Goes no further than {@code longest}. Empty where nothing was gained. */
  Optional<Point> from(double longest) {
    Trial origin = trial(0, start);
    Trial low = origin;
    Trial high = origin;
    for (int count = 0; count < MOST_TRIALS; count++) {
      double length = count == 0 ? longest : between(low, high);
      Trial next =
          trial(length, objective.point(ArrayAlgebra.along(start.at(), direction, length)));
      boolean gains = next.value >= low.value - noise;
      boolean flat = Math.abs(next.slope) <= FLAT_ENOUGH * origin.slope;
      if (gains
          && (flat || (count == 0 && next.slope > 0) || origin.slope * length <= noise / 1000)) {
        return Optional.of(next.point);
      }
      if (gains && next.slope > 0) {
        low = next;
      } else {
        high = next;
      }
    }
    return low.length > 0 ? Optional.of(low.point) : Optional.empty();
  }

  /** Where the tangents meet, unless that is near the middle, as it is for a parabola. */
  private static double between(Trial low, Trial high) {
    double span = high.length - low.length;
    double turn = low.slope - high.slope;
    double tangents = ((high.value - low.value) / span - high.slope) / turn;
    double share =
        Math.abs(tangents - 0.5) < 0.15 || !(tangents > 0 && tangents < 1)
            ? low.slope / turn
            : tangents;
    return low.length + span * (share > 0 && share < 1 ? share : 0.5);
  }

  private Trial trial(double length, Point point) {
    double slope = 0;
    for (int k = 0; k < direction.length; k++) {
      slope += (point.gradient()[k] - penalty.curvature(k) * point.at()[k]) * direction[k];
    }
    return new Trial(length, point, point.value() - penalty.cost(point.at()), slope);
  }
}
