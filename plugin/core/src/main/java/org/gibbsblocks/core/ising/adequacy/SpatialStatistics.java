package org.gibbsblocks.core.ising.adequacy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.gibbsblocks.core.adequacy.Check;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;

/**
 * For maps and graphs: the share of each state, the correlation at each {@link Lag}, and the number
 * of clusters of each state with 1, 2 to 3, 4 to 7, ... sites. Samples are pooled.
 */
public final class SpatialStatistics implements CheckedStatistics {
  private final ModelSimulation data;
  private final List<List<Lag>> lags;
  private final Spins spins;
  private final int firstShown;
  private final int sizeClasses;
  private final List<Check> checks = new ArrayList<>();
  private int mostSites;
  private double values;
  private double operations;

  /** {@code lags} has the same directions and distances for each cohort. */
  public SpatialStatistics(ModelSimulation data, List<List<Lag>> lags, List<String> stateNames) {
    this.data = data;
    this.lags = lags;
    spins = data.model(0).spins();
    firstShown = spins.states() == 2 ? 1 : 0;
    for (int sample = 0; sample < data.observed().length; sample++) {
      mostSites = Math.max(mostSites, data.observed()[sample].length);
      for (byte state : data.observed()[sample]) {
        values += state == IsingModel.FREE ? 0 : 1;
      }
      int cohort = data.cohortOf(sample);
      operations += 8.0 * data.model(cohort).graph().edges();
      operations += lags.get(cohort).stream().mapToDouble(lag -> lag.ends().length).sum();
    }
    sizeClasses = sizeClass(mostSites) + 1;
    for (String state : stateNames.subList(firstShown, spins.states())) {
      checks.add(new Check(Check.Kind.PREVALENCE, state, Double.NaN, 1 / values));
    }
    for (Lag lag : lags.get(0)) {
      checks.add(new Check(Check.Kind.CORRELATION, lag.direction(), lag.distance(), 0));
    }
    for (String state : stateNames) {
      for (int size = 0; size < sizeClasses; size++) {
        checks.add(new Check(Check.Kind.CLUSTERS, state, 1 << size, 1));
      }
    }
  }

  @Override
  public List<Check> checks() {
    return checks;
  }

  @Override
  public double scratchBytes() {
    return 9.0 * mostSites;
  }

  @Override
  public double seconds() {
    return 1e-9 * operations;
  }

  @Override
  public double[] of(byte[][] samples) {
    long[] sites = new long[spins.states()];
    long[] clusters = new long[spins.states() * sizeClasses];
    for (int sample = 0; sample < samples.length; sample++) {
      countClusters(data.model(data.cohortOf(sample)).graph(), samples[sample], sites, clusters);
    }
    DoubleStream.Builder all = DoubleStream.builder();
    for (int state = firstShown; state < sites.length; state++) {
      all.add(sites[state] / values);
    }
    for (int lag = 0; lag < lags.get(0).size(); lag++) {
      all.add(correlation(pairCounts(samples, lag)));
    }
    for (long count : clusters) {
      all.add((double) count);
    }
    return all.build().toArray();
  }

  private static int sizeClass(int size) {
    return 31 - Integer.numberOfLeadingZeros(size);
  }

  private void countClusters(Graph graph, byte[] states, long[] sites, long[] clusters) {
    BreadthFirstSearch search = new BreadthFirstSearch(graph);
    for (int root = 0; root < states.length; root++) {
      if (states[root] != IsingModel.FREE && !search.hasReached(root)) {
        int size = search.from(root, (site, edge, next) -> states[site] == states[next]).length;
        sites[states[root]] += size;
        clusters[states[root] * sizeClasses + sizeClass(size)]++;
      }
    }
  }

  private double[][] pairCounts(byte[][] samples, int lag) {
    int width = spins.states() + 1;
    // Row and column 0 take the gaps, which spares the loop a branch.
    long[] counts = new long[width * width];
    for (int sample = 0; sample < samples.length; sample++) {
      byte[] states = samples[sample];
      int[] ends = lags.get(data.cohortOf(sample)).get(lag).ends();
      for (int k = 0; k < ends.length; k += 2) {
        counts[(states[ends[k]] + 1) * width + states[ends[k + 1]] + 1]++;
      }
    }
    double[][] table = new double[width - 1][width - 1];
    for (int a = 1; a < width; a++) {
      for (int b = 1; b < width; b++) {
        table[a - 1][b - 1] = (double) counts[a * width + b];
      }
    }
    return table;
  }

  /**
   * Pearson's correlation, with the model's pair potential as the product; for Potts states that is
   * agreement beyond chance. It is 0 where an end does not vary.
   */
  private double correlation(double[][] table) {
    double[] first = new double[table.length];
    double[] second = new double[table.length];
    double pairs = 0;
    double joint = 0;
    for (int a = 0; a < table.length; a++) {
      for (int b = 0; b < table.length; b++) {
        first[a] += table[a][b];
        second[b] += table[a][b];
        pairs += table[a][b];
        joint += table[a][b] * spins.pair(a, b);
      }
    }
    double variances =
        (pairs * withItself(first) - byChance(first, first))
            * (pairs * withItself(second) - byChance(second, second));
    return variances > 0 ? (pairs * joint - byChance(first, second)) / Math.sqrt(variances) : 0;
  }

  private double withItself(double[] counts) {
    double sum = 0;
    for (int a = 0; a < counts.length; a++) {
      sum += counts[a] * spins.pair(a, a);
    }
    return sum;
  }

  private double byChance(double[] first, double[] second) {
    double sum = 0;
    for (int a = 0; a < first.length; a++) {
      for (int b = 0; b < second.length; b++) {
        sum += first[a] * second[b] * spins.pair(a, b);
      }
    }
    return sum;
  }
}
