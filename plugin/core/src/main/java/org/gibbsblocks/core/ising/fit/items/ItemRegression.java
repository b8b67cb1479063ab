package org.gibbsblocks.core.ising.fit.items;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/**
 * The log-likelihood of one item's answers given the others: an adjacent-category logit (Agresti
 * 2013, 8.3.4), which for two levels is the logistic regression. Level k has the log weight a_k + k
 * s, where s is the slopes times the centred answers. The coefficients are a slope for each item
 * and then an intercept for each level.
 *
 * <p>It stands at some coefficients, and learns its curvature by BFGS as it moves. A move costs a
 * product with the {@link AnswerMatrix}, and the square of the items.
 */
final class ItemRegression {
  private static final double SMALL_PRODUCT = 1e-100;

  /** The value is not finite where the weights overflow. */
  record Point(double[] at, double value, double[] gradient) {}

  private final AnswerMatrix matrix;
  private final int item;
  private final int items;
  private final int levels;
  private final double[][] curvature;
  private Point point;

  ItemRegression(AnswerMatrix matrix, int item, double[] start) {
    this.matrix = matrix;
    this.item = item;
    AnswerPatterns answers = matrix.answers();
    items = answers.terms().items();
    levels = answers.terms().levels();
    // What the curvature is where the items are independent.
    curvature = new double[items + levels][items + levels];
    double total = Math.max(1, answers.total(item));
    for (int a = 0; a < items; a++) {
      for (int b = 0; b < items; b++) {
        curvature[a][b] = total * answers.variance(item) * matrix.covariance(a, b);
      }
    }
    for (int a = 0; a < levels; a++) {
      for (int b = 0; b < levels; b++) {
        curvature[items + a][items + b] =
            answers.count(item, a) * ((a == b ? 1 : 0) - answers.count(item, b) / total);
      }
    }
    point = evaluate(start.clone());
  }

  static double bytes(ItemTerms terms) {
    double size = terms.items() + terms.levels();
    return 8 * size * (size + 10);
  }

  int item() {
    return item;
  }

  Point point() {
    return point;
  }

  /** An estimate of the negated Hessian. */
  double[][] curvature() {
    return curvature;
  }

  /** The places of the intercepts that are sought: not the mode's, which is 0. */
  int[] freeIntercepts() {
    AnswerPatterns answers = matrix.answers();
    int mode = answers.mode(item);
    return IntStream.range(0, levels)
        .filter(level -> level != mode && answers.count(item, level) > 0)
        .map(level -> items + level)
        .toArray();
  }

  void moveTo(Point next) {
    double[] move = next.at.clone();
    double[] drop = point.gradient.clone();
    ArrayAlgebra.add(move, point.at, -1);
    ArrayAlgebra.add(drop, next.gradient, -1);
    double[] expected = new double[move.length];
    for (int k = 0; k < move.length; k++) {
      if (move[k] != 0) {
        ArrayAlgebra.add(expected, curvature[k], move[k]);
      }
    }
    double seenBend = ArrayAlgebra.dot(move, drop);
    double expectedBend = ArrayAlgebra.dot(move, expected);
    // A shorter move shows only the gradient's rounding errors.
    if (Math.min(seenBend, expectedBend) > 1e-14) {
      for (int k = 0; k < move.length; k++) {
        double[] row = curvature[k];
        double gained = drop[k] / seenBend;
        double lost = expected[k] / expectedBend;
        for (int column = 0; column < row.length; column++) {
          row[column] += gained * drop[column] - lost * expected[column];
        }
      }
    }
    point = next;
  }

  /** Keeps the array. */
  Point evaluate(double[] at) {
    AnswerPatterns answers = matrix.answers();
    double[] factors = new double[levels];
    Arrays.setAll(factors, k -> answers.count(item, k) > 0 ? Math.exp(at[items + k]) : 0);
    double[] residuals = matrix.odds(at);
    double[] expected = new double[levels];
    double value =
        levels == 2 ? ofTwo(factors, residuals, expected) : ofMany(factors, residuals, expected);
    double[] gradient = new double[at.length];
    matrix.correlate(residuals, gradient);
    for (int level = 0; level < levels; level++) {
      gradient[items + level] = answers.count(item, level) - expected[level];
    }
    return new Point(at, value, gradient);
  }

  /** Turns each row's odds into its weighted residual, and adds up how often a level is due. */
  private double ofMany(double[] factors, double[] odds, double[] expected) {
    byte[] responses = matrix.responses(item);
    double[] weights = matrix.weights();
    double[] terms = new double[levels];
    LogSum sum = new LogSum();
    for (int row = 0; row < odds.length; row++) {
      if (responses[row] < 0) {
        odds[row] = 0;
        continue;
      }
      double total = 0;
      double moment = 0;
      double power = 1;
      for (int level = 0; level < terms.length; level++, power *= odds[row]) {
        terms[level] = factors[level] * power;
        total += terms[level];
        moment += level * terms[level];
      }
      double inverse = 1 / total;
      for (int level = 0; level < terms.length; level++) {
        expected[level] += weights[row] * inverse * terms[level];
      }
      odds[row] = weights[row] * (responses[row] - moment * inverse);
      sum.add(weights[row], terms[responses[row]] * inverse);
    }
    return sum.value();
  }

  /** The fast path of {@link #ofMany}. */
  private double ofTwo(double[] factors, double[] odds, double[] expected) {
    byte[] responses = matrix.responses(item);
    double[] weights = matrix.weights();
    double due = 0;
    LogSum sum = new LogSum();
    for (int row = 0; row < odds.length; row++) {
      int response = responses[row];
      if (response < 0) {
        odds[row] = 0;
        continue;
      }
      double upper = factors[1] * odds[row];
      double inverse = 1 / (factors[0] + upper);
      due += weights[row] * upper * inverse;
      odds[row] = weights[row] * (response - upper * inverse);
      sum.add(weights[row], (response * upper + (1 - response) * factors[0]) * inverse);
    }
    expected[0] = matrix.answers().total(item) - due;
    expected[1] = due;
    return sum.value();
  }

  /** A weighted sum of the logs of probabilities, which multiplies those of one weight first. */
  private static final class LogSum {
    private double sum;
    private double weight;
    private double product = 1;

    void add(double ownWeight, double probability) {
      if (ownWeight != weight || product < SMALL_PRODUCT) {
        sum = value();
        weight = ownWeight;
        product = 1;
      }
      product *= probability;
    }

    double value() {
      return sum + weight * Math.log(product);
    }
  }
}
