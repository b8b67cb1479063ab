package org.gibbsblocks.core.ising.mcmc.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.Drawn;
import org.gibbsblocks.core.ising.mcmc.Models;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.SamplingReport;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedGibbsKernelTest {
  private static MarkovKernel packed(IsingModel model) {
    return PackedGibbsKernel.of(TargetModel.of(model)).orElseThrow();
  }

  /** At couplings this large nothing is left to chance, so the two must agree site for site. */
  @Property(seed = "1", tries = 60)
  void aFrozenSweepEqualsThePlainUpdates(
      @ForAll @IntRange(min = 3, max = 9) int rows,
      @ForAll @IntRange(min = 3, max = 140) int columns,
      @ForAll Boundary boundary,
      @ForAll @IntRange(min = -3, max = 2) int level,
      @ForAll boolean negative) {
    IsingModel model =
        Models.ising(rows, columns, boundary, 200 * level + 50, negative ? -100 : 100);
    TargetModel target = TargetModel.of(model);
    UniformRandomProvider random = RandomStreams.of(rows, columns);
    int[] expected = target.random(random);
    MarkovChain chain = packed(model).start(expected.clone());

    chain.sweep(random);

    IntUnaryOperator turn =
        site -> {
          int row = site / columns;
          int column = site % columns;
          boolean inner = row > 0 && row < rows - 1 && column > 0 && column < columns - 1;
          return inner ? (row + column) % 2 : 2;
        };
    GibbsKernel plain = new GibbsKernel(target);
    IntStream.range(0, expected.length)
        .boxed()
        .sorted(Comparator.comparingInt(turn::applyAsInt))
        .forEach(site -> expected[site] = plain.logOdds(expected, site) > 0 ? 1 : 0);
    assertThat(chain.states()).isEqualTo(expected);
  }

  /** At the level 1e-4 each. */
  @ParameterizedTest
  @CsvSource({"0.35, -0.15", "-0.4, 0.7"})
  void followsTheEnumeratedLaw(double coupling, double field) {
    IsingModel model = Models.ising(4, 4, Boundary.FREE, field, coupling);

    assertThat(run(packed(model), model, 20_000).chiSquareP(model, Models.nothingHeld(model)))
        .isGreaterThan(1e-4);
  }

  @Test
  void agreesWithThePlainSweepAroundHolesAndOddSites() {
    int[] cells = IntStream.range(0, 12 * 31).filter(cell -> cell % 47 != 5).toArray();
    Graph graph = Lattice.of(new Shape(12, 31, 4, Boundary.TORUS), cells).graph();
    IsingModel model = Models.uniform(Spins.PLUS_MINUS, graph, 0.25, -0.1);
    model.fields()[100] = 1.5;
    model.couplings()[200] = -1;
    int count = 1500;

    Drawn fast = run(packed(model), model, count);
    Drawn plain = run(new GibbsKernel(TargetModel.of(model)), model, count);

    for (int site = 0; site < graph.sites(); site++) {
      // Five of the largest standard error: one false alarm in 5,000 seeds over all sites.
      assertThat(share(fast, site))
          .isCloseTo(share(plain, site), within(5 * Math.sqrt(0.5 / count)));
    }
    double[] differences = new double[count];
    Arrays.setAll(
        differences,
        k -> model.logWeight(fast.samples().get(k)) - model.logWeight(plain.samples().get(k)));
    assertThat(StatUtils.mean(differences))
        .isCloseTo(0, within(4 * Math.sqrt(StatUtils.variance(differences) / count)));
  }

  @Test
  void isTakenOnlyWhereMostSitesAreAlike() {
    IsingModel uniform = Models.ising(64, 64, Boundary.TORUS, 0.1, 0.3);
    IsingModel varied = Models.random(Spins.PLUS_MINUS, uniform.graph(), 0.1, 0.2, 0.3, 1);

    assertThat(GibbsKernel.fastest(TargetModel.of(uniform))).isInstanceOf(PackedGibbsKernel.class);
    assertThat(GibbsKernel.fastest(TargetModel.of(varied))).isInstanceOf(GibbsKernel.class);
  }

  private static double share(Drawn drawn, int site) {
    return drawn.samples().stream().mapToInt(states -> states[site]).average().orElseThrow();
  }

  private static Drawn run(MarkovKernel kernel, IsingModel model, int count) {
    UniformRandomProvider random = RandomStreams.of(kernel instanceof GibbsKernel ? 1 : 2);
    MarkovChain chain = kernel.start(TargetModel.of(model).random(random));
    List<int[]> samples = new ArrayList<>();
    while (samples.size() < count) {
      kernel.advance(chain, 25, random, Run.serial());
      samples.add(chain.states());
    }
    return new Drawn(samples, new SamplingReport(SamplingMethod.GIBBS, 0, count, Optional.empty()));
  }
}
