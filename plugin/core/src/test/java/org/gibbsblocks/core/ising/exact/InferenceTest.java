package org.gibbsblocks.core.ising.exact;

import static org.gibbsblocks.core.ising.exact.Agreement.assertLogZ;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMarginals;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMeans;
import static org.gibbsblocks.core.ising.exact.Agreement.assertMoments;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;

class InferenceTest {
  @Property(tries = 400, seed = "1")
  void smallModelsOfEveryKindMatchEnumeration(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = Cases.spins(random);
    Graph graph = Cases.graph(random, (int) (8.5 / Math.log(spins.states())));
    double size = random.nextInt(4) == 0 ? 60 : 1;
    Inference inference = Inference.of(graph, spins);

    IsingModel model = Cases.model(random, graph, spins, size);
    Enumeration all = new Enumeration(model);
    assertLogZ(all.logZ(), inference.logZ(model).get(Run.serial()));
    assertMarginals(all.marginals(), inference.marginals(model).get(Run.serial()));

    Family family = Cases.family(random, graph, spins);
    double[] parameters = Cases.values(random, family.parameters(), size);
    Moments expected = new Enumeration(family.model(parameters)).moments(family);
    assertMeans(expected, inference.means(family, parameters).get(Run.serial()));
    assertMoments(expected, inference.moments(family, parameters).get(Run.serial()));

    MomentsRequest question = new MomentsRequest(family.model(parameters), family, 2);
    assertMoments(expected, Cases.plain(question.model()).answer(question).get(Run.serial()));
    assertMarginals(all.marginals(), Cases.plain(model).marginals().get(Run.serial()));
  }

  @Example
  void aModelOnAnotherGraphOrWithOtherSpinsIsRejected() {
    Graph path = Graph.of(3, new int[] {0, 1}, new int[] {1, 2});
    Graph star = Graph.of(3, new int[] {0, 0}, new int[] {1, 2});
    IsingModel model = new IsingModel(Spins.PLUS_MINUS, path, new double[3], new double[2]);

    for (Inference other :
        List.of(Inference.of(star, Spins.PLUS_MINUS), Inference.of(path, Spins.ZERO_ONE))) {
      assertThrows(IllegalArgumentException.class, () -> other.logZ(model));
      assertThrows(IllegalArgumentException.class, () -> other.marginals(model));
      assertThrows(IllegalArgumentException.class, () -> other.sampler(model));
    }
  }

  /** Each try gives a false alarm once in a million. */
  @Property(tries = 40, seed = "12")
  void drawsFollowTheLaw(@ForAll long seed) {
    Random random = new Random(seed);
    Spins spins = Cases.spins(random);
    IsingModel model =
        Cases.model(random, Cases.graph(random, (int) (5 / Math.log(spins.states()))), spins, 0.3);
    Assume.that(model.graph().sites() > 0);
    Enumeration all = new Enumeration(model);
    long[] counts = new long[all.law().length];
    for (int[] draw :
        Inference.of(model.graph(), spins)
            .sampler(model)
            .draws(Cases.generators(seed, 30_000))
            .get(Run.serial())) {
      counts[all.index(draw)]++;
    }
    assertTrue(new ChiSquareTest().chiSquareTest(all.law(), counts) > 1e-6);
  }
}
