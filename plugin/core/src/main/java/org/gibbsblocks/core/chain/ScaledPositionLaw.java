package org.gibbsblocks.core.chain;

import java.util.Arrays;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.scaled.ScaledChain;
import org.gibbsblocks.core.chain.scaled.ScaledSteps;
import org.gibbsblocks.core.run.Run;

/** A position's law from a {@link ScaledChain}. */
record ScaledPositionLaw(ScaledChain chain, int index, int step, double[] past, double[] future)
    implements PositionLaw {
  static MarginalSweep sweep(ScaledChain chain, PositionSet stops) {
    return (run, visitor) -> {
      for (int index = 0; index < stops.size(); index++) {
        if (index % 1024 == 0) {
          run.progress((double) index / stops.size(), "Computing the law at each position");
        }
        int step = chain.stepOf(stops.get(index));
        visitor.accept(
            new ScaledPositionLaw(chain, index, step, chain.past(step), chain.future(step)));
      }
    };
  }

  @Override
  public double probability(int state) {
    return chain.steps().share(past, future, state);
  }

  @Override
  public double futurePotential(int state) {
    return chain.futurePotential(step, state);
  }

  @Override
  public Pair[] pairsFrom(int previous, Run run) {
    ScaledSteps steps = chain.steps();
    int states = steps.states();
    double[] before = chain.past(step - 1);
    double[] joint = new double[states];
    double[] byState = new double[states];
    for (int window = 0; window < before.length; window++) {
      run.checkCancelled();
      for (int z = 0; z < states && window % states == previous; z++) {
        int edge = window * states + z;
        joint[z] += before[window] * steps.weight(step, window, z) * future[edge % before.length];
      }
      byState[window % states] += past[window] * future[window];
    }
    double unit = chain.growth(step);
    double given = Arrays.stream(joint).sum();
    double total = unit * Arrays.stream(byState).sum();
    Pair[] pairs = new Pair[states];
    Arrays.setAll(
        pairs,
        z ->
            new Pair(
                Math.min(1, joint[z] / total),
                Math.min(1, joint[z] / given),
                Math.min(1, joint[z] / (unit * byState[z]))));
    return pairs;
  }
}
