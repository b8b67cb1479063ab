package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.fit.pseudo.PseudoLikelihood;
import org.gibbsblocks.core.ising.fit.pseudo.ScoreVariance;
import org.gibbsblocks.core.ising.fit.pseudo.SiteSets;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small random models of every kind against enumeration. Odd seeds have missing values. */
class BruteForceTest {
  private record Case(Study study, Brute brute, double[] truth, List<byte[]> samples) {
    static Case of(int seed, int count) {
      UniformRandomProvider random = RandomStreams.of(seed);
      Study study = Brute.randomStudy(random);
      double[] truth = random.doubles(study.size(), -0.3, 0.3).toArray();
      List<byte[]> samples = study.draw(count, seed, truth);
      return new Case(
          study, new Brute(study), truth, Study.withMissing(samples, 0.2 * (seed % 2), random));
    }

    double logLikelihood(double[] values) {
      return samples.stream().mapToDouble(sample -> brute.logProbability(sample, values)).sum();
    }

    double logPseudo(double[] values) {
      return samples.stream().mapToDouble(s -> brute.logPseudo(s, site -> true, values)).sum();
    }
  }

  static IntStream seeds() {
    return IntStream.range(0, 30);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void exactFitIsTheMaximumWithItsObservedInformation(int seed) {
    Case data = Case.of(seed, 150);
    Fit fit = data.study.fit(data.samples, Estimator.EXACT);
    double[] at = fit.parameters();
    assertEquals(data.logLikelihood(at), fit.logLikelihood().orElseThrow(), 1e-8);
    assertEquals(data.logLikelihood(at), fit.objective().orElseThrow(), 1e-8);
    assertStationary(data::logLikelihood, at);

    int[] free = fit.estimates().stream().mapToInt(Estimate::parameter).toArray();
    double[][] information = new double[at.length][at.length];
    for (byte[] sample : data.samples) {
      data.brute.addCovariance(sample, data.study.fixed::get, at, 1, information);
      data.brute.addCovariance(sample, site -> true, at, -1, information);
    }
    RealMatrix covariance =
        MatrixUtils.inverse(MatrixUtils.createRealMatrix(information).getSubMatrix(free, free));
    for (int k = 0; k < free.length; k++) {
      assertEquals(Math.sqrt(covariance.getEntry(k, k)), Study.error(fit, k), 1e-5);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void pseudoFitIsTheMaximumOfTheConditionalsGivenWhatIsObserved(int seed) {
    Case data = Case.of(seed, 100);
    Fit fit = data.study.fit(data.samples, Estimator.PSEUDO_LIKELIHOOD);
    assertEquals(data.logPseudo(fit.parameters()), fit.objective().orElseThrow(), 1e-8);
    assertEquals(data.logLikelihood(fit.parameters()), fit.logLikelihood().orElseThrow(), 1e-8);
    assertStationary(data::logPseudo, fit.parameters());
  }

  /** Averaged over all data, the sandwich's meat must be the score's variance, to rounding. */
  @ParameterizedTest
  @MethodSource("seeds")
  void scoreVarianceIsUnbiased(int seed) {
    Case data = Case.of(seed, 1);
    int size = data.study.size();
    int[][] places = {IntStream.range(0, size).toArray()};
    double total = data.brute.logMass(data.samples.get(0), site -> false, data.truth);
    double[][] error = new double[size][size];
    for (byte[] full : data.brute.configurations) {
      double p = Math.exp(data.brute.logMass(full, site -> true, data.truth) - total);
      byte[] sample = full.clone();
      Arrays.fill(sample, 1, 1 + seed % 3, (byte) -1);
      List<SiteStatistics> design = List.of(SiteStatistics.of(data.study.cohort(List.of(sample))));
      ResponseSites responses = ResponseSites.of(design, 1, border -> 1, Run.serial());
      double[] score = PseudoLikelihood.of(responses, Run.serial()).point(data.truth).gradient();
      double[][] meat =
          ScoreVariance.of(responses, SiteSets.ONE, places, size, data.truth, Run.serial());
      for (int k = 0; k < size; k++) {
        ArrayAlgebra.add(error[k], meat[k], p);
        ArrayAlgebra.add(error[k], score, -p * score[k]);
      }
    }
    for (double[] row : error) {
      assertArrayEquals(new double[size], row, 1e-10);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void evaluationGivesEveryProbability(int seed) {
    Case data = Case.of(seed, 6);
    ModelEvaluation evaluation = ModelEvaluation.of(data.study.cohort(data.samples), data.truth);
    LogProbabilities scores = evaluation.affordableScores(Run.serial()).orElseThrow();
    for (int index = 0; index < data.samples.size(); index++) {
      byte[] sample = data.samples.get(index);
      assertEquals(
          data.brute.logProbability(sample, data.truth), scores.logProbabilities()[index], 1e-10);
      assertLaws(data, sample, data.study.fixed::get, evaluation.marginals(index, Run.serial()));
      assertLaws(data, sample, site -> true, evaluation.conditionals(index, Run.serial()));
    }
  }

  @Test
  void conditionalsSumOverAGapTooLargeToList() {
    Study study = Study.lattice(3, 4).field().coupling();
    double[] values = {-0.2, 0.5};
    Case data = new Case(study, new Brute(study), values, Study.typed("1..........0"));
    ModelEvaluation evaluation = ModelEvaluation.of(study.cohort(data.samples), values);
    assertLaws(data, data.samples.get(0), site -> true, evaluation.conditionals(0, Run.serial()));
  }

  @Test
  void cohortsOfDifferentShapesArePooled() {
    Study small = Study.lattice(2, 3).field().covariate("x", site -> site).coupling();
    Study large = Study.lattice(2, 4).field().covariate("x", site -> 9 - site).coupling();
    double[] truth = {0.3, -0.1, 0.2};
    Case one = new Case(small, new Brute(small), truth, small.draw(20, 1, truth));
    Case two = new Case(large, new Brute(large), truth, large.draw(10, 2, truth));
    Observations both = small.pooled(List.of(small.cohort(one.samples), large.cohort(two.samples)));
    Fit exact = IsingFitter.fit(both, IsingFitOptions.of(Estimator.EXACT), Run.serial());
    assertStationary(at -> one.logLikelihood(at) + two.logLikelihood(at), exact.parameters());
    Fit pseudo =
        IsingFitter.fit(both, IsingFitOptions.of(Estimator.PSEUDO_LIKELIHOOD), Run.serial());
    assertStationary(at -> one.logPseudo(at) + two.logPseudo(at), pseudo.parameters());
  }

  @Test
  void independenceTestOfTwoItemsIsTheGTest() {
    Fit fit = Study.items(2).fit(Study.typed("00 00 00 00 01 10 10 11 11 11"), Estimator.EXACT);
    double g =
        2 * (4 * Math.log(4 / 3.0) + Math.log(1 / 2.0) + 2 * Math.log(2 / 3.0) + 3 * Math.log(1.5));
    IndependenceTest test = fit.independence().orElseThrow();
    assertEquals(g, test.statistic(), 1e-9);
    assertEquals(1, test.degreesOfFreedom());
    assertEquals(Math.log(4 * 3 / 2.0) / 4, fit.parameters()[2], 1e-9);
    assertEquals(Math.sqrt(1 / 4.0 + 1 + 1 / 2.0 + 1 / 3.0) / 4, Study.error(fit, 2), 1e-6);
    assertEquals(0.05, new IndependenceTest(3.841458820694124, 1).p(), 1e-12);
  }

  @Test
  void aStartOnASaddleIsLeft() {
    Study chain = new Study(Study.lattice(1, 3).graph, Spins.PLUS_MINUS).coupling();
    Fit fit = chain.fit(Study.typed("0.0 0.0 1.1 1.1 0.1"), Estimator.EXACT);
    // The ends are correlated by tanh^2 of the coupling, whose sign they cannot show.
    assertEquals(0.6, Math.pow(Math.tanh(fit.parameters()[0]), 2), 1e-8);
    assertTrue(fit.parameters()[0] > 0);
  }

  private static void assertLaws(Case data, byte[] sample, IntPredicate given, SiteLaws laws) {
    for (int site = 0; site < sample.length; site++) {
      for (int state = 0; state < laws.states(); state++) {
        double expected =
            data.study.fixed.get(site) && sample[site] >= 0
                ? (sample[site] == state ? 1 : 0)
                : Math.exp(data.brute.logConditional(sample, site, state, given, data.truth));
        assertEquals(expected, laws.probability(site, state), 1e-10);
      }
    }
  }

  private static void assertStationary(ToDoubleFunction<double[]> objective, double[] at) {
    assertArrayEquals(new double[at.length], Brute.gradient(objective, at), 5e-4);
  }
}
