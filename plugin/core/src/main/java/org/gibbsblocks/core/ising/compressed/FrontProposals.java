package org.gibbsblocks.core.ising.compressed;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.compressed.front.LowerFronts;
import org.gibbsblocks.core.ising.compressed.front.MatrixProductState;
import org.gibbsblocks.core.ising.compressed.front.RowAbsorption;
import org.gibbsblocks.core.ising.compressed.front.RowDraw;
import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.compressed.front.TruncationMetric;
import org.gibbsblocks.core.ising.compressed.front.TwoWayPass;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * Draws configurations site by site, with the compressed front standing in for the rows below
 * (Frías-Pérez and others 2023, arXiv 2104.13264). Their law is close to the model's and known
 * exactly, so a Metropolis step can correct it. A draw costs about 2 q k² a site at rank k. The
 * caller claims {@link #bytes}.
 */
public final class FrontProposals {
  private static final int DRAWS_A_TASK = 8;

  /**
   * A configuration with the log of the probability of proposing it.
   *
   * @param logRatio the log of its probability under the model over that of proposing it, which is
   *     near 0 if the fronts are good
   */
  public record Proposal(int[] states, double logProbability, double logRatio) {}

  private final IsingModel model;
  private final CellWeights weights;
  private final CellGrid grid;
  private final TruncationMetric metric;
  private final Truncation truncation;
  private final double logZ;
  private final double bytes;

  FrontProposals(
      IsingModel model,
      CellWeights weights,
      TruncationMetric metric,
      Truncation truncation,
      double logZ,
      double bytes) {
    this.model = model;
    this.weights = weights;
    this.metric = metric;
    this.truncation = truncation;
    this.logZ = logZ;
    this.bytes = bytes;
    grid = weights.grid;
  }

  /** The memory that it holds between draws. */
  public double bytes() {
    return bytes;
  }

  /** One proposal for each generator, which depends on the model and that generator alone. */
  public List<Proposal> draw(List<? extends UniformRandomProvider> generators, Run run) {
    return truncation.withClaim(
        TwoWayPass.bytes(grid, truncation.rank())
            + 4.0 * generators.size() * (grid.graph.sites() + 30),
        run,
        () -> drawAll(generators, run));
  }

  /** A rough time on one core for one call of {@link #draw}. */
  public double seconds(double draws) {
    double rank = truncation.rank();
    return RankSearch.seconds(grid, rank) / 3
        + draws * grid.legProducts() * 1e-9 * (80 + rank * rank);
  }

  private List<Proposal> drawAll(List<? extends UniformRandomProvider> generators, Run run) {
    RowAbsorption absorption = new RowAbsorption(weights, metric, truncation);
    LowerFronts fronts =
        new LowerFronts(grid, absorption, LowerFronts.BUDGET, truncation.task(), run.part(0, 0.3));
    int count = generators.size();
    int[][] states = new int[count][grid.graph.sites()];
    double[] logs = new double[count];
    for (int next = 0; next < grid.rows; next++) {
      int row = next;
      run.progress(0.3 + 0.7 * row / grid.rows, "Drawing from the compressed front");
      MatrixProductState below = fronts.from(row + 1, run);
      RowDraw.Tables tables = RowDraw.Tables.of(weights, below, row);
      run.parallel(
          (count + DRAWS_A_TASK - 1) / DRAWS_A_TASK,
          task -> {
            RowDraw draw = new RowDraw(grid, row, tables);
            for (int k = task * DRAWS_A_TASK; k < Math.min(count, (task + 1) * DRAWS_A_TASK); k++) {
              logs[k] += draw.draw(states[k], generators.get(k));
            }
          });
    }
    Proposal[] proposals = new Proposal[count];
    Arrays.setAll(
        proposals,
        k -> new Proposal(states[k], logs[k], model.logWeight(states[k]) - logZ - logs[k]));
    return List.of(proposals);
  }
}
