package org.gibbsblocks.core.ising.exact;

import static org.gibbsblocks.core.ising.exact.Agreement.assertLogZ;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMarginals;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.bucket.BucketElimination;
import org.gibbsblocks.core.ising.exact.bucket.EliminationTree;
import org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd;
import org.gibbsblocks.core.ising.exact.frontier.Front;
import org.gibbsblocks.core.ising.exact.frontier.FrontElimination;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.FrontOrders;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fast way against the plain one. */
class FrontEliminationTest {
  @Property(tries = 150, seed = "2")
  void agreesWithBuckets(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = Cases.spins(random);
    Graph graph = Cases.graph(random, 2 + random.nextInt((int) (30 / Math.log(spins.states()))));
    EliminationOrder order = new EliminationOrder(graph, FrontOrders.byIndex(graph));
    Front front = Front.of(order, spins.states()).orElse(null);
    Assume.that(front != null && front.entries() < 4e5);
    Family family = Cases.family(random, graph, spins);
    double[] parameters = Cases.values(random, family.parameters(), 1);
    IsingModel model = family.model(parameters);
    Assume.that(new FrontElimination(front).isInRange(model));
    EliminationTree tree = EliminationTree.of(order, spins.states()).orElseThrow();
    EliminationBackEnd plain =
        new EliminationBackEnd(new BucketElimination(tree, spins.states()), model);
    EliminationBackEnd fast = new EliminationBackEnd(new FrontElimination(front), model);

    Run run = Run.serial();
    assertLogZ(plain.eliminator().logZ(model, run), fast.eliminator().logZ(model, run));
    assertMarginals(plain.marginals().get(run), fast.marginals().get(run));
    MomentsRequest question = new MomentsRequest(model, family, 2);
    Moments expected = plain.answer(question).get(run);
    assertMoments(expected, fast.answer(question).get(run));
    assertMoments(expected, new FrontElimination(front).offer(question).orElseThrow().get(run));

    FrontElimination inTreeOrder =
        Front.of(tree.order(), spins.states()).map(FrontElimination::new).orElseThrow();
    Assume.that(inTreeOrder.front().entries() < 4e5);
    assertArrayEquals(
        plain.draws(Cases.generators(seed, 150)).get(run),
        inTreeOrder.draw(model, Cases.generators(seed, 150), run));
  }

  /** Wide enough for several tiles, whose steps are paired. */
  @ParameterizedTest
  @CsvSource({"4, 0.5, 1", "8, 0.3, 1", "4, 3, 1", "4, 0.5, 400"})
  void pairedStepsAgreeWithBuckets(int neighbours, double coupling, double field) {
    Random random = new Random(1);
    Graph graph = Lattice.of(new Shape(15, 18, neighbours, Boundary.FREE)).graph();
    IsingModel model =
        new IsingModel(
            Spins.PLUS_MINUS,
            graph,
            Cases.values(random, graph.sites(), field),
            Cases.values(random, graph.edges(), coupling));
    FrontElimination fast = new OrderSearch(graph, model.spins()).sweep().orElseThrow();

    assertTrue(fast.isInRange(model));
    assertLogZ(
        Cases.plain(model).eliminator().logZ(model, Run.serial()), fast.logZ(model, Run.serial()));
  }

  /** From couplings that fit a double to those for which only the buckets can answer. */
  @Property(tries = 150, seed = "3")
  void beyondItsRangeItAgreesWithBuckets(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = Cases.spins(random);
    Graph graph = Cases.graph(random, 2 + random.nextInt((int) (60 / Math.log(spins.states()))));
    Front front =
        Front.of(new EliminationOrder(graph, FrontOrders.byIndex(graph)), spins.states())
            .orElse(null);
    Assume.that(front != null && front.entries() < 2e5);
    IsingModel model = Cases.model(random, graph, spins, Math.pow(10, 4 * random.nextDouble()));
    Computation<Moments> plain = Cases.plain(model).answer(MomentsRequest.logZ(model));

    assertLogZ(
        plain.get(Run.serial()).logZ(),
        new FrontElimination(front).beyondRange(model, plain).get(Run.serial()).logZ());
  }

  @ParameterizedTest
  @CsvSource({"-40, 40", "999, 1000", "-1000, -999"})
  void strongCouplingsNeedNoBuckets(double least, double most) {
    Random random = new Random(1);
    Graph graph = Cases.lattice(13, 20, Boundary.FREE).graph();
    IsingModel model =
        new IsingModel(
            Spins.PLUS_MINUS,
            graph,
            Cases.values(random, graph.sites(), 1),
            random.doubles(graph.edges(), least, most).toArray());
    FrontElimination fast = new OrderSearch(graph, model.spins()).sweep().orElseThrow();

    assertFalse(fast.isInRange(model));
    assertLogZ(
        Cases.plain(model).eliminator().logZ(model, Run.serial()),
        fast.beyondRange(model, Computation.unbounded("buckets")).get(Run.serial()).logZ());
  }
}
