package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.junit.jupiter.api.Test;

class CodingTest {
  @Test
  void eachSetIsARegressionOnKnownNeighboursAndTheMeanIsTheirMean() {
    Study study = Study.lattice(2, 3).field().coupling();
    Brute brute = new Brute(study);
    List<byte[]> samples = Study.withMissing(study.draw(60, 1, 0.2, 0.3), 0.1, RandomStreams.of(1));
    double[] sum = new double[2];
    for (int set = 1; set <= 2; set++) {
      int parity = set - 1;
      Fit fit = study.fit(samples, Study.codingSet(set));
      double[] slope =
          Brute.gradient(
              at ->
                  samples.stream()
                      .mapToDouble(s -> brute.logPseudo(s, usable(study.graph, s, parity), at))
                      .sum(),
              fit.parameters());
      assertArrayEquals(new double[2], slope, 1e-4);
      sum = MathArrays.ebeAdd(sum, fit.parameters());
    }
    assertArrayEquals(
        MathArrays.scale(0.5, sum), study.fit(samples, Estimator.CODING).parameters(), 1e-12);
  }

  /** Both regressions of two items give the same odds ratio, so their mean gains nothing. */
  @Test
  void setsThatArePerfectlyCorrelatedHaveTheErrorOfOne() {
    List<byte[]> samples = Study.typed("00 00 00 00 01 10 10 11 11 11");
    Fit exact = Study.items(2).fit(samples, Estimator.EXACT);
    Fit coding = Study.items(2).fit(samples, Estimator.CODING);
    assertArrayEquals(exact.parameters(), coding.parameters(), 1e-9);
    assertEquals(Study.error(exact, 2), Study.error(coding, 2), 1e-6);
  }

  @Test
  void aSetThatDoesNotExistOrMissesATermIsRefused() {
    List<byte[]> samples = Study.typed("00 01 10 11");
    Refusal none =
        assertThrows(Refusal.class, () -> Study.items(2).fit(samples, Study.codingSet(3)));
    assertTrue(none.getMessage().contains("no coding set 3: these sites have 2"));
    Refusal term =
        assertThrows(Refusal.class, () -> Study.items(2).fit(samples, Study.codingSet(1)));
    assertTrue(term.getMessage().contains("cannot estimate the field of item 1"));
  }

  private static IntPredicate usable(Graph graph, byte[] sample, int parity) {
    return site ->
        site % 2 == parity
            && IntStream.range(0, graph.degree(site))
                .allMatch(k -> sample[graph.neighbour(site, k)] >= 0);
  }
}
