package org.gibbsblocks.core.ising.exact.frontier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.ising.exact.algebra.VectorLoops;

/**
 * The fast path of a pass of butterflies. As in fast Givens rotations (Gentleman 1973), each row
 * keeps a factor aside, so that a butterfly has 1 on its diagonal. Two steps then fit one loop that
 * the compiler still vectorises, with half of the products, loads and stores.
 */
final class PairedButterflies {
  /** What {@link Front#isInRange} leaves of a double's range. */
  private static final double LARGEST_FACTOR = Math.exp(90);

  /** With fewer tiles, planning costs what it saves. */
  private static final int FEWEST_TILES = 4;

  private interface Stage {
    void apply(double[][] rows, double[][] spare, int lanes);
  }

  private final List<Stage> stages = new ArrayList<>();
  private final double[] factors;
  private boolean inRange = true;

  private PairedButterflies(int rows) {
    factors = new double[rows];
    Arrays.fill(factors, 1);
  }

  /** For the weights by step and plane; nothing where the plain steps must do. */
  static Optional<PairedButterflies> of(TiledPass pass, double[][][] weights) {
    List<SiteTransfer> steps = pass.steps().stream().map(TiledPass.Step::transfer).toList();
    if (pass.tiles() < FEWEST_TILES || weights[0].length > 1) {
      return Optional.empty();
    }
    PairedButterflies plan = new PairedButterflies(pass.rows());
    for (int k = 0; k < steps.size(); k++) {
      if (k + 2 < steps.size() && arePair(steps.get(k), steps.get(k + 1))) {
        plan.addPair(steps.get(k), weights[k][0], steps.get(k + 1), weights[k + 1][0]);
        k++;
      } else {
        plan.addSingle(steps.get(k), weights[k][0]);
      }
    }
    return Optional.of(plan).filter(planned -> planned.inRange);
  }

  void apply(double[][] rows, double[][] spare, int lanes) {
    for (Stage stage : stages) {
      stage.apply(rows, spare, lanes);
    }
  }

  private static boolean arePair(SiteTransfer one, SiteTransfer other) {
    return one.isButterfly() && other.isButterfly() && one.stride() != other.stride();
  }

  private void addPair(SiteTransfer one, double[] first, SiteTransfer other, double[] second) {
    int near = one.stride();
    int far = other.stride();
    double[] early = offDiagonals(one, first);
    double[] late = offDiagonals(other, second);
    int[] corners = Arrays.stream(one.groups().rows()).filter(row -> (row & far) == 0).toArray();
    stages.add(
        (rows, spare, lanes) -> {
          for (int row : corners) {
            VectorLoops.twoButterflies(rows, early, late, row, near, far, lanes);
          }
        });
  }

  /** For each row, minus what it takes of its partner. The diagonal goes into the factors. */
  private double[] offDiagonals(SiteTransfer step, double[] weights) {
    double[] taken = new double[factors.length];
    for (int group = 0; group < step.groups().size(); group++) {
      int low = step.inputRow(group, 0);
      int high = step.inputRow(group, 1);
      double lowFactor = factors[low] * weights[step.weightIndex(group, 0, 0)];
      double highFactor = factors[high] * weights[step.weightIndex(group, 1, 1)];
      taken[low] = -factors[high] / lowFactor * weights[step.weightIndex(group, 1, 0)];
      taken[high] = -factors[low] / highFactor * weights[step.weightIndex(group, 0, 1)];
      factors[low] = lowFactor;
      factors[high] = highFactor;
      inRange &= isModerate(lowFactor) && isModerate(highFactor);
      inRange &= Double.isFinite(taken[low] + taken[high]);
    }
    return taken;
  }

  /** A plain step, which takes the factors into its weights. */
  private void addSingle(SiteTransfer step, double[] weights) {
    SiteTransfer own = step.withOwnWeights();
    double[] scaled = new double[own.ownWeights()];
    for (int group = 0; group < step.groups().size(); group++) {
      for (int input = 0; input < step.inputs().size(); input++) {
        for (int output = 0; output < step.outputs().size(); output++) {
          scaled[own.weightIndex(group, input, output)] =
              factors[step.inputRow(group, input)]
                  * weights[step.weightIndex(group, input, output)];
        }
      }
    }
    Arrays.fill(factors, 1);
    stages.add((rows, spare, lanes) -> own.apply(scaled, rows, rows, spare, lanes));
  }

  private static boolean isModerate(double factor) {
    return factor < LARGEST_FACTOR && factor > 1 / LARGEST_FACTOR;
  }
}
