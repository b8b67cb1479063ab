package org.gibbsblocks.core.ising.exact;

import static org.gibbsblocks.core.ising.exact.Agreement.assertLogZ;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.strip.StripIteration;
import org.gibbsblocks.core.ising.exact.strip.StripSquaring;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Conditioning;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StripTest {
  @Property(tries = 80, seed = "4")
  void momentsAgreeWithBuckets(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = spins(random);
    Lattice lattice = Lattice.of(shape(random, spins));
    Family family = Cases.uniform(lattice, spins, true);
    double[] parameters =
        Cases.values(random, family.parameters(), random.nextBoolean() ? 0.3 : 1.5);
    MomentsRequest question = new MomentsRequest(family.model(parameters), family, 2);
    assertMoments(
        Cases.plain(question.model()).answer(question).get(Run.serial()),
        offer(question).orElseThrow().get(Run.serial()));
  }

  @Property(tries = 100, seed = "5")
  void uniformLatticesAgreeWithBuckets(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = spins(random);
    Lattice lattice = Lattice.of(shape(random, spins));
    Family family = Cases.uniform(lattice, spins, random.nextInt(4) > 0);
    IsingModel model =
        family.model(
            Cases.values(
                random, family.parameters(), List.of(0.3, 3.0, 200.0).get(random.nextInt(3))));
    UniformLattice uniform = UniformLattice.of(model).orElseThrow();
    double expected = Cases.plain(model).eliminator().logZ(model, Run.serial());
    assertLogZ(expected, Inference.logZ(uniform).get(Run.serial()));
    assertLogZ(expected, new StripSquaring(uniform).logZ(Run.serial()));
  }

  @Test
  void aFixedBoundaryRepeatsOnlyWhereItsValuesDo() {
    Lattice lattice = Cases.lattice(6, 150, Boundary.FIXED);
    Family whole = Cases.uniform(lattice, Spins.PLUS_MINUS, true);
    BitSet ring = lattice.outerRing();
    int[] held = new int[whole.graph().sites()];
    Arrays.setAll(held, site -> ring.get(site) ? site % 2 : IsingModel.FREE);
    Family family = Conditioning.of(whole.graph(), held.clone()).reduce(whole);
    MomentsRequest question =
        new MomentsRequest(family.model(new double[] {0.1, 0.3, 0.2}), family, 2);
    assertMoments(
        Cases.plain(question.model()).answer(question).get(Run.serial()),
        offer(question).orElseThrow().get(Run.serial()));

    held[lattice.site(0, 100)] ^= 1;
    Family broken = Conditioning.of(whole.graph(), held).reduce(whole);
    assertTrue(offer(new MomentsRequest(broken.model(new double[3]), broken, 2)).isEmpty());
  }

  /** Log Z is linear in the length, but for terms that die away. */
  @ParameterizedTest
  @CsvSource({
    "10, FREE, 0.2, 0.4",
    "10, FREE, 0.3, -0.6",
    "14, FREE, 0.01, 0.6",
    "6, TORUS, 0.1, 0.5"
  })
  void aBillionColumnsContinueAFewHundred(
      int rows, Boundary boundary, double field, double coupling) {
    double[] logZ = new double[2];
    for (int k = 0; k < 2; k++) {
      IsingModel model =
          uniform(rows, 400 + 200 * k, boundary, field, coupling)
              .on(Cases.lattice(rows, 400 + 200 * k, boundary));
      logZ[k] =
          new OrderSearch(model.graph(), model.spins())
              .sweep()
              .orElseThrow()
              .logZ(model, Run.serial());
    }
    Computation<Double> planned =
        Inference.logZ(uniform(rows, 1_000_000_000, boundary, field, coupling));
    double expected = logZ[0] + (logZ[1] - logZ[0]) / 200 * (1e9 - 400);
    assertEquals(StripIteration.METHOD, planned.method());
    assertEquals(expected, planned.get(Run.serial()), 1e-9 * expected);
  }

  @Test
  void aStripThatNeverSettlesIsSquared() {
    UniformLattice ordered = uniform(6, 1_000_000_000, Boundary.FREE, 1e-8, 1.5);
    assertLogZ(
        new StripSquaring(ordered).logZ(Run.serial()), Inference.logZ(ordered).get(Run.serial()));
  }

  private static UniformLattice uniform(
      long rows, long columns, Boundary boundary, double field, double coupling) {
    return new UniformLattice(
        new Shape(rows, columns, 4, boundary),
        Spins.PLUS_MINUS,
        new double[] {field},
        Map.of(Direction.HORIZONTAL, coupling, Direction.VERTICAL, coupling));
  }

  private static Optional<Computation<Moments>> offer(MomentsRequest question) {
    Graph graph = question.model().graph();
    Shape shape = graph.placement().orElseThrow().shape();
    return StripIteration.of(
            graph,
            question.model().spins().states(),
            graph.placement().orElseThrow(),
            shape.columns() > shape.rows())
        .flatMap(strip -> strip.offer(question));
  }

  private static Spins spins(Random random) {
    return List.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(3)).get(random.nextInt(3));
  }

  private static Shape shape(Random random, Spins spins) {
    Boundary boundary = List.of(Boundary.values()).get(random.nextInt(3));
    int width = 1 + random.nextInt((boundary == Boundary.FREE ? 8 : 6) - spins.states() * 2 + 2);
    int length = 128 + random.nextInt(60);
    int neighbours = random.nextBoolean() ? 4 : 8;
    return random.nextBoolean()
        ? new Shape(width, length, neighbours, boundary)
        : new Shape(length, width, neighbours, boundary);
  }
}
