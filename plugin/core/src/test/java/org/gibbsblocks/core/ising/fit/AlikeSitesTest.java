package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.ising.fit.conditional.ConditionalLaws;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.fit.pseudo.PseudoLikelihood;
import org.gibbsblocks.core.ising.fit.pseudo.ScoreVariance;
import org.gibbsblocks.core.ising.fit.pseudo.SiteSets;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sums over one site of each class, against those over sites that all have their own label. */
class AlikeSitesTest {
  private final Run run = Run.serial();

  @ParameterizedTest
  @ValueSource(strings = {"map", "fixed", "Potts", "covariate", "gaps", "star", "missing hub"})
  void oneSiteStandsForItsClass(String kind) {
    Study study = study(kind);
    Cohort cohort = study.cohort(List.of(sample(kind, study)));
    List<SiteStatistics> design = List.of(SiteStatistics.of(cohort));
    ResponseSites pooled = ResponseSites.of(design, 1, border -> 1, run);
    ResponseSites plain = ResponseSites.of(design, (first, site) -> site, 1, border -> 1, run);
    double[] at = IntStream.range(0, study.size()).mapToDouble(k -> 0.02 * Math.cos(k)).toArray();
    assertTrue(4 * visits(pooled.withDependents(run), at) <= study.graph.sites());

    Objective.Point expected = PseudoLikelihood.of(plain, run).point(at);
    Objective.Point found = PseudoLikelihood.of(pooled, run).point(at);
    assertEquals(expected.value(), found.value(), 1e-8);
    assertArrayEquals(expected.gradient(), found.gradient(), 1e-8);
    assertArrayEquals(flat(expected.information()), flat(found.information()), 1e-6);
    assertArrayEquals(scoreVariance(plain, at), scoreVariance(pooled, at), 1e-6);

    double[] laws = lawsOfFirstState(plain, at, study.graph.sites());
    assertArrayEquals(laws, lawsOfFirstState(pooled, at, laws.length), 1e-12);
    SiteLaws given = new ConditionalLaws(cohort, at, 1, run).of(cohort.samples().get(0), run);
    IntStream.range(0, laws.length)
        .filter(site -> laws[site] > 0)
        .forEach(site -> assertEquals(laws[site], given.probability(site, 0), 1e-12));
  }

  private static Study study(String kind) {
    if (kind.equals("star") || kind.equals("missing hub")) {
      Graph star = Graph.of(1001, new int[1000], IntStream.rangeClosed(1, 1000).toArray());
      return new Study(star, Spins.PLUS_MINUS).field().coupling();
    }
    Shape shape = new Shape(60, 70, 4, kind.equals("fixed") ? Boundary.FIXED : Boundary.FREE);
    Study study =
        Study.on(Lattice.of(shape), kind.equals("Potts") ? Spins.potts(3) : Spins.ZERO_ONE).field();
    int across = 60 * 69;
    study.coupling("across", WeightedSet.range(0, across));
    study.coupling("down", WeightedSet.range(across, study.graph.edges()));
    return kind.equals("covariate") ? study.covariate("half", site -> site < 2000 ? -1 : 2) : study;
  }

  /** Mostly one state, so that a small map has few classes. */
  private static byte[] sample(String kind, Study study) {
    Random random = new Random(1);
    int[] states = new int[study.graph.sites()];
    Arrays.setAll(
        states, site -> random.nextInt(12) > 0 ? 0 : random.nextInt(study.spins.states()));
    switch (kind) {
      case "gaps" -> IntStream.of(0, 300, 302, 900, 901, 971).forEach(site -> states[site] = -1);
      case "star" -> IntStream.range(1, 30).forEach(site -> states[site] = -1);
      case "missing hub" -> states[0] = -1;
      default -> {}
    }
    return Study.sample(states);
  }

  private int visits(ResponseSites responses, double[] at) {
    AtomicInteger visits = new AtomicInteger();
    responses.<ResponseSites.Visitor>visit(
        at, 1, () -> (cohort, conditional, site, count) -> visits.incrementAndGet(), run);
    return visits.get();
  }

  private double[] scoreVariance(ResponseSites responses, double[] at) {
    int[][] places = {IntStream.range(0, at.length).toArray()};
    return flat(ScoreVariance.of(responses, SiteSets.ONE, places, at.length, at, run));
  }

  private double[] lawsOfFirstState(ResponseSites responses, double[] at, int sites) {
    double[] laws = new double[sites];
    responses.figuresInTurn(
        0,
        at,
        (conditional, site) ->
            new double[] {conditional.moveTo(site) ? conditional.probability(0) : 0},
        (figures, site) -> laws[site] = figures[0],
        count -> {},
        run);
    return laws;
  }

  private static double[] flat(double[][] matrix) {
    return Arrays.stream(matrix).flatMapToDouble(DoubleStream::of).toArray();
  }
}
