package org.gibbsblocks.core.ising.compressed.front;

import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.run.Run;

/**
 * What one pass up and one pass down find. Each row is also summed, uncut, between the two fronts.
 * That shows how much of Z each cut has lost, as far as the front from the other side can tell, and
 * Log Z is corrected by it: the Bethe form of a chain whose links are the rows.
 *
 * @param lost the sum of the sizes of those corrections
 * @param mostLost the largest of them
 * @param discarded the sum of the shares of squared norm that were cut
 * @param rank the largest that a front had
 */
public record TwoWayPass(double logZ, double lost, double mostLost, double discarded, int rank) {
  /** What one cut has lost can overlap only with what this many others have. */
  private static final int NEARBY_CUTS = 16;

  private static final int WARM_OVERLAP = 3;

  /** Looks at the fronts on the way down. */
  public interface Observer {
    Observer NONE = new Observer() {};

    /** Called while the sandwich holds the row. */
    default void row(
        RowSandwich sandwich, MatrixProductState above, int row, MatrixProductState below) {}

    /** Called with the two fronts at the cut below the row. */
    default void cut(MatrixProductState above, int row, MatrixProductState below) {}

    default Observer and(Observer second) {
      Observer first = this;
      return new Observer() {
        @Override
        public void row(
            RowSandwich sandwich, MatrixProductState above, int row, MatrixProductState below) {
          first.row(sandwich, above, row, below);
          second.row(sandwich, above, row, below);
        }

        @Override
        public void cut(MatrixProductState above, int row, MatrixProductState below) {
          first.cut(above, row, below);
          second.cut(above, row, below);
        }
      };
    }
  }

  /** Claims the memory of the fronts, and makes the pass. */
  public static TwoWayPass over(
      CellWeights weights,
      TruncationMetric metric,
      Truncation truncation,
      Observer observer,
      Run run) {
    return truncation.withClaim(
        bytes(weights.grid, truncation.rank()),
        run,
        () -> upAndDown(weights, metric, truncation, observer, run));
  }

  public static double bytes(CellGrid grid, int rank) {
    double cell = 8.0 * grid.widestLeg() * grid.widestDown() * rank * rank;
    return LowerFronts.bytes(grid, rank)
        + 2 * MatrixProductState.bytes(grid, rank)
        + (grid.columns + 8) * cell;
  }

  private static TwoWayPass upAndDown(
      CellWeights weights,
      TruncationMetric metric,
      Truncation truncation,
      Observer observer,
      Run run) {
    CellGrid grid = weights.grid;
    String task = truncation.task();
    RowAbsorption absorption = new RowAbsorption(weights, metric, truncation);
    LowerFronts lower =
        new LowerFronts(grid, absorption, LowerFronts.BUDGET, task, run.part(0, 0.35));
    RowSandwich sandwich = new RowSandwich(weights);
    MatrixProductState above = MatrixProductState.empty(grid.columns);
    MatrixProductState rest = lower.from(0, run);
    double logZ = 0;
    double lost = 0;
    double mostLost = 0;
    double discarded = 0;
    int rank = 1;
    double overlap = above.logOverlap(rest, true);
    for (int row = 0; row < grid.rows; row++) {
      run.progress(0.35 + 0.65 * row / grid.rows, task);
      MatrixProductState below = lower.from(row + 1, run);
      double sum = sandwich.logSum(above, row, below);
      observer.row(sandwich, above, row, below);
      double lostBelow = Math.abs(sum - rest.logGrowth() - overlap);
      above = absorption.absorb(above, row, true);
      observer.cut(above, row, below);
      overlap = above.logOverlap(below, MatrixProductState.isRightward(row + 1));
      double lostAbove = Math.abs(sum - above.logGrowth() - overlap);
      lost += lostAbove + lostBelow;
      mostLost = Math.max(mostLost, Math.max(lostAbove, lostBelow));
      logZ += sum - overlap;
      discarded += above.discarded() + rest.discarded();
      rank = Math.max(rank, Math.max(above.rank(), rest.rank()));
      rest = below;
    }
    return new TwoWayPass(weights.logScale + logZ, lost, mostLost, discarded, rank);
  }

  /**
   * The error of Log Z as far as one pass can tell. What the correction misses is the overlap of
   * what was cut from above with what was cut from below: about the discarded weight where the two
   * fronts are alike, and the square of what was lost where they are not.
   */
  public double error(boolean ofLaws) {
    double error = discarded + disagreement(ofLaws) + rounding();
    return Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
  }

  /**
   * Where correlations are short, only cuts that lie close together overlap, and by little more
   * than their own weights, however many sites there are.
   */
  public double errorIfWarm(boolean ofLaws) {
    return Math.min(error(ofLaws), WARM_OVERLAP * discarded + (ofLaws ? mostLost : 0) + rounding());
  }

  public double rounding() {
    return 1e-14 * (1 + Math.abs(logZ));
  }

  /**
   * Whether the fronts differ by too much for this tolerance, and by more than their cuts explain.
   */
  public boolean disagreesBeyond(double tolerance, boolean inLaws) {
    return disagreement(inLaws) > Math.max(tolerance / 2, 10 * discarded);
  }

  private double disagreement(boolean inLaws) {
    double nearby = Math.min(lost, NEARBY_CUTS * mostLost);
    return Math.max(lost * Math.min(1, nearby), inLaws ? mostLost : 0);
  }
}
