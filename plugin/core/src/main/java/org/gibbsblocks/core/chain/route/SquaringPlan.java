package org.gibbsblocks.core.chain.route;

import java.util.Arrays;
import java.util.Locale;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Refusal;

/**
 * How often to square the uniform step, and the products that a pass over the chain then takes.
 *
 * @param top 0 for the plain recursion
 */
public record SquaringPlan(int top, double work) {
  private static final double MOST_WORK = 1e11;
  private static final double WORK_OF_ANY_MOVE = 100;
  private static final double POWERS_BUDGET = 0.6 * Memory.PLANNING_BUDGET;

  public static SquaringPlan cheapest(ChainSteps steps) {
    SquaringPlan recursion = recursion(steps);
    SquaringPlan powers = powers(steps);
    boolean fits = TransferPowers.bytes(steps.windows(), powers.top) <= POWERS_BUDGET;
    return fits && powers.work < recursion.work ? powers : recursion;
  }

  public static SquaringPlan recursion(ChainSteps steps) {
    return singleSteps(steps, steps.chain().length());
  }

  public static SquaringPlan singleSteps(ChainSteps steps, long count) {
    return new SquaringPlan(0, count * stepWork(steps));
  }

  /** The cheapest plan with a squaring, if any stretch is long enough for one. */
  public static SquaringPlan powers(ChainSteps steps) {
    long[] stretches = steps.uniformStretches();
    long longest = Arrays.stream(stretches).max().orElse(0);
    double windows = steps.windows();
    double leapWork = steps.rows() * windows * windows + WORK_OF_ANY_MOVE;
    SquaringPlan best = recursion(steps);
    for (int top = 1; longest >> top > 0; top++) {
      if (top > 1 && TransferPowers.bytes(steps.windows(), top) > POWERS_BUDGET) {
        break;
      }
      double work =
          steps.irregularCount() * stepWork(steps)
              + top * (windows * windows * windows + WORK_OF_ANY_MOVE);
      for (long stretch : stretches) {
        work += TransferPowers.moves(stretch, top) * leapWork;
      }
      if (top == 1 || work < best.work) {
        best = new SquaringPlan(top, work);
      }
    }
    return best;
  }

  private static double stepWork(ChainSteps steps) {
    return (double) steps.rows() * steps.windows() * steps.chain().states() + WORK_OF_ANY_MOVE;
  }

  public SquaringPlan orRefuse(String remedy) {
    if (work > MOST_WORK) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "This chain would take %.1e operations, and the limit is %.0e. %s",
              work,
              MOST_WORK,
              remedy));
    }
    return this;
  }
}
