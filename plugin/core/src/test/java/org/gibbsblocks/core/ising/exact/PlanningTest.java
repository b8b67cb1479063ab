package org.gibbsblocks.core.ising.exact;

import static org.gibbsblocks.core.ising.exact.Agreement.assertLogZ;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMarginals;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanningTest {
  private final Random random = new Random(9);

  @Test
  void theStatedReachFitsKnimesHeap() {
    Family family = Cases.uniform(Cases.lattice(22, 100, Boundary.FREE), Spins.PLUS_MINUS, true);
    double[] parameters = {0.1, 0.3, 0.2};
    Inference inference = Inference.of(family.graph(), family.spins());
    assertTrue(inference.moments(family, parameters).cost().isWithin(120));
    assertTrue(inference.marginals(family.model(parameters)).cost().isWithin(60));
    assertTrue(Inference.logZ(uniform(26, 100, 2, 0.1)).cost().isWithin(120));
    assertTrue(Inference.logZ(uniform(26, 200, 2, 0.1)).cost().isWithin(240));
    assertFalse(Inference.logZ(uniform(27, 100, 2, 0.1)).cost().isWithin(1e9));
  }

  @ParameterizedTest
  @CsvSource({
    "40, 40, 2, width 40 needs 16 TB",
    "40, 1000000000, 2, width 40 needs",
    "2000000000, 2000000000, 2, width 2000000000 needs more than 1000 PB",
    "3, 3, 1000000, with 1000000 states"
  })
  void aWideModelIsRefusedWithItsMemory(long rows, long columns, int states, String expected) {
    Computation<Double> planned = Inference.logZ(uniform(rows, columns, states, 0.1));
    String message =
        assertThrows(Refusal.class, () -> planned.get(Run.serial(), "Try less.")).getMessage();
    assertTrue(message.contains(expected) && message.endsWith("Try less."), message);
  }

  @Test
  void aDenseGraphIsRefusedForEveryQuestion() {
    Family family = Cases.shared(Cases.network(random, 300, 0.3), Spins.PLUS_MINUS);
    IsingModel model = family.model(new double[] {0.1, 0.1});
    Inference inference = Inference.of(family.graph(), family.spins());
    assertThrows(Refusal.class, () -> inference.marginals(model).get(Run.serial()));
    assertThrows(Refusal.class, () -> inference.moments(family, new double[2]).get(Run.serial()));
    assertThrows(
        Refusal.class,
        () -> inference.sampler(model).draws(Cases.generators(1, 1)).get(Run.serial()));
  }

  @Test
  void anOverflowIsRefused() {
    assertThrows(Refusal.class, () -> Inference.logZ(uniform(4, 4, 2, 1e308)).get(Run.serial()));
  }

  @ParameterizedTest
  @CsvSource({"20, 20, FREE, 20", "14, 60, FREE, 14", "10, 10, TORUS, 21", "40, 12, CYLINDER, 13"})
  void aLatticeInDisguiseGetsItsWidth(int rows, int columns, Boundary boundary, int width) {
    Graph lattice = Cases.lattice(rows, columns, boundary).graph();
    List<Integer> names = new ArrayList<>(IntStream.range(0, lattice.sites()).boxed().toList());
    Collections.shuffle(names, random);
    Graph graph =
        Graph.of(
            lattice.sites(),
            IntStream.range(0, lattice.edges())
                .map(edge -> names.get(lattice.source(edge)))
                .toArray(),
            IntStream.range(0, lattice.edges())
                .map(edge -> names.get(lattice.target(edge)))
                .toArray());
    int found = new OrderSearch(graph, Spins.PLUS_MINUS).sweep().orElseThrow().width();
    assertTrue(found <= width, "width " + found);
  }

  /** With no field, the edges of a tree are independent. A reach of 1 makes it a star. */
  @ParameterizedTest
  @CsvSource({"1", "30", "50000"})
  void largeTreesHaveTheirClosedForm(int reach) {
    int sites = 50_000;
    Graph tree =
        Graph.of(
            sites,
            IntStream.range(1, sites).toArray(),
            IntStream.range(1, sites).map(site -> random.nextInt(Math.min(site, reach))).toArray());
    double[] couplings = Cases.values(random, sites - 1, 2);
    Marginals found =
        Inference.of(tree, Spins.PLUS_MINUS)
            .marginals(new IsingModel(Spins.PLUS_MINUS, tree, new double[sites], couplings))
            .get(Run.serial());
    double[] halves = new double[2 * sites];
    Arrays.fill(halves, 0.5);
    double logZ = Math.log(2) + Arrays.stream(couplings).map(j -> Math.log(2 * Math.cosh(j))).sum();
    assertMarginals(
        new Marginals(logZ, 2, halves, Arrays.stream(couplings).map(Math::tanh).toArray()), found);
  }

  /** Each site joins a random triangle, which gives hubs, branches and a treewidth of 3. */
  @Test
  void aBushyGraphGetsItsTreewidth() {
    List<int[]> triangles = new ArrayList<>(List.of(new int[][] {{0, 1, 2}}));
    List<int[]> edges = new ArrayList<>(List.of(new int[][] {{0, 1}, {0, 2}, {1, 2}}));
    int sites = 20_000;
    for (int site = 3; site < sites; site++) {
      int[] triangle = triangles.get(random.nextInt(triangles.size()));
      for (int k = 0; k < 3; k++) {
        edges.add(new int[] {site, triangle[k]});
        triangles.add(new int[] {site, triangle[k], triangle[(k + 1) % 3]});
      }
    }
    Graph graph =
        Graph.of(
            sites,
            edges.stream().mapToInt(edge -> edge[0]).toArray(),
            edges.stream().mapToInt(edge -> edge[1]).toArray());
    assertEquals(3, new OrderSearch(graph, Spins.PLUS_MINUS).buckets().orElseThrow().width());
  }

  @Test
  void rowsWithoutVerticalCouplingsAreChainsAtAnyWidth() {
    Lattice lattice = Cases.lattice(100, 100, Boundary.FREE);
    Family family = Cases.uniform(lattice, Spins.PLUS_MINUS, true);
    IsingModel model = family.model(new double[] {0.2, 0.5, 0});
    Graph row = Cases.lattice(1, 100, Boundary.FREE).graph();
    IsingModel chain = Cases.shared(row, family.spins()).model(new double[] {0.2, 0.5});
    Inference inference = Inference.of(lattice.graph(), family.spins());
    assertLogZ(
        100 * Cases.plain(chain).eliminator().logZ(chain, Run.serial()),
        inference.marginals(model).get(Run.serial()).logZ());
    assertEquals(
        10_000, inference.sampler(model).draws(Cases.generators(1, 1)).get(Run.serial())[0].length);
    assertThrows(
        Refusal.class,
        () -> inference.moments(family, new double[] {0.2, 0.5, 0}).get(Run.serial()));
  }

  @Property(tries = 100, seed = "10")
  void thinningChangesNoAnswer(@ForAll long seed) {
    Random source = new Random(seed);
    Spins spins = Cases.spins(source);
    Graph graph = Cases.graph(source, (int) (7 / Math.log(spins.states())));
    Family family = Cases.family(source, graph, spins);
    MomentsRequest question =
        new MomentsRequest(family.model(Cases.values(source, family.parameters(), 1)), family, 2);
    IsingModel model = question.model();
    Enumeration all = new Enumeration(model);
    assertMoments(
        all.moments(family),
        new EdgePruning(graph, spins, EdgePruning.usedEdges(question))
            .answer(question)
            .get(Run.serial()));
    assertMarginals(
        all.marginals(),
        new EdgePruning(graph, spins, EdgePruning.joinedEdges(model))
            .marginals(model)
            .get(Run.serial()));
  }

  private static UniformLattice uniform(long rows, long columns, int states, double field) {
    Spins spins = states == 2 ? Spins.PLUS_MINUS : Spins.potts(states);
    double[] fields = new double[spins.fieldsPerSite()];
    fields[0] = field;
    return new UniformLattice(
        new Shape(rows, columns, 4, Boundary.FREE),
        spins,
        fields,
        Map.of(Direction.HORIZONTAL, 0.3, Direction.VERTICAL, 0.3));
  }
}
