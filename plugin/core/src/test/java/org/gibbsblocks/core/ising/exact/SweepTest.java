package org.gibbsblocks.core.ising.exact;

import static org.gibbsblocks.core.ising.exact.Agreement.assertLogZ;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMarginals;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;

/** The fast way against the plain one. */
class SweepTest {
  @Property(tries = 150, seed = "2")
  void agreesWithBuckets(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = Cases.spins(random);
    Graph graph = Cases.graph(random, 2 + random.nextInt((int) (30 / Math.log(spins.states()))));
    Order order = new Order(graph, Orders.byIndex(graph));
    Front front = Front.of(order, spins.states()).orElse(null);
    Assume.that(front != null && front.entries() < 4e5);
    Family family = Cases.family(random, graph, spins);
    double[] parameters = Cases.values(random, family.parameters(), 1);
    IsingModel model = family.model(parameters);
    Assume.that(new Sweep(front).isInRange(model));
    Tree tree = Tree.of(order, spins.states()).orElseThrow();
    Elimination plain = new Elimination(new Buckets(tree, spins.states()), model);
    Elimination fast = new Elimination(new Sweep(front), model);

    Run run = Run.serial();
    assertLogZ(plain.eliminator().logZ(model, run), fast.eliminator().logZ(model, run));
    assertMarginals(plain.marginals().get(run), fast.marginals().get(run));
    Question question = new Question(model, family, 2);
    Moments expected = plain.answer(question).get(run);
    assertMoments(expected, fast.answer(question).get(run));
    assertMoments(expected, new Sweep(front).offer(question).orElseThrow().get(run));

    Sweep inTreeOrder = Front.of(tree.order(), spins.states()).map(Sweep::new).orElseThrow();
    Assume.that(inTreeOrder.front().entries() < 4e5);
    assertArrayEquals(
        plain.draws(Cases.generators(seed, 150)).get(run),
        inTreeOrder.draw(model, Cases.generators(seed, 150), run));
  }
}
