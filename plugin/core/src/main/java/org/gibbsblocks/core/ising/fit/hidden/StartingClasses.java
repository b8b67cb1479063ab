package org.gibbsblocks.core.ising.fit.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.ml.clustering.CentroidCluster;
import org.apache.commons.math3.ml.clustering.DoublePoint;
import org.apache.commons.math3.ml.clustering.KMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.clustering.MultiKMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.distance.EuclideanDistance;
import org.apache.commons.math3.random.Well512a;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;

/**
 * First guesses at each site's class: by k-means on the values and on their local means, by even
 * steps in the values, which finds rare classes, and by the quantiles of the local mean and of the
 * local spread.
 */
final class StartingClasses {
  /** So many of the first guesses let the classes differ in size. */
  static final int UNEVEN = 3;

  private static final int MOST_CLUSTERED = 1500;

  private final List<Lattice> maps;
  private final int[] observed;
  private final int sites;
  private final long seed;
  private final double[][] raw;
  private final double[][] smooth;
  private final double[] spread;

  StartingClasses(List<Lattice> maps, ObservationLaw law, long seed) {
    this.maps = maps;
    this.seed = seed;
    sites = law.sites();
    observed = IntStream.range(0, sites).filter(law::isObserved).toArray();
    raw = law.features();
    smooth = Arrays.stream(raw).map(this::smoothed).toArray(double[][]::new);
    double[] squares = new double[sites];
    Arrays.setAll(squares, site -> Math.abs(raw[0][site] - smooth[0][site]));
    spread = smoothed(smoothed(squares));
  }

  /** Each guess has a state for each site, or -1 for a gap. */
  List<int[]> guesses(int states, Run run) {
    List<int[]> guesses = new ArrayList<>();
    for (double[][] features : List.of(smooth, raw)) {
      run.checkCancelled();
      guesses.add(clusters(features, states));
    }
    guesses.add(cut(raw[0], states, false));
    guesses.add(cut(smooth[0], states, true));
    guesses.add(cut(spread, states, true));
    return guesses;
  }

  /** For a field in which one class has taken over, and leaves the others small patches. */
  int[] guessOfPatches(int states) {
    return cut(smooth[0], states, false);
  }

  /** The mean over each site and its neighbours. */
  private double[] smoothed(double[] values) {
    double[] means = new double[sites];
    int first = 0;
    for (Lattice map : maps) {
      Graph graph = map.graph();
      for (int site = 0; site < graph.sites(); site++) {
        double sum = 0;
        int count = 0;
        for (int k = -1; k < graph.degree(site); k++) {
          double value = values[first + (k < 0 ? site : graph.neighbour(site, k))];
          sum += Double.isNaN(value) ? 0 : value;
          count += Double.isNaN(value) ? 0 : 1;
        }
        means[first + site] = sum / Math.max(1, count);
      }
      first += graph.sites();
    }
    return means;
  }

  /** Into parts with equal counts, or else with equal ranges. */
  private int[] cut(double[] values, int states, boolean byCount) {
    double[] sorted =
        Arrays.stream(observed)
            .mapToDouble(site -> values[site])
            .filter(v -> !Double.isNaN(v))
            .sorted()
            .toArray();
    double low = sorted[sorted.length / 500];
    double high = sorted[sorted.length - 1 - sorted.length / 500];
    int[] guess = gaps();
    for (int state = 0; state < states; state++) {
      double least =
          byCount
              ? sorted[(int) ((long) sorted.length * state / states)]
              : low + (high - low) * state / states;
      for (int site : observed) {
        guess[site] = state == 0 || values[site] >= least ? state : guess[site];
      }
    }
    return guess;
  }

  private int[] clusters(double[][] features, int states) {
    var random = RandomStreams.of(seed, states);
    List<DoublePoint> sample =
        IntStream.range(0, Math.min(observed.length, MOST_CLUSTERED))
            .map(k -> observed.length <= MOST_CLUSTERED ? k : random.nextInt(observed.length))
            .mapToObj(k -> new DoublePoint(point(features, observed[k])))
            .toList();
    int[] guess = gaps();
    if (sample.stream().distinct().count() < states) {
      return guess;
    }
    EuclideanDistance distance = new EuclideanDistance();
    List<CentroidCluster<DoublePoint>> clusters =
        new MultiKMeansPlusPlusClusterer<DoublePoint>(
                new KMeansPlusPlusClusterer<>(
                    states, 15, distance, new Well512a(random.nextLong())),
                4)
            .cluster(sample);
    for (int site : observed) {
      double[] point = point(features, site);
      double least = Double.POSITIVE_INFINITY;
      for (int state = 0; state < clusters.size(); state++) {
        double apart = distance.compute(point, clusters.get(state).getCenter().getPoint());
        if (apart < least) {
          least = apart;
          guess[site] = state;
        }
      }
    }
    return guess;
  }

  private static double[] point(double[][] features, int site) {
    double[] point = new double[features.length];
    Arrays.setAll(point, k -> Double.isNaN(features[k][site]) ? 0 : features[k][site]);
    return point;
  }

  private int[] gaps() {
    int[] guess = new int[sites];
    Arrays.fill(guess, -1);
    return guess;
  }
}
