package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/**
 * The variance of sums over the sites, from their spread between overlapping windows of the map. It
 * needs no model, only that far sites are independent. The windows are tapered (Paparoditis and
 * Politis 2001), as a sharp border would part neighbours whose terms all but cancel. A site lies in
 * four windows, with weights whose squares add up to 1, so the cost is linear in the sites.
 */
final class WindowVariance {
  private static final double FEWEST_WINDOWS = 3;

  /** Overlapping, tapered windows are about as steady as twice as many separate ones. */
  private static final double FREEDOM_PER_WINDOW = 2;

  private static final double LEVEL = 0.975;

  private final double spacing;
  private final int size;
  private final double[] squaredSums;
  private final double[] squaredMasses;
  private final double[] mass;

  /** For {@code size} sums at once, and windows whose centres are about {@code spacing} apart. */
  WindowVariance(double spacing, int size) {
    this.spacing = spacing;
    this.size = size;
    squaredSums = new double[size];
    squaredMasses = new double[size];
    mass = new double[size];
  }

  /** Whether the map holds enough separate windows for sum k to have a variance. */
  boolean isKnown(int k) {
    return windows(k) >= FEWEST_WINDOWS;
  }

  /** Whether the spread of sum k is larger than chance would make it, if it had this variance. */
  boolean exceeds(int k, double variance) {
    double limit = new ChiSquaredDistribution(null, freedom(k)).inverseCumulativeProbability(LEVEL);
    return unbiased(k) > variance * limit / freedom(k);
  }

  /** Widened by Student's law, so that a normal interval covers although the windows are few. */
  double variance(int k) {
    double widening =
        new TDistribution(null, freedom(k)).inverseCumulativeProbability(LEVEL) / Estimate.Z_95;
    return unbiased(k) * widening * widening;
  }

  /** The terms of an estimate add up to 0, which takes one window's worth of their spread. */
  private double unbiased(int k) {
    return squaredSums[k] / (1 - 1 / windows(k));
  }

  private double freedom(int k) {
    return Math.min(1e6, FREEDOM_PER_WINDOW * (windows(k) - 1));
  }

  /** How many separate windows of equal weight these are worth (Satterthwaite 1946). */
  private double windows(int k) {
    return mass[k] * mass[k] / squaredMasses[k];
  }

  /** The windows on one sample at a time. */
  final class Windows {
    private final Axis first;
    private final Axis second;
    private final Map<Long, Sums> byCentre = new HashMap<>();
    private final Sums[] around = new Sums[4];
    private final double[] sampleMass = new double[size];
    private long corner = -1;

    Windows(SiteCoordinates coordinates) {
      first = Axis.of(coordinates.first(), spacing);
      second = Axis.of(coordinates.second(), spacing);
    }

    /** Adds a site's term of each sum. */
    void add(int site, double[] terms) {
      long across = second.intervals + 2L;
      long own = first.interval(site) * across + second.interval(site);
      if (own != corner) {
        corner = own;
        Arrays.setAll(
            around,
            k ->
                byCentre.computeIfAbsent(
                    own + k / 2 * across + k % 2,
                    centre -> new Sums(new double[size], new double[size])));
      }
      int down = first.step(site);
      int along = second.step(site);
      double above = Axis.weight(down);
      double below = Axis.weight(Axis.STEPS - down);
      double left = Axis.weight(along);
      double right = Axis.weight(Axis.STEPS - along);
      for (int k = 0; k < size; k++) {
        around[0].add(k, above * left, terms[k]);
        around[1].add(k, above * right, terms[k]);
        around[2].add(k, below * left, terms[k]);
        around[3].add(k, below * right, terms[k]);
        sampleMass[k] += terms[k] * terms[k];
      }
    }

    /** Ends a sample that was observed this often. */
    void endSample(long count) {
      for (Sums sums : byCentre.values()) {
        for (int k = 0; k < size; k++) {
          squaredSums[k] += count * sums.terms[k] * sums.terms[k];
          squaredMasses[k] += count * sums.masses[k] * sums.masses[k];
        }
      }
      ArrayAlgebra.add(mass, sampleMass, (double) count);
      Arrays.fill(sampleMass, 0);
      byCentre.clear();
      corner = -1;
    }
  }

  /** One window's weighted sums of the terms, and of their squares. */
  private record Sums(double[] terms, double[] masses) {
    void add(int k, double weight, double term) {
      terms[k] += weight * term;
      masses[k] += weight * term * term;
    }
  }

  /**
   * One side, cut into equal intervals between the windows' centres. A short side has none: one
   * window spans it.
   */
  private record Axis(int[] coordinates, int intervals, double perLine) {
    private static final int STEPS = 1024;
    private static final double[] COSINE = new double[STEPS + 1];

    static {
      Arrays.setAll(COSINE, step -> StrictMath.sin(Math.PI / 2 * (STEPS - step) / STEPS));
    }

    static Axis of(int[] coordinates, double spacing) {
      double lines = Arrays.stream(coordinates).max().orElse(0) + 1.0;
      int intervals = lines < spacing ? 0 : (int) Math.round(lines / spacing);
      return new Axis(coordinates, intervals, intervals / lines);
    }

    int interval(int site) {
      return (int) place(site);
    }

    /** How far the site lies into its interval, from 0 to {@link #STEPS}. */
    int step(int site) {
      return (int) Math.rint(STEPS * (place(site) - interval(site)));
    }

    /** In a window whose centre is so many steps away. */
    static double weight(int steps) {
      return COSINE[steps];
    }

    private double place(int site) {
      return (coordinates[site] + 0.5) * perLine;
    }
  }
}
