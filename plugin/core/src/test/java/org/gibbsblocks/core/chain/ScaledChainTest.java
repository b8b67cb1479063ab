package org.gibbsblocks.core.chain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.route.BestPath;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.chain.route.Route;
import org.gibbsblocks.core.chain.route.TransferRecursion;
import org.gibbsblocks.core.chain.scaled.ScaledChain;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plain doubles against the 28 digits, and the chains for which they must not be used. */
class ScaledChainTest {
  private static final Run RUN = Run.serial();
  private static final double FORBID = Double.NEGATIVE_INFINITY;

  /** Pairs at the lag that hold everywhere, and a θ of this size at each position. */
  private static GibbsChain chain(int length, int lag, double size, double... pairs) {
    int states = (int) Math.sqrt(pairs.length);
    int count = pairs.length + length * states;
    long[] positions = new long[count];
    int[] codes = new int[count];
    double[] values = Arrays.copyOf(pairs, count);
    Random random = new Random(1);
    for (int i = 0; i < count; i++) {
      int single = i - pairs.length;
      positions[i] = single < 0 ? ChainTerms.EVERYWHERE : 1 + single / states;
      codes[i] = single < 0 ? ChainTerms.code(lag, i) : single % states;
      values[i] += single < 0 ? 0 : size * random.nextGaussian();
    }
    ChainTerms terms =
        ChainTerms.of(positions, codes, values, count, (a, b) -> new IllegalStateException(), RUN);
    return new GibbsChain(states, 1, length, false, terms);
  }

  private static boolean isScaled(GibbsChain chain) {
    return ScaledChain.of(new ChainSteps(chain, RUN), RUN).isPresent();
  }

  private static double[] figures(MarginalSweep sweep, int states) {
    DoubleStream.Builder all = DoubleStream.builder();
    sweep.forEach(
        RUN,
        law -> {
          for (int z = 0; z < states; z++) {
            all.add(law.probability(z)).add(law.futurePotential(z));
            for (PositionLaw.Pair pair : law.pairsFrom(z, RUN)) {
              all.add(pair.joint()).add(pair.forward()).add(pair.backward());
            }
          }
        });
    return all.build().toArray();
  }

  private static double[] figures(SequenceScorer scorer, int[] at, int[] states) {
    DoubleStream.Builder all = DoubleStream.builder();
    scorer.score(
        at,
        states,
        RUN,
        (i, prefix, future, neighbours) -> all.add(prefix).add(future).add(neighbours));
    return all.build().toArray();
  }

  private static void assertAgree(double[] fast, double[] precise) {
    assertThat(fast).hasSameSizeAs(precise);
    assertThat(
            IntStream.range(0, fast.length)
                .filter(i -> Double.compare(fast[i], precise[i]) != 0)
                .filter(
                    i ->
                        !(Math.abs(fast[i] - precise[i])
                            <= 1e-12 * Math.abs(precise[i]) + (precise[i] < 0 ? 1e-13 : 0))))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 8", "2, 1"})
  void everyFigureAgreesWithThe28Digits(int lag, double size) {
    int length = 12_000;
    GibbsChain chain = chain(length, lag, size, 2, 0, FORBID, -1, 1, 0.3, 0, -3, 0.5);
    assertThat(isScaled(chain)).isTrue();
    ChainNormaliser fast = ChainNormaliser.of(chain, ChainMethod.AUTO, RUN);
    ChainSteps steps = new ChainSteps(chain, RUN);
    Route route = new TransferRecursion(steps, Semiring.ENTROPY, n -> List.of());
    Mass total = Semiring.ENTROPY.total(route.forward(steps.start(), 1, length + 1, RUN));
    assertAgree(
        new double[] {fast.logZ(), fast.entropy()}, new double[] {total.log(), total.entropy()});
    PositionSet stops =
        new PositionSet.Builder().add(2, 300).add(6000, 6300).add(length, length).build();
    assertAgree(
        figures(fast.sweep(stops, RUN), 3), figures(new MassSweep(steps, route, stops, RUN), 3));
    short[] best = BestPath.at(stops, steps, 0, RUN);
    assertThat(fast.bestPath(stops, RUN)).isEqualTo(best);
    int[] at = IntStream.range(0, 300).filter(i -> i % 7 != 3).toArray();
    int[] possible = Arrays.stream(at).map(i -> best[i]).toArray();
    int[] impossible = new Random(2).ints(at.length, 0, 3).toArray();
    SequenceScorer precise = new MassScorer(steps, route, stops, RUN);
    SequenceScorer alone =
        new ScaledScorer(
            ScaledChain.of(steps, RUN).orElseThrow(), stops, run -> fail("It was handed on"), RUN);
    assertAgree(figures(alone, at, possible), figures(precise, at, possible));
    assertAgree(figures(fast.scorer(stops, RUN), at, impossible), figures(precise, at, impossible));
  }

  @Test
  void aChainThatCouldLoseAPathOrDriftKeepsItsDigits() {
    assertThat(isScaled(chain(20_000, 1, 0.01, 0, -1, -1, 0))).isTrue();
    assertThat(isScaled(chain(20_000, 1, 200, 0, -1, -1, 0))).as("weights out of range").isFalse();
    assertThat(isScaled(chain(20_000, 1, 0.01, 0, FORBID, FORBID, 0))).as("two classes").isFalse();
    assertThat(isScaled(chain(20_000, 1, 0.01, FORBID, 0, 0, FORBID))).as("periodic").isFalse();
    assertThat(isScaled(chain(20_000, 1, 0.01, 0, -25, -25, 0))).as("nearly two classes").isFalse();
  }
}
