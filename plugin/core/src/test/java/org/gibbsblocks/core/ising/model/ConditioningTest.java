package org.gibbsblocks.core.ising.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.util.MathArrays;

class ConditioningTest {
  @Property(tries = 300, seed = "3")
  void theWholeExponentIsTheReducedOnePlusAConstant(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = List.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(3)).get(random.nextInt(3));
    Lattice lattice = Lattice.of(new Shape(3, 4, 8, Boundary.CYLINDER));
    Graph graph = lattice.graph();
    WeightedSet covariate =
        WeightedSet.range(0, graph.sites()).weighted(random.doubles(graph.sites()).toArray());
    Family family =
        new Family(
            spins,
            graph,
            List.of(
                Term.field(spins, covariate, 1),
                Term.coupling(lattice.edges(Direction.VERTICAL)),
                Term.coupling(WeightedSet.range(0, graph.edges()))));
    double[] parameters = random.doubles(3, -1, 1).toArray();
    IsingModel model = family.model(parameters);
    Conditioning conditioning =
        Conditioning.of(
            graph, random.ints(graph.sites(), IsingModel.FREE, spins.states()).toArray());
    int[] free = random.ints(conditioning.graph().sites(), 0, spins.states()).toArray();
    int[] whole = conditioning.complete(free);
    int[] held = conditioning.complete(random.ints(free.length, IsingModel.FREE, 0).toArray());

    assertEquals(
        model.logWeight(whole),
        conditioning.reduce(model).logWeight(free)
            + MathArrays.linearCombination(parameters, family.statistics(held)),
        1e-12);
    for (int k = 0; k < family.parameters(); k++) {
      double statistic = family.statistic(k).logWeight(whole);
      assertEquals(statistic, family.statistics(whole)[k], 1e-12);
      assertEquals(
          statistic,
          conditioning.reduce(family).statistics(free)[k] + family.statistics(held)[k],
          1e-12);
    }
  }
}
