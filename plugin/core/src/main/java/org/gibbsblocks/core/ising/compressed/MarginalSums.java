package org.gibbsblocks.core.ising.compressed;

import java.util.Arrays;
import org.gibbsblocks.core.ising.compressed.front.MatrixProductState;
import org.gibbsblocks.core.ising.compressed.front.RowSandwich;
import org.gibbsblocks.core.ising.compressed.front.TwoWayPass;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellPattern;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Spins;

/** Collects the law of each site and the mean of each edge from the laws of the cells. */
final class MarginalSums implements TwoWayPass.Observer {
  private final CellGrid grid;
  private final Spins spins;
  private final double[] pairValues;
  private final double[] sites;
  private final double[] edges;

  MarginalSums(CellGrid grid, Spins spins) {
    this.grid = grid;
    this.spins = spins;
    pairValues = new double[grid.states * grid.states];
    Arrays.setAll(pairValues, pair -> spins.pair(pair / grid.states, pair % grid.states));
    sites = new double[grid.graph.sites() * grid.states];
    edges = new double[grid.graph.edges()];
  }

  @Override
  public void row(
      RowSandwich sandwich, MatrixProductState above, int row, MatrixProductState below) {
    sandwich.laws(above, row, below, this::add);
  }

  private void add(int cell, double[] probabilities) {
    CellPattern pattern = grid.pattern(cell);
    int site = grid.site(cell);
    for (int joint = 0; joint < pattern.size && site >= 0; joint++) {
      sites[site * grid.states + pattern.own.index()[joint]] += probabilities[joint];
    }
    for (int k = 0; k < pattern.edges.length; k++) {
      int[] pairs = pattern.edges[k].index();
      double mean = 0;
      for (int joint = 0; joint < pattern.size; joint++) {
        mean += probabilities[joint] * pairValues[pairs[joint]];
      }
      edges[grid.edges(cell)[k]] = mean;
    }
  }

  Marginals marginals(double logZ) {
    double[] probabilities = Arrays.stream(sites).map(p -> Math.max(0, Math.min(1, p))).toArray();
    return new Marginals(logZ, grid.states, probabilities, edges);
  }

  double[] means(Family family) {
    double[] fields = new double[grid.graph.sites() * spins.fieldsPerSite()];
    for (int at = 0; at < sites.length; at++) {
      int state = at % grid.states;
      fields[spins.fieldIndex(at / grid.states, state)] += spins.value(state) * sites[at];
    }
    return family.terms().stream()
        .mapToDouble(term -> term.fields().dot(fields) + term.edges().dot(edges))
        .toArray();
  }
}
