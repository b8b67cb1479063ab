package org.gibbsblocks.core.ising.mcmc.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.Models;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class FastPathsTest {
  private static TargetModel target(int states, double size, long seed) {
    return TargetModel.of(
        Models.random(
            Spins.potts(states), Models.lattice(5, 7, Boundary.TORUS), size, -size, size, seed));
  }

  @Property(seed = "1", tries = 40)
  void tabledSweepsEqualThePlainOnes(
      @ForAll long seed,
      @ForAll @IntRange(min = 3, max = 9) int states,
      @ForAll @IntRange(min = 0, max = 6) int power) {
    TargetModel target = target(states, 1 << power, seed);

    assertThat(GibbsKernel.fastest(target)).isInstanceOf(TabledGibbsKernel.class);
    assertThat(afterTenSweeps(new TabledGibbsKernel(target), target))
        .isEqualTo(afterTenSweeps(new GibbsKernel(target), target));
  }

  @Test
  void weightsThatCouldOverflowAreNotTabled() {
    assertThat(GibbsKernel.fastest(target(3, 500, 1))).isInstanceOf(GibbsKernel.class);
  }

  @Property(seed = "1", tries = 40)
  void theExponentIsTheModels(@ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int states) {
    TargetModel target = target(states, 2, seed);
    int[] configuration = target.random(RandomStreams.of(seed));

    assertThat(target.logWeight(configuration))
        .isCloseTo(target.model().logWeight(configuration), within(1e-10));
  }

  @Property(seed = "1", tries = 300)
  void theLogisticTableAgreesWithTheFormula(@ForAll long seed) {
    UniformRandomProvider random = RandomStreams.of(seed);
    long bits = random.nextLong();
    double uniform = (bits >>> 11) * 0x1p-53;
    double threshold = Math.log(uniform / (1 - uniform));

    for (double distance : new double[] {1e-6, 1e-3, 0.1, 50, 1e90}) {
      assertThat(LogOddsDraws.draw(threshold + distance, bits)).isOne();
      assertThat(LogOddsDraws.draw(threshold - distance, bits)).isZero();
    }
  }

  private static int[] afterTenSweeps(MarkovKernel kernel, TargetModel target) {
    MarkovChain chain = kernel.start(target.random(RandomStreams.of(1)));
    kernel.advance(chain, 10, RandomStreams.of(2), Run.serial());
    return chain.states();
  }
}
