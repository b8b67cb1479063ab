package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.fit.pseudo.ScoreVariance;
import org.gibbsblocks.core.ising.fit.pseudo.SiteSets;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Standard errors on maps that no Ising model made: the signs of blurred noise. */
class SmoothMapTest {
  private static final int REPLICATES = 100;

  @ParameterizedTest
  @CsvSource({
    "PSEUDO_LIKELIHOOD,40,40,lattice,0",
    "PSEUDO_LIKELIHOOD,40,40,lattice,0.2",
    "PSEUDO_LIKELIHOOD,6,200,lattice,0",
    "PSEUDO_LIKELIHOOD,40,40,holes,0",
    "PSEUDO_LIKELIHOOD,40,40,graph,0.1",
    "CODING,40,40,lattice,0.1"
  })
  void theErrorsAreWithinAFactorOfOneAndAHalfOfTheSpread(
      Estimator estimator, int rows, int columns, String layout, double flipped) {
    Random random = new Random(1);
    int[] cells =
        IntStream.range(0, rows * columns)
            .filter(cell -> !layout.equals("holes") || random.nextInt(8) > 0)
            .toArray();
    Graph graph = Lattice.of(new Shape(rows, columns, 4, Boundary.FREE), cells).graph();
    Study study = new Study(layout.equals("graph") ? unplaced(graph) : graph, Spins.PLUS_MINUS);
    study.field().coupling();
    List<Fit> fits = new ArrayList<>();
    while (fits.size() < REPLICATES) {
      double[] noise = blurredNoise(rows, columns, random);
      int[] map =
          IntStream.of(cells)
              .map(cell -> (noise[cell] > 0) ^ (random.nextDouble() < flipped) ? 1 : 0)
              .toArray();
      fits.add(estimate(study, List.of(Study.sample(map)), estimator));
    }

    for (int k = 0; k < 2; k++) {
      int term = k;
      double[] estimates = fits.stream().mapToDouble(fit -> fit.parameters()[term]).toArray();
      double[] errors = fits.stream().mapToDouble(fit -> Study.error(fit, term)).toArray();
      double ratio = StatUtils.percentile(errors, 50) / Math.sqrt(StatUtils.variance(estimates));
      assertTrue(ratio > 1 / 1.5 && ratio < 1.5, "term " + term + ": " + ratio);
    }
    assertTrue(fits.stream().allMatch(fit -> fit.warnings().isEmpty()));
  }

  @Test
  void aMapAndItsTransposeHaveTheSameErrors() {
    double[] noise = blurredNoise(30, 50, new Random(2));
    int[] map = IntStream.range(0, 1500).map(cell -> noise[cell] > 0 ? 1 : 0).toArray();
    int[] turned = IntStream.range(0, 1500).map(cell -> map[cell % 30 * 50 + cell / 30]).toArray();

    assertEquals(fieldError(30, 50, map), fieldError(50, 30, turned), 1e-9);
  }

  /** A hub's kept statistics against the plain path, which many idle parameters bring back. */
  @Test
  void aHubHasTheScoreVarianceOfThePlainPath() {
    Graph star = Graph.of(41, new int[40], IntStream.rangeClosed(1, 40).toArray());
    for (Spins spins : List.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(3))) {
      Study study = new Study(star, spins).field().coupling();
      int size = study.size();
      byte[] sample =
          Study.sample(
              IntStream.range(0, 41).map(k -> k == 9 ? -1 : k / 2 % spins.states()).toArray());
      double[][] kept = scoreVariance(study, sample, size);
      double[][] plain = scoreVariance(study.ownCouplings(), sample, size);
      for (int k = 0; k < size; k++) {
        assertArrayEquals(Arrays.copyOf(plain[k], size), kept[k], 1e-10);
      }
    }
  }

  private static double[][] scoreVariance(Study study, byte[] sample, int nonZero) {
    int size = study.size();
    List<SiteStatistics> design = List.of(SiteStatistics.of(study.cohort(List.of(sample))));
    return ScoreVariance.of(
        ResponseSites.of(design, 1, border -> 1, Run.serial()),
        SiteSets.ONE,
        new int[][] {IntStream.range(0, size).toArray()},
        size,
        IntStream.range(0, size).mapToDouble(k -> k < nonZero ? 0.1 : 0).toArray(),
        Run.serial());
  }

  private static double fieldError(int rows, int columns, int[] map) {
    Study study = Study.lattice(rows, columns).field().coupling();
    return Study.error(estimate(study, List.of(Study.sample(map)), Estimator.PSEUDO_LIKELIHOOD), 0);
  }

  private static Fit estimate(Study study, List<byte[]> samples, Estimator estimator) {
    return IsingFitter.estimate(
        study.pooled(List.of(study.cohort(samples))), IsingFitOptions.of(estimator), Run.serial());
  }

  private static Graph unplaced(Graph graph) {
    return Graph.of(
        graph.sites(),
        IntStream.range(0, graph.edges()).map(graph::source).toArray(),
        IntStream.range(0, graph.edges()).map(graph::target).toArray());
  }

  /** Blurred along both sides, with a standard deviation of 2 cells. */
  private static double[] blurredNoise(int rows, int columns, Random random) {
    int reach = 6;
    int width = columns + 2 * reach;
    double[] noise = new double[(rows + 2 * reach + 1) * width];
    Arrays.setAll(noise, cell -> random.nextGaussian());
    for (int step : new int[] {1, width}) {
      double[] blurred = new double[noise.length];
      for (int shift = 0; shift <= 2 * reach; shift++) {
        double weight = Math.exp(-(shift - reach) * (shift - reach) / 8.0);
        for (int cell = 0; cell + shift * step < noise.length; cell++) {
          blurred[cell] += weight * noise[cell + shift * step];
        }
      }
      noise = blurred;
    }
    double[] all = noise;
    return IntStream.range(0, rows * columns)
        .mapToDouble(cell -> all[cell / columns * width + cell % columns])
        .toArray();
  }
}
