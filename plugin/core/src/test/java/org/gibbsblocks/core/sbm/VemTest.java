package org.gibbsblocks.core.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.IclCriterion;
import org.gibbsblocks.core.sbm.internal.vem.MoveGain;
import org.gibbsblocks.core.sbm.internal.vem.NodeTotals;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.internal.vem.Vem;
import org.gibbsblocks.core.sbm.law.CellFactor;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLikelihood;
import org.gibbsblocks.core.sbm.model.BlockModel;

/**
 * The sparse sums against dense ones, for every law and kind, with and without unobserved pairs.
 */
class VemTest {
  private static final BlockFitOptions EXACTING =
      new BlockFitOptions(OptionalInt.of(1), 1e-14, 5000, 1);
  private final Run run = Run.serial();

  @Provide
  Arbitrary<Setup> setups() {
    return Arbitraries.of(Setup.all());
  }

  @Provide
  Arbitrary<Setup> allLaws() {
    return Arbitraries.of(Setup.allWithOverdispersion());
  }

  private BlockFit fit(Dense dense, int blocks) {
    return new BlockFitter(dense.network(), EXACTING)
        .choose(BlockBounds.exactly(dense.setup().shape(blocks)), false, run);
  }

  @Property(tries = 120, seed = "1")
  void elboIsTheDenseSumAndNeverFalls(
      @ForAll("allLaws") Setup setup, @ForAll boolean hiding, @ForAll long seed) {
    Dense dense = Dense.random(setup, 7, hiding, seed);
    BlockFit fit = fit(dense, 2 + Math.floorMod(seed, 4));
    assertThat(fit.score().elbo()).isCloseTo(dense.elbo(fit.model(), fit.tau()), within(1e-6));
    assertThat(fit.trace()).endsWith(fit.score().elbo());
    assertRises(fit.trace());
  }

  @Property(tries = 90, seed = "2")
  void elboIsUnderTheLogLikelihood(
      @ForAll("setups") Setup setup, @ForAll boolean hiding, @ForAll long seed) {
    Dense dense = Dense.random(setup, setup.kind() == NetworkKind.BIPARTITE ? 2 : 4, hiding, seed);
    BlockFit fit = fit(dense, 2);
    double logLikelihood = dense.logLikelihood(fit.model());
    assertThat(fit.score().elbo()).isBetween(logLikelihood - 3, logLikelihood + 1e-7);
  }

  @Property(tries = 60, seed = "3")
  void noSmallChangeRaisesTheElbo(
      @ForAll("setups") Setup setup, @ForAll boolean hiding, @ForAll long seed) {
    Dense dense = Dense.random(setup, 6, hiding, seed);
    SideSizes blocks = setup.shape(2);
    BlockFit fit =
        new BlockFitter(dense.network(), EXACTING).from(blocks, labels(dense, 2, seed), run);
    double ceiling = dense.elbo(fit.model(), fit.tau()) + 1e-7;
    for (double step : new double[] {-1e-3, 1e-3}) {
      for (int node = 0; node < dense.network().size(); node++) {
        double[] tau = fit.tau().clone();
        int first = node * blocks.total() + blocks.first(dense.network().nodes().sideOf(node));
        tau[first] = Math.max(0, Math.min(1, tau[first] + step));
        tau[first + 1] = 1 - tau[first];
        assertThat(dense.elbo(fit.model(), tau)).isLessThan(ceiling);
      }
      for (int figure = 0; figure < 3; figure++) {
        assertThat(dense.elbo(nudged(fit.model(), figure, step), fit.tau())).isLessThan(ceiling);
      }
    }
  }

  private static BlockModel nudged(BlockModel model, int figure, double step) {
    Connection[][] cells = new Connection[2][2];
    for (int cell = 0; cell < 4; cell++) {
      Connection old = model.connections()[cell / 2][cell % 2];
      double[] values = {old.connectivity(), old.variance(), old.presence()};
      values[figure] *= values[figure] < 0.99 || values[figure] > 1 ? 1 + step : 1;
      cells[cell / 2][cell % 2] = new Connection(values[0], values[1], values[2]);
    }
    return new BlockModel(model.kind(), model.law(), model.blocks(), model.proportions(), cells);
  }

  @Property(tries = 60, seed = "4")
  void iclIsThePenalisedCompleteLikelihood(
      @ForAll("setups") Setup setup, @ForAll boolean hiding, @ForAll long seed) {
    Dense dense = Dense.random(setup, 6, hiding, seed);
    BlockFit fit = fit(dense, 3);
    SideSizes blocks = setup.shape(3);
    BlockTotals totals = TotalsCounter.of(dense.network(), blocks.sides(), fit.labels(), run);
    BlockModel refitted = BlockModel.of(setup.kind(), setup.law(), blocks, totals.estimates(), 0);
    int cells = setup.kind() == NetworkKind.UNDIRECTED ? 6 : 9;
    int parameters =
        cells * (setup.law().hasPresence() ? 2 : 1) + (setup.law().hasVariance() ? 1 : 0);
    double penalty =
        parameters * Math.log(dense.pairs().size()) + setup.kind().sides() * 2 * Math.log(13);
    double complete = dense.elbo(refitted, Dense.indicators(fit.labels(), blocks.total()));
    assertThat(fit.score().icl()).isCloseTo(complete - penalty / 2, within(1e-7));
  }

  @Property(tries = 90, seed = "5")
  void movesAndMergesAgreeWithCountingAnew(
      @ForAll("setups") Setup setup, @ForAll boolean hiding, @ForAll long seed) {
    Dense dense = Dense.random(setup, 6, hiding, seed);
    Network network = dense.network();
    int[] sides = setup.shape(3).sides();
    int[] labels = labels(dense, 3, seed);
    BlockTotals totals = TotalsCounter.of(network, sides, labels, run);
    double before = totals.logLikelihood();

    double predicted = totals.mergeChange(0, 1, totals.variance());
    int[] merged = Arrays.stream(labels).map(label -> label == 1 ? 0 : label).toArray();
    assertChange(
        setup, predicted, TotalsCounter.of(network, sides, merged, run).logLikelihood() - before);

    NodeTotals profile = new NodeTotals(network, sides.length);
    MoveGain mover = new MoveGain(totals, profile, IclCriterion.of(totals));
    profile.read(0, labels);
    mover.leave(0);
    predicted = mover.gain(2) - mover.gain(0);
    mover.join(2);
    labels[0] = 2;
    double after = TotalsCounter.of(network, sides, labels, run).logLikelihood();
    assertThat(totals.logLikelihood()).isCloseTo(after, within(1e-8));
    assertChange(setup, predicted, after - before);
  }

  /** Among so many blocks, a node's sums visit only those that it touches. */
  @Property(tries = 12, seed = "8")
  void manyBlocksGiveWhatTheirFewUsedOnesGive(
      @ForAll("allLaws") Setup setup, @ForAll boolean hiding, @ForAll long seed) {
    Dense dense = Dense.random(setup, 6, hiding, seed);
    int[] labels = labels(dense, 3, seed);
    Vem few = Vem.of(dense.network(), setup.shape(3), labels, run);
    int[] spread = Arrays.stream(labels).map(label -> label * 33).toArray();
    Vem many = Vem.of(dense.network(), setup.shape(99), spread, run);
    few.iterate(0, 3, run);
    many.iterate(0, 3, run);
    assertThat(many.trace()).containsExactly(few.trace(), within(1e-8));
  }

  @Property(tries = 60, seed = "9")
  void changesInPlaceAgreeWithCopies(
      @ForAll("allLaws") Setup setup, @ForAll boolean hiding, @ForAll long seed) {
    Dense dense = Dense.random(setup, 6, hiding, seed);
    int[] sides = setup.shape(3).sides();
    BlockTotals start = TotalsCounter.of(dense.network(), sides, labels(dense, 3, seed), run);
    int[] names = IntStream.range(0, sides.length).toArray();
    BlockTotals changed = start.regrouped(names, sides);
    changed.merge(2, 0);
    names[0] = 2;
    assertSameCells(changed, start.regrouped(names, sides));
    changed.restore(0, start);
    changed.restore(2, start);
    assertSameCells(changed, start);
  }

  private static void assertSameCells(BlockTotals actual, BlockTotals expected) {
    for (CellFactor.Total total : CellFactor.Total.values()) {
      assertThat(actual.ofCells(total)).containsExactly(expected.ofCells(total), within(1e-9));
    }
    assertThat(actual.logLikelihood()).isCloseTo(expected.logLikelihood(), within(1e-8));
  }

  /** A prediction holds the variance fixed, so with one it is only a lower bound. */
  private static void assertChange(Setup setup, double predicted, double actual) {
    assertThat(actual - predicted).isBetween(-1e-8, setup.law().hasVariance() ? 3 : 1e-8);
  }

  @Property(tries = 60, seed = "6")
  void heldNodesKeepTheirBlock(@ForAll("setups") Setup setup, @ForAll long seed) {
    Dense dense = Dense.random(setup, 6, false, seed);
    int[] labels = labels(dense, 3, seed);
    Vem vem = Vem.of(dense.network(), setup.shape(3), labels, run);
    vem.hold(labels);
    vem.iterate(1e-9, 20, run);
    BlockModel model =
        BlockModel.of(setup.kind(), setup.law(), vem.blocks(), vem.totals().estimates(), 0);
    assertThat(vem.labels()).isEqualTo(labels);
    assertThat(vem.elbo())
        .isGreaterThan(vem.trace()[0])
        .isCloseTo(dense.elbo(model, vem.tau()), within(1e-6));
  }

  @Property(tries = 200, seed = "7")
  void shortPeaksAreTheLikelihoodAtTheEstimate(@ForAll("setups") Setup setup, @ForAll long seed) {
    UniformRandomProvider random = RandomStreams.of(seed);
    EdgeLikelihood likelihood = setup.law().likelihood(new double[] {1, 2, 3}, 10);
    double pairs = Math.pow(10, random.nextDouble(1, 9));
    double edges = random.nextDouble(10);
    double sum = random.nextDouble(10);
    double plain =
        likelihood
            .natural(likelihood.estimate(pairs, edges, sum, 2))
            .logLikelihood(pairs, edges, sum);
    assertThat(likelihood.peak(pairs, edges, sum, 2))
        .isCloseTo(plain, within(1e-11 * Math.abs(plain)));
  }

  /** Random labels; the first nodes of each side take one block each. */
  private static int[] labels(Dense dense, int count, long seed) {
    UniformRandomProvider random = RandomStreams.of(seed, 2);
    SideSizes nodes = dense.network().nodes();
    int[] labels = new int[nodes.total()];
    for (int node = 0; node < labels.length; node++) {
      int place = node - nodes.first(nodes.sideOf(node));
      labels[node] = count * nodes.sideOf(node) + (place < count ? place : random.nextInt(count));
    }
    return labels;
  }

  /** But for rounding. */
  static void assertRises(double[] trace) {
    for (int at = 1; at < trace.length; at++) {
      assertThat(trace[at]).isGreaterThanOrEqualTo(trace[at - 1] - 1e-11 * Math.abs(trace[at - 1]));
    }
  }
}
