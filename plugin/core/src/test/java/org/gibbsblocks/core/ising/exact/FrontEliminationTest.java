package org.gibbsblocks.core.ising.exact;

import static org.gibbsblocks.core.ising.exact.Agreement.assertLogZ;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMarginals;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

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
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;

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
}
