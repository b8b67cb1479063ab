package org.gibbsblocks.core.ising.fit.items;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.items.ItemRegression.Point;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;

/**
 * Maximises a penalised sum of regressions that may share slopes. Each regression keeps a curvature
 * of its own (partitioned quasi-Newton; Griewank and Toint 1982), so no matrix spans all
 * parameters. A step maximises their quadratic model by coordinate descent with soft thresholds
 * (Friedman and others 2010), and evaluates each regression once.
 */
final class RegressionAscent {
  static final int ALONE = -1;
  private static final int MOST_STEPS = 500;
  private static final int MOST_SWEEPS = 100;
  private static final int MOST_HALVINGS = 30;
  private static final double LONGEST_MOVE = 2;

  /** Without a penalty, a slope this steep is on its way to infinity. */
  private static final double STEEPEST = 30;

  /**
   * A coefficient that is sought, by its regression's place in the list and its own place there.
   *
   * @param twin the regression that shares it, or {@link #ALONE}
   * @param scale what it is multiplied by before it is penalised
   */
  record Coordinate(int owner, int place, int twin, int twinPlace, double scale) {}

  private final List<ItemRegression> regressions;
  private final List<Coordinate> slopes;
  private final List<Coordinate> coordinates;
  private final Penalty penalty;
  private final Run run;

  /** The intercepts are sought too. */
  RegressionAscent(
      List<ItemRegression> regressions, List<Coordinate> slopes, Penalty penalty, Run run) {
    this.regressions = regressions;
    this.slopes = slopes;
    this.penalty = penalty;
    this.run = run;
    coordinates = new ArrayList<>(slopes);
    for (int owner = 0; owner < regressions.size(); owner++) {
      for (int place : regressions.get(owner).freeIntercepts()) {
        coordinates.add(new Coordinate(owner, place, ALONE, 0, 0));
      }
    }
  }

  /** The sum without the penalty. */
  double value() {
    return regressions.stream().mapToDouble(one -> one.point().value()).sum();
  }

  /** A copy of each regression's coefficients. */
  double[][] coefficients() {
    return regressions.stream().map(one -> one.point().at().clone()).toArray(double[][]::new);
  }

  void moveTo(double[][] coefficients) {
    accept(evaluate(coefficients));
  }

  int slopes() {
    return slopes.size();
  }

  /** How many slopes are not 0. */
  int kept() {
    int kept = 0;
    for (Coordinate slope : slopes) {
      kept += regressions.get(slope.owner).point().at()[slope.place] != 0 ? 1 : 0;
    }
    return kept;
  }

  /** Where all slopes are 0, the least weight of a lasso that keeps them so. */
  double heaviest() {
    double[][] gradients = gradients();
    return slopes.stream().mapToDouble(k -> Math.abs(sum(gradients, k)) / k.scale).max().orElse(0);
  }

  /** The least standard deviation of a slope's score, in the unit of the weight. */
  double leastNoise() {
    return slopes.stream().mapToDouble(k -> Math.sqrt(bend(k)) / k.scale).min().orElse(0);
  }

  double cost(double[][] coefficients, double weight) {
    double cost = 0;
    for (Coordinate slope : slopes) {
      double size = slope.scale * Math.abs(coefficients[slope.owner][slope.place]);
      cost += penalty == Penalty.RIDGE ? size * size / 2 : size;
    }
    return penalty == Penalty.NONE ? 0 : weight * cost;
  }

  /**
   * Climbs until a step's squared length in standard errors is below {@code settled}. False if that
   * is not reached.
   */
  boolean maximise(double weight, double settled) {
    for (int step = 0; step < MOST_STEPS; step++) {
      double[][] from = coefficients();
      double[][] to = coefficients();
      double decrement = descend(from, to, weight);
      if (decrement < settled && step > 0) {
        return true;
      }
      boolean astray =
          penalty == Penalty.NONE
              && slopes.stream().anyMatch(k -> Math.abs(from[k.owner][k.place]) > STEEPEST);
      if (astray || !advance(from, to, weight, decrement)) {
        return false;
      }
    }
    return false;
  }

  /** Moves {@code to} to the model's maximum, and returns the move's squared length. */
  private double descend(double[][] from, double[][] to, double weight) {
    double[][] pulls = gradients();
    double[] bends = coordinates.stream().mapToDouble(this::bend).toArray();
    double lasso = penalty == Penalty.LASSO ? weight : 0;
    double ridge = penalty == Penalty.RIDGE ? weight : 0;
    double firstGain = 0;
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      run.checkCancelled();
      double gain = 0;
      for (int index = 0; index < bends.length; index++) {
        Coordinate k = coordinates.get(index);
        double now = to[k.owner][k.place];
        double pull = sum(pulls, k) + bends[index] * now;
        double beyond = Math.abs(pull) - lasso * k.scale;
        double stiffness = bends[index] + ridge * k.scale * k.scale;
        double next = beyond > 0 && stiffness > 0 ? Math.copySign(beyond, pull) / stiffness : 0;
        if (next != now) {
          gain += stiffness * (next - now) * (next - now);
          set(k.owner, k.place, next, to, pulls);
          if (k.twin != ALONE) {
            set(k.twin, k.twinPlace, next, to, pulls);
          }
        }
      }
      firstGain = Math.max(firstGain, gain);
      if (gain <= 1e-4 * firstGain) {
        break;
      }
    }
    double decrement = 0;
    for (int owner = 0; owner < to.length; owner++) {
      double[] gradient = regressions.get(owner).point().gradient();
      for (int place = 0; place < gradient.length; place++) {
        decrement +=
            (to[owner][place] - from[owner][place]) * (gradient[place] - pulls[owner][place]);
      }
    }
    return decrement;
  }

  private void set(int owner, int place, double value, double[][] to, double[][] pulls) {
    ArrayAlgebra.add(
        pulls[owner], regressions.get(owner).curvature()[place], to[owner][place] - value);
    to[owner][place] = value;
  }

  private boolean advance(double[][] from, double[][] to, double weight, double decrement) {
    double floor = value() - cost(from, weight) - 1e-9 - 1e-12 * Math.abs(value());
    double longest = 0;
    for (Coordinate k : coordinates) {
      longest = Math.max(longest, Math.abs(to[k.owner][k.place] - from[k.owner][k.place]));
    }
    double length = Math.min(1, LONGEST_MOVE / longest);
    for (int halving = 0; halving < MOST_HALVINGS; halving++, length /= 2) {
      double[][] trial = length == 1 ? to : between(from, to, length);
      Point[] points = evaluate(trial);
      double value = -cost(trial, weight);
      for (Point point : points) {
        value += point.value();
      }
      if (value >= floor + 0.05 * length * decrement) {
        accept(points);
        return true;
      }
    }
    return false;
  }

  private static double[][] between(double[][] from, double[][] to, double share) {
    double[][] between = new double[from.length][];
    for (int owner = 0; owner < from.length; owner++) {
      between[owner] =
          ArrayAlgebra.along(from[owner], ArrayAlgebra.along(to[owner], from[owner], -1), share);
    }
    return between;
  }

  private Point[] evaluate(double[][] coefficients) {
    Point[] points = new Point[coefficients.length];
    run.parallel(points.length, k -> points[k] = regressions.get(k).evaluate(coefficients[k]));
    return points;
  }

  private void accept(Point[] points) {
    run.parallel(points.length, k -> regressions.get(k).moveTo(points[k]));
  }

  private double[][] gradients() {
    return regressions.stream().map(one -> one.point().gradient().clone()).toArray(double[][]::new);
  }

  private static double sum(double[][] values, Coordinate k) {
    return values[k.owner][k.place] + (k.twin == ALONE ? 0 : values[k.twin][k.twinPlace]);
  }

  private double bend(Coordinate k) {
    return regressions.get(k.owner).curvature()[k.place][k.place]
        + (k.twin == ALONE ? 0 : regressions.get(k.twin).curvature()[k.twinPlace][k.twinPlace]);
  }
}
