package org.gibbsblocks.core.ising.fit.conditional;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * Connected sites whose values are missing. Given the observed values, gaps are independent.
 *
 * @param sites ascending; {@code graph} numbers them from 0
 * @param edges the whole graph's edge for each of {@code graph}
 * @param border the observed neighbours
 * @param inference absent where the gap is so small that planning would cost more than summing
 */
public record Gap(
    int[] sites, int[] edges, int[] border, Graph graph, @Nullable Inference inference) {
  private static final int MOST_SUMMED = 256;
  private static final Graph ONE_SITE = Graph.complete(1);

  static Gap of(Graph whole, Spins spins, int[] sites, byte[] states) {
    IntStream.Builder inner = IntStream.builder();
    IntStream.Builder border = IntStream.builder();
    for (int site : sites) {
      for (int k = 0; k < whole.degree(site); k++) {
        int neighbour = whole.neighbour(site, k);
        if (states[neighbour] != IsingModel.FREE) {
          border.add(neighbour);
        } else if (site < neighbour) {
          inner.add(whole.edge(site, k));
        }
      }
    }
    int[] edges = inner.build().toArray();
    Graph graph = sites.length == 1 ? ONE_SITE : within(whole, sites, edges);
    return new Gap(
        sites,
        edges,
        border.build().distinct().toArray(),
        graph,
        Math.pow(spins.states(), sites.length) > MOST_SUMMED ? Inference.of(graph, spins) : null);
  }

  /** A rough time for {@link #marginals} with its fields; infinite where memory is short. */
  double seconds(Spins spins) {
    double setUp = 3e-8 * sites.length * (2.0 + Math.min(border.length, 30));
    if (inference == null) {
      return setUp + 5e-9 * Math.pow(spins.states(), sites.length) * (sites.length + edges.length);
    }
    double[] fields = new double[sites.length * spins.fieldsPerSite()];
    double[] couplings = new double[edges.length];
    // Zeros or equal values would be planned as a special case that the real ones are not.
    Arrays.setAll(fields, k -> 0.1 * Math.cos(k));
    Arrays.fill(couplings, 0.1);
    Cost cost = inference.marginals(new IsingModel(spins, graph, fields, couplings)).cost();
    return cost.isWithin(Cost.LONGEST_SECONDS)
        ? setUp + 1e-4 + cost.seconds()
        : Double.POSITIVE_INFINITY;
  }

  Marginals marginals(IsingModel model, Run run) {
    return inference == null ? summed(model) : inference.marginals(model).get(run);
  }

  private Marginals summed(IsingModel model) {
    Spins spins = model.spins();
    int count = spins.states();
    int[] states = new int[sites.length];
    double[] probabilities = new double[sites.length * count];
    double[] edgeMeans = new double[edges.length];
    double[] logWeights = new double[(int) Math.pow(count, sites.length)];
    double largest = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < logWeights.length; index++, advance(states, count)) {
      logWeights[index] = model.logWeight(states);
      largest = Math.max(largest, logWeights[index]);
    }
    double total = 0;
    for (int index = 0; index < logWeights.length; index++) {
      logWeights[index] = Math.exp(logWeights[index] - largest);
      total += logWeights[index];
    }
    for (int index = 0; index < logWeights.length; index++, advance(states, count)) {
      double p = logWeights[index] / total;
      for (int site = 0; site < states.length; site++) {
        probabilities[site * count + states[site]] += p;
      }
      for (int edge = 0; edge < edgeMeans.length; edge++) {
        edgeMeans[edge] += p * spins.pair(states[graph.source(edge)], states[graph.target(edge)]);
      }
    }
    return new Marginals(largest + Math.log(total), count, probabilities, edgeMeans);
  }

  /** Steps to the next configuration, and from the last to the first. */
  public static void advance(int[] states, int count) {
    for (int site = 0; site < states.length && ++states[site] == count; site++) {
      states[site] = 0;
    }
  }

  private static Graph within(Graph whole, int[] sites, int[] edges) {
    return Graph.of(
        sites.length,
        Arrays.stream(edges).map(edge -> Arrays.binarySearch(sites, whole.source(edge))).toArray(),
        Arrays.stream(edges).map(edge -> Arrays.binarySearch(sites, whole.target(edge))).toArray());
  }
}
