package org.gibbsblocks.core.chain.route;

import java.util.Arrays;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** Explains a chain in which every sequence is forbidden. */
public final class DeadEnd {
  private DeadEnd() {}

  /** Finds where the last path ends by halving, which costs one more pass over the chain. */
  public static Refusal refusal(ChainSteps steps, Route route, Run run) {
    GibbsChain chain = steps.chain();
    Mass[] past = steps.start();
    long alive = chain.first();
    long dead = chain.end() + 1;
    while (dead - alive > 1) {
      long middle = alive + (dead - alive) / 2;
      Mass[] further = route.forward(past, alive, middle, run.quiet());
      if (Arrays.stream(further).allMatch(Mass::isZero)) {
        dead = middle;
      } else {
        past = further;
        alive = middle;
      }
    }
    String remedy =
        chain.terms().areWeights()
            ? " A weight of 0 forbids, and so does leaving a pair out."
            : " Check the potentials of -Infinity.";
    return new Refusal("The chain has no allowed path: " + where(chain, alive) + remedy);
  }

  private static String where(GibbsChain chain, long blocked) {
    if (blocked == chain.first()) {
      return "no state is allowed at position " + blocked + ", the first.";
    }
    String ends = "the last one ends at position " + (blocked - 1);
    return blocked == chain.end()
        ? ends + " and cannot close the ring."
        : ends + " and cannot go on to position " + blocked + ".";
  }
}
