package org.gibbsblocks.core.sbm.covariates;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;
import org.gibbsblocks.core.sbm.law.LinkFunction;
import org.gibbsblocks.core.sbm.law.MixedPoisson;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;

/**
 * The generalised linear model of the weights given a partition, by Fisher scoring (Nelder and
 * Wedderburn 1972). The many {@link Intercepts} are projected out of the covariates, so that a step
 * costs pairs·covariates² and no large matrix is held.
 */
final class BlockRegression {
  /** The predictor that stands for a probability of 0 or 1, or a rate of 0. */
  private static final double FAR = 30;

  /** Scoring ends when a step promises less log-likelihood than this. */
  private static final double SETTLED = 1e-7;

  private static final int MOST_STEPS = 60;
  private static final int MOST_HALVINGS = 40;

  /** The share of a covariate's information that must be left once the others are projected out. */
  private static final double INDEPENDENT = 1e-8;

  private static final double PROJECTION_TOLERANCE = 1e-6;
  private static final double STEP_TOLERANCE = 1e-3;

  /** A slope that spans this much of the predictor and is yet no surer than 0 has run off. */
  private static final double RUNAWAY_SPAN = 10;

  private static final double RUNAWAY_Z = 0.05;
  private static final double MOST_DISPERSION = 1e4;
  private static final int DISPERSION_ROUNDS = 2;

  private final PairData data;
  private final EdgeModel model;
  private final SideSizes shape;
  private final int[] labels;
  private final Intercepts design;
  private final Run run;
  private final double[] predictors;
  private final double[] means;
  private final double[] information;
  private final Effect.Status[] statuses;

  /** By covariate, its regression on the intercepts. */
  private final double[][] projections;

  private PairLaw law;
  private double[] intercepts;
  private double[] slopes;
  private double[] diagonal = {};
  private double[][] covariance = {};
  private double kernel;

  BlockRegression(PairData data, EdgeModel model, SideSizes shape, int[] labels, Run run) {
    this.data = data;
    this.model = model;
    this.shape = shape;
    this.labels = labels;
    this.run = run;
    design = new Intercepts(data, labels, shape.total(), model.degreeCorrected());
    law = new PairLaw(LinkFunction.of(model.law()), 0);
    predictors = new double[data.size()];
    means = new double[data.size()];
    information = new double[data.size()];
    projections = new double[data.covariates()][design.size()];
    statuses =
        Arrays.stream(data.scales())
            .mapToObj(scale -> scale > 0 ? Effect.Status.ESTIMATED : Effect.Status.CONSTANT)
            .toArray(Effect.Status[]::new);
    slopes = new double[data.covariates()];
    intercepts = start();
  }

  RegressionFit fit() {
    boolean mixed = model.law() instanceof NegativeBinomial;
    evaluate();
    for (int round = 0; round < (mixed ? DISPERSION_ROUNDS + 1 : 1); round++) {
      if (mixed) {
        law = new PairLaw(LinkFunction.LOG, dispersion());
        evaluate();
      }
      int steps = 0;
      while (steps < MOST_STEPS && step(round + steps == 0)) {
        steps++;
      }
    }
    return result();
  }

  /** Each cell at its mean weight, and each node at its mean against that of its block. */
  private double[] start() {
    double[] sums = design.totals(pair -> data.isObserved(pair) ? data.weights()[pair] : 0);
    double[] counts = design.totals(pair -> data.isObserved(pair) ? 1 : 0);
    double[] start = new double[sums.length];
    Arrays.setAll(start, i -> predictor(sums[i], counts[i]));
    for (int first = design.cells(); first < start.length; first += labels.length) {
      double[][] ofBlocks = new double[2][shape.total()];
      for (int node = 0; node < labels.length; node++) {
        ofBlocks[0][labels[node]] += sums[first + node];
        ofBlocks[1][labels[node]] += counts[first + node];
      }
      for (int node = 0; node < labels.length; node++) {
        start[first + node] -=
            counts[first + node] > 0
                ? predictor(ofBlocks[0][labels[node]], ofBlocks[1][labels[node]])
                : 0;
      }
    }
    return start;
  }

  private double predictor(double sum, double count) {
    double predictor = count > 0 ? law.link().apply(sum / count) : 0;
    return Double.isInfinite(predictor) ? Math.copySign(FAR, predictor) : predictor;
  }

  /** Brings the pairs' figures and the log-likelihood up to date with the parameters. */
  private void evaluate() {
    NodeChunks chunks = NodeChunks.of(0, data.size(), data.size());
    double[] sums = new double[chunks.count()];
    double[] weights = data.weights();
    double[][] values = data.values();
    chunks.forEach(
        run,
        (chunk, from, to) -> {
          double sum = 0;
          for (int pair = from; pair < to; pair++) {
            if (data.isObserved(pair)) {
              double predictor = design.at(intercepts, pair);
              for (int k = 0; k < slopes.length; k++) {
                predictor += slopes[k] * values[k][pair];
              }
              double mean = law.link().mean(predictor);
              predictors[pair] = predictor;
              means[pair] = mean;
              information[pair] = law.information(mean);
              sum += law.kernel(weights[pair], predictor, mean);
            }
          }
          sums[chunk] = sum;
        });
    kernel = Arrays.stream(sums).sum();
  }

  private double score(int pair) {
    return data.isObserved(pair)
        ? (data.weights()[pair] - means[pair]) * law.discount(means[pair])
        : 0;
  }

  /** One step of scoring; false where none is worth taking. */
  private boolean step(boolean first) {
    int count = slopes.length;
    diagonal = design.totals(pair -> information[pair]);
    double[] gradient = design.totals(this::score);
    double[] interceptStep = new double[gradient.length];
    double[][] crossed = new double[count][];
    double[][] squares = new double[count][count];
    double[] scores = new double[count];
    run.parallel(
        count + 1,
        k -> {
          if (k == count) {
            design.solve(information, diagonal, gradient, interceptStep, STEP_TOLERANCE, run);
            return;
          }
          double[] own = data.values()[k];
          crossed[k] = design.totals(pair -> information[pair] * own[pair]);
          design.solve(
              information, diagonal, crossed[k], projections[k], PROJECTION_TOLERANCE, run);
          for (int pair = 0; pair < own.length; pair++) {
            scores[k] += score(pair) * own[pair];
          }
          for (int l = 0; l <= k; l++) {
            squares[k][l] = weightedProduct(own, data.values()[l]);
          }
        });
    covariance = inverse(squares, crossed, first);
    double[] rest = new double[count];
    Arrays.setAll(rest, k -> scores[k] - ArrayAlgebra.dot(projections[k], gradient));
    double[] slopeStep = new double[count];
    for (int k = 0; k < count; k++) {
      slopeStep[k] = ArrayAlgebra.dot(covariance[k], rest);
      ArrayAlgebra.add(interceptStep, projections[k], -slopeStep[k]);
    }
    double promise =
        ArrayAlgebra.dot(gradient, interceptStep) + ArrayAlgebra.dot(scores, slopeStep);
    // Least squares take one step, on any scale.
    return (law.link() == LinkFunction.IDENTITY ? first : promise > SETTLED)
        && advance(interceptStep, slopeStep);
  }

  private double weightedProduct(double[] one, double[] other) {
    double sum = 0;
    for (int pair = 0; pair < one.length; pair++) {
      sum += information[pair] * one[pair] * other[pair];
    }
    return sum;
  }

  /**
   * The inverse of the slopes' information, by the sweep operator (Goodnight 1979). A covariate
   * without information of its own is passed over, and keeps its slope.
   */
  private double[][] inverse(double[][] squares, double[][] crossed, boolean first) {
    int count = squares.length;
    double[][] matrix = new double[count][count];
    for (int k = 0; k < count; k++) {
      for (int l = 0; l <= k; l++) {
        matrix[k][l] = squares[k][l] - ArrayAlgebra.dot(crossed[k], projections[l]);
        matrix[l][k] = matrix[k][l];
      }
    }
    for (int k = 0; k < count; k++) {
      double floor = INDEPENDENT * (squares[k][k] + (first ? 1 : 0));
      if (statuses[k] == Effect.Status.ESTIMATED && !(matrix[k][k] > floor)) {
        statuses[k] = first ? Effect.Status.ALIASED : Effect.Status.INFINITE;
      }
      double pivot = statuses[k] == Effect.Status.ESTIMATED ? 1 / matrix[k][k] : 0;
      double[] row = matrix[k].clone();
      for (int l = 0; l < count; l++) {
        ArrayAlgebra.add(matrix[l], row, -row[l] * pivot);
      }
      for (int l = 0; l < count; l++) {
        matrix[k][l] = row[l] * pivot;
        matrix[l][k] = matrix[k][l];
      }
      matrix[k][k] = -pivot;
    }
    for (int k = 0; k < count; k++) {
      double[] row = matrix[k];
      Arrays.setAll(row, l -> -row[l]);
    }
    return matrix;
  }

  /** Halves the step until it does not lose. */
  private boolean advance(double[] interceptStep, double[] slopeStep) {
    double[] oldIntercepts = intercepts;
    double[] oldSlopes = slopes;
    double before = kernel;
    double length = 1;
    for (int halvings = 0; halvings < MOST_HALVINGS; halvings++, length /= 2) {
      intercepts = oldIntercepts.clone();
      slopes = oldSlopes.clone();
      ArrayAlgebra.add(intercepts, interceptStep, length);
      ArrayAlgebra.add(slopes, slopeStep, length);
      evaluate();
      if (kernel >= before) {
        return kernel > before;
      }
    }
    intercepts = oldIntercepts;
    slopes = oldSlopes;
    evaluate();
    return false;
  }

  /** The likeliest at the present means. */
  private double dispersion() {
    UnivariateFunction logLikelihood =
        log -> {
          PairLaw tried = new PairLaw(LinkFunction.LOG, Math.exp(log));
          run.checkCancelled();
          double sum = 0;
          for (int pair = 0; pair < means.length; pair++) {
            double weight = data.weights()[pair];
            sum +=
                data.isObserved(pair)
                    ? tried.kernel(weight, predictors[pair], means[pair]) + tried.constant(weight)
                    : 0;
          }
          return sum;
        };
    double start = law.dispersion() > 0 ? Math.log(law.dispersion()) : 0;
    return Math.exp(
        new BrentOptimizer(1e-6, 0.003)
            .optimize(
                MaxEval.unlimited(),
                new UnivariateObjectiveFunction(logLikelihood),
                GoalType.MAXIMIZE,
                new SearchInterval(
                    Math.log(MixedPoisson.LEAST_DISPERSION), Math.log(MOST_DISPERSION), start))
            .getPoint());
  }

  private RegressionFit result() {
    int cells = design.cells();
    double parameters =
        slopes.length + (double) Arrays.stream(diagonal).filter(sum -> sum > 0).count();
    double noise =
        law.link() == LinkFunction.IDENTITY
            ? -2 * kernel / Math.max(1, data.observed() - parameters)
            : 1;
    List<Effect> effects =
        IntStream.range(0, slopes.length)
            .mapToObj(k -> effect(k, Math.sqrt(noise * covariance[k][k])))
            .toList();
    double[] variances = new double[cells];
    Arrays.setAll(variances, cell -> noise * (1 / diagonal[cell] + throughSlopes(cell)));
    int ways = data.grid().kind().ways();
    double[][] nodes = new double[ways][labels.length];
    double[][] nodeInformation = new double[ways][labels.length];
    for (int way = 0; way < ways && model.degreeCorrected(); way++) {
      System.arraycopy(intercepts, cells + way * labels.length, nodes[way], 0, labels.length);
      System.arraycopy(
          diagonal, cells + way * labels.length, nodeInformation[way], 0, labels.length);
    }
    double constant = Arrays.stream(data.network().edgeList().weights()).map(law::constant).sum();
    return new RegressionFit(
        model,
        law,
        shape,
        labels,
        effects,
        slopes,
        Arrays.copyOf(intercepts, cells),
        variances,
        nodes,
        nodeInformation,
        kernel + constant);
  }

  /** What the doubt in the slopes adds to the variance of a cell's intercept. */
  private double throughSlopes(int cell) {
    double[] leverage =
        Arrays.stream(projections).mapToDouble(projection -> projection[cell]).toArray();
    return IntStream.range(0, leverage.length)
        .mapToDouble(k -> leverage[k] * ArrayAlgebra.dot(covariance[k], leverage))
        .sum();
  }

  private Effect effect(int k, double error) {
    double scale = data.scales()[k];
    Effect.Status status = statuses[k];
    if (status == Effect.Status.ESTIMATED
        && law.link() != LinkFunction.IDENTITY
        && Math.abs(slopes[k]) < RUNAWAY_Z * error) {
      var range = Arrays.stream(data.values()[k]).summaryStatistics();
      status =
          Math.abs(slopes[k]) * (range.getMax() - range.getMin()) > RUNAWAY_SPAN
              ? Effect.Status.INFINITE
              : status;
    }
    return new Effect(
        scale > 0 ? slopes[k] / scale : 0,
        status == Effect.Status.ESTIMATED ? error / scale : Double.NaN,
        data.means()[k],
        status);
  }
}
