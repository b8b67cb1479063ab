package org.gibbsblocks.core.chain;

import java.util.Arrays;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.Semiring.Slice;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.run.Run;

/** A position's law from the 28-digit messages around it. */
final class MassPositionLaw implements PositionLaw {
  private final ChainSteps steps;
  private final int index;
  private final Mass[] before;
  private final TransferMatrix step;
  private final Mass[] past;
  private final Mass[] future;
  private final Mass[] byState;
  private final Mass total;

  MassPositionLaw(
      ChainSteps steps, int index, Mass[] before, TransferMatrix step, Mass[] past, Mass[] future) {
    this.steps = steps;
    this.index = index;
    this.before = before;
    this.step = step;
    this.past = past;
    this.future = future;
    byState = new Mass[steps.chain().states()];
    Arrays.setAll(byState, state -> steps.through(past, future, state));
    total = Semiring.SUM.total(byState);
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public double probability(int state) {
    return byState[state].shareOf(total);
  }

  @Override
  public double futurePotential(int state) {
    return steps.isMarkov() ? future[state].log() : Double.NaN;
  }

  Mass[] past() {
    return past;
  }

  Mass[] future() {
    return future;
  }

  @Override
  public Pair[] pairsFrom(int previous, Run run) {
    int states = byState.length;
    int windows = steps.windows();
    Mass[] joint = TransferMatrix.filled(states, Mass.ZERO);
    for (int cell = previous; cell < before.length; cell += states) {
      run.checkCancelled();
      Mass[] branches = step.branches(cell % windows, future, cell / windows);
      for (int state = 0; state < states; state++) {
        Mass more = before[cell].times(branches[state]);
        joint[state] = joint[state].isZero() ? more : Semiring.SUM.total(joint[state], more);
      }
    }
    Mass given = Semiring.SUM.total(Slice.of(joint), states);
    Pair[] pairs = new Pair[states];
    Arrays.setAll(
        pairs,
        z ->
            new Pair(
                joint[z].shareOf(total), joint[z].shareOf(given), joint[z].shareOf(byState[z])));
    return pairs;
  }
}
