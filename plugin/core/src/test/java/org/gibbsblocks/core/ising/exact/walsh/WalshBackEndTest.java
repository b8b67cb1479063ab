package org.gibbsblocks.core.ising.exact.walsh;

import static org.gibbsblocks.core.ising.exact.Agreement.assertMarginals;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.Cases;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.exact.MomentsRequest;
import org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class WalshBackEndTest {
  @Property(tries = 60, seed = "3")
  void agreesWithBuckets(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = List.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(2)).get(random.nextInt(3));
    Graph graph = Cases.network(random, random.nextInt(18), random.nextDouble());
    Family family = Cases.family(random, graph, spins);
    double size = random.nextInt(3) == 0 ? 60 : 0.5;
    IsingModel model = family.model(Cases.values(random, family.parameters(), size));
    EliminationBackEnd plain = Cases.plain(model);
    WalshBackEnd hadamard = WalshBackEnd.of(model).orElseThrow();
    MomentsRequest question = new MomentsRequest(model, family, 2);

    assertMarginals(plain.marginals().get(Run.serial()), hadamard.marginals().get(Run.serial()));
    assertMoments(
        plain.answer(question).get(Run.serial()), hadamard.answer(question).get(Run.serial()));
  }

  /** With all couplings alike, the exponent depends on the number of positive spins alone. */
  @Test
  void twentyFiveItemsMatchTheCurieWeissSum() {
    int items = 25;
    Family family = Cases.shared(Graph.complete(items), Spins.PLUS_MINUS);
    double z = 0;
    double[] sums = new double[2];
    double ways = 1;
    for (int up = 0; up <= items; ways = ways * (items - up) / (up + 1), up++) {
      double total = 2 * up - items;
      double weight = ways * Math.exp(0.1 * total + 0.03 * (total * total - items) / 2);
      z += weight;
      sums[0] += weight * total;
      sums[1] += weight * total * total;
    }
    Computation<Moments> planned =
        Inference.of(family.graph(), family.spins()).moments(family, new double[] {0.1, 0.03});
    Moments moments = planned.get(Run.serial());

    assertEquals(WalshBackEnd.METHOD, planned.method());
    assertTrue(planned.cost().bytes() < 150e6);
    assertEquals(Math.log(z), moments.logZ(), 1e-12);
    assertEquals(sums[0] / z, moments.mean()[0], 1e-11);
    assertEquals(sums[1] / z - Math.pow(sums[0] / z, 2), moments.covariance()[0][0], 1e-10);
  }
}
