package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.ising.fit.conditional.Gap;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.conditional.SiteConditional;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.fit.problem.StateVectors;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;

/**
 * The variance of the summed scores of a pseudo-likelihood, or of several sets' scores side by
 * side: the meat of the sandwich.
 *
 * <p>A site's score has mean 0 given the rest, so it is correlated only with the scores that depend
 * on its value: its own, its neighbours', and those across a gap. Each product is averaged over the
 * site's conditional law, which is far steadier than the product of the observed scores. Without
 * gaps the cost is linear in the edges.
 */
public final class ScoreVariance implements ResponseSites.Visitor {
  private final List<SiteStatistics> designs;
  private final SiteSets sets;
  private final int[][] places;
  private final int states;
  private final double[][] variance;
  private final StateVectors own;
  private final StateVectors all;
  private final double[] probabilities;
  private int[] dependents = new int[8];
  private int dependentCount;

  private ScoreVariance(List<SiteStatistics> designs, SiteSets sets, int[][] places, int size) {
    this.designs = designs;
    this.sets = sets;
    this.places = places;
    states = designs.get(0).spins().states();
    variance = new double[size][size];
    own = new StateVectors(states, size);
    all = new StateVectors(states, size);
    probabilities = new double[states];
  }

  /** {@code places[set][parameter]} is that score's row, below {@code size}. Not symmetric. */
  public static double[][] of(
      ResponseSites responses,
      SiteSets sets,
      int[][] places,
      int size,
      double[] parameters,
      Run run) {
    List<ScoreVariance> lanes =
        responses
            .withDependents(run)
            .visit(
                parameters,
                size,
                () -> new ScoreVariance(responses.designs(), sets, places, size),
                run);
    lanes.stream().skip(1).forEach(lane -> ArrayAlgebra.add(lanes.get(0).variance, lane.variance));
    return lanes.get(0).variance;
  }

  @Override
  public void visit(int cohort, SiteConditional conditional, int site, double count) {
    int set = sets.of(cohort, site);
    if (set == SiteSets.NO_SET || !conditional.moveTo(site)) {
      return;
    }
    own.clear();
    all.clear();
    for (int state = 0; state < states; state++) {
      probabilities[state] = conditional.probability(state);
      own.addRow(state, conditional.scores(), state, 1, places[set]);
      all.addRow(state, conditional.scores(), state, 1, places[set]);
    }
    listDependents(cohort, conditional, site);
    int observed = conditional.state(site);
    for (int state = 0; state < states; state++) {
      conditional.set(site, state);
      for (int k = 0; k < dependentCount; k++) {
        int other = dependents[k];
        if (conditional.moveTo(other)) {
          int[] place = places[sets.of(cohort, other)];
          all.addRow(state, conditional.scores(), conditional.state(other), 1, place);
        }
      }
    }
    conditional.set(site, observed);
    addProducts(count);
  }

  private void addProducts(double count) {
    for (int state = 0; state < states; state++) {
      double[] sum = all.row(state);
      for (int a = 0; a < own.size(); a++) {
        double factor = count * probabilities[state] * own.row(state)[a];
        double[] target = variance[own.parameter(a)];
        for (int b = 0; b < all.size(); b++) {
          target[all.parameter(b)] += factor * sum[b];
        }
      }
    }
  }

  private void listDependents(int cohort, SiteConditional conditional, int site) {
    dependentCount = 0;
    Graph graph = designs.get(cohort).graph();
    for (int k = 0; k < graph.degree(site); k++) {
      list(cohort, conditional, graph.neighbour(site, k));
    }
    for (Gap gap : conditional.beside()) {
      for (int other : gap.border()) {
        if (other != site) {
          list(cohort, conditional, other);
        }
      }
    }
    if (!conditional.beside().isEmpty()) {
      dependents = Arrays.stream(dependents, 0, dependentCount).distinct().toArray();
      dependentCount = dependents.length;
    }
  }

  private void list(int cohort, SiteConditional conditional, int site) {
    if (conditional.isResponse(site) && sets.of(cohort, site) != SiteSets.NO_SET) {
      if (dependentCount == dependents.length) {
        dependents = Arrays.copyOf(dependents, 2 * dependentCount + 8);
      }
      dependents[dependentCount++] = site;
    }
  }
}
