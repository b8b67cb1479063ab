package org.gibbsblocks.core.ising.compressed.grid;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;

/**
 * A model as factors of at most 1 on the sites and edges of a {@link CellGrid}. Whatever in a
 * coupling acts as a field, as with 0/1 spins, is moved to the sites, so that no edge favours a
 * state.
 */
public final class CellWeights {
  /** No couplings that we accept can make up for a smaller factor. */
  private static final double LEAST_EXPONENT = -230;

  public final CellGrid grid;

  /** The log of what the factors were divided by. */
  public final double logScale;

  /** By site x states + state. */
  private final double[] siteFactors;

  /** By edge x levels + level, the levels being the distinct values of the pair potential. */
  private final double[] edgeFactors;

  private final int[] levelOfPair;
  private final int levels;
  private final double[] strengths;

  public CellWeights(CellGrid grid, IsingModel model) {
    this.grid = grid;
    Graph graph = grid.graph;
    int states = grid.states;
    double[] lean = leans(model.spins());
    double[] centred = new double[states * states];
    Arrays.setAll(
        centred,
        k -> model.spins().pair(k / states, k % states) - (lean[k / states] + lean[k % states]));
    double[] values = Arrays.stream(centred).distinct().sorted().toArray();
    levels = values.length;
    levelOfPair = Arrays.stream(centred).mapToInt(v -> Arrays.binarySearch(values, v)).toArray();
    siteFactors = new double[graph.sites() * states];
    Arrays.setAll(siteFactors, k -> model.sitePotential(k / states, k % states));
    edgeFactors = new double[graph.edges() * levels];
    strengths = new double[graph.edges()];
    for (int edge = 0; edge < graph.edges(); edge++) {
      double coupling = model.couplings()[edge];
      strengths[edge] = Math.abs(coupling) * (values[levels - 1] - values[0]);
      for (int level = 0; level < levels; level++) {
        edgeFactors[edge * levels + level] = coupling * values[level];
      }
      for (int state = 0; state < states; state++) {
        siteFactors[graph.source(edge) * states + state] += coupling * lean[state];
        siteFactors[graph.target(edge) * states + state] += coupling * lean[state];
      }
    }
    logScale = exponentiate(siteFactors, states) + exponentiate(edgeFactors, levels);
  }

  /** By how much an edge's exponent differs between the best and the worst pair of states. */
  public double strength(int edge) {
    return strengths[edge];
  }

  public double siteFactor(int site, int state) {
    return siteFactors[site * grid.states + state];
  }

  /** The pair is the source's state x states + the target's. */
  public double edgeFactor(int edge, int pair) {
    return edgeFactors[edge * levels + levelOfPair[pair]];
  }

  /** Writes the weight of each joint state of a cell. */
  public void fill(int cell, double[] weights) {
    CellPattern pattern = grid.pattern(cell);
    int site = grid.site(cell);
    int[] own = pattern.own.index();
    for (int joint = 0; joint < pattern.size; joint++) {
      weights[joint] = site < 0 ? 1 : siteFactor(site, own[joint]);
    }
    int[] edges = grid.edges(cell);
    for (int k = 0; k < edges.length; k++) {
      int[] pairs = pattern.edges[k].index();
      for (int joint = 0; joint < pattern.size; joint++) {
        weights[joint] *= edgeFactor(edges[k], pairs[joint]);
      }
    }
  }

  /** The mean of the pair potential with one state given. */
  private static double[] leans(Spins spins) {
    double[] leans = new double[spins.states()];
    Arrays.setAll(
        leans,
        a ->
            IntStream.range(0, leans.length).mapToDouble(b -> spins.pair(a, b)).sum()
                / leans.length);
    return leans;
  }

  /** Turns each group of exponents into factors of at most 1, and sums the largest exponents. */
  private static double exponentiate(double[] exponents, int group) {
    double[] largest = new double[exponents.length / group];
    for (int k = 0; k < largest.length; k++) {
      largest[k] = Double.NEGATIVE_INFINITY;
      for (int at = k * group; at < (k + 1) * group; at++) {
        largest[k] = Math.max(largest[k], exponents[at]);
      }
      for (int at = k * group; at < (k + 1) * group; at++) {
        double gap = exponents[at] - largest[k];
        exponents[at] = gap == 0 ? 1 : gap < LEAST_EXPONENT ? 0 : Math.exp(gap);
      }
    }
    return Arrays.stream(largest).sum();
  }
}
