package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.run.Run;

/**
 * Parallel tempering (Hukushima and Nemoto 1996), for models with many separate modes. A chain
 * holds a configuration on each rung of a ladder, whose exponent is the model's times a coldness up
 * to 1. After a Gibbs sweep on every rung, neighbouring rungs may swap, even and odd pairs in turn.
 * Time and memory are those of {@link GibbsKernel} times the rungs.
 */
public final class TemperingKernel implements MarkovKernel {
  public static final int MOST_RUNGS = 100;

  private static final int SWEEPS_PER_RUNG = 50;
  private static final double LARGEST_RATIO = 1.5;

  private final TargetModel target;
  private final GibbsKernel gibbs;
  private final double[] ladder;

  private TemperingKernel(TargetModel target, GibbsKernel gibbs, double[] ladder) {
    this.target = target;
    this.gibbs = gibbs;
    this.ladder = ladder;
  }

  /**
   * Cools one chain from where Gibbs sweeps surely mix, in steps of one over the energy's standard
   * deviation, at which about half of the swaps succeed. Nothing if that takes too many rungs.
   */
  public static Optional<MarkovKernel> of(TargetModel target, long seed, Run run) {
    GibbsKernel gibbs = new GibbsKernel(target);
    UniformRandomProvider random = SamplingStreams.LADDER.of(seed, 0);
    int[] states = target.random(random);
    DoubleStream.Builder ladder = DoubleStream.builder();
    double coldness = 1 / target.influence();
    for (int rungs = 1; coldness < 1; rungs++) {
      if (rungs == MOST_RUNGS) {
        return Optional.empty();
      }
      ladder.add(coldness);
      SummaryStatistics energy = new SummaryStatistics();
      for (int sweep = -SWEEPS_PER_RUNG; sweep < SWEEPS_PER_RUNG; sweep++) {
        run.checkCancelled();
        gibbs.sweep(states, coldness, random);
        if (sweep >= 0) {
          energy.addValue(target.logWeight(states));
        }
      }
      coldness = Math.min(LARGEST_RATIO * coldness, coldness + 1 / energy.getStandardDeviation());
    }
    return Optional.of(new TemperingKernel(target, gibbs, ladder.add(1).build().toArray()));
  }

  @Override
  public MarkovChain start(int[] start) {
    int[][] rungs = new int[ladder.length][];
    Arrays.setAll(rungs, rung -> start.clone());
    return new MarkovChain() {
      private int parity;

      @Override
      public void sweep(UniformRandomProvider random) {
        for (int rung = 0; rung < rungs.length; rung++) {
          gibbs.sweep(rungs[rung], ladder[rung], random);
        }
        for (int rung = parity; rung + 1 < rungs.length; rung += 2) {
          offerSwap(rungs, rung, random);
        }
        parity ^= 1;
      }

      @Override
      public int[] states() {
        return rungs[rungs.length - 1].clone();
      }
    };
  }

  @Override
  public double sweepSeconds() {
    return ladder.length * (gibbs.sweepSeconds() + 2e-9 * target.graph().edges());
  }

  @Override
  public Moves moves() {
    return Moves.REGIONS;
  }

  @Override
  public double chainBytes() {
    return ladder.length * gibbs.chainBytes();
  }

  private void offerSwap(int[][] rungs, int rung, UniformRandomProvider random) {
    int[] hotter = rungs[rung];
    int[] colder = rungs[rung + 1];
    double gain =
        (ladder[rung + 1] - ladder[rung]) * (target.logWeight(hotter) - target.logWeight(colder));
    if (random.nextDouble() < Math.exp(gain)) {
      rungs[rung] = colder;
      rungs[rung + 1] = hotter;
    }
  }
}
