package org.gibbsblocks.core.ising.fit.items;

import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.LassoPath;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.EdgeRule;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.items.RegressionAscent.Coordinate;
import org.gibbsblocks.core.run.Run;

/**
 * A lasso of each item on the others, each with its own weight by the extended BIC (van Borkulo and
 * others 2014). A coupling is the mean of its two slopes, where the rule keeps it. The cost is
 * about a hundred evaluations of each {@link ItemRegression}.
 */
record NodewiseLasso(AnswerMatrix matrix, IsingFitOptions options) {
  /** The grid is glmnet's, so that the choices are IsingFit's. */
  private static final int WEIGHTS = 100;

  private static final double LIGHTEST_SHARE = 1e-4;
  private static final double LIGHTEST_SHARE_OF_FEW_RESPONDENTS = 1e-2;
  private static final double ROUGHLY_SETTLED = 1e-3;

  /** Each item's coefficients, with equal slopes at both ends. */
  double[][] fit(double[][] start, Run run) {
    int items = start.length;
    double[][] own = new double[items][];
    double[][] independent = matrix.answers().independence();
    run.parallel(
        items,
        item -> {
          run.progress(0.95 * item / items, "Fitting each item on the others");
          own[item] =
              regress(item, options.choosesWeight() ? independent[item] : start[item], run.quiet());
        });
    for (int item = 0; item < items; item++) {
      for (int other = 0; other < item; other++) {
        boolean both = own[item][other] != 0 && own[other][item] != 0;
        double mean = (own[item][other] + own[other][item]) / 2;
        own[item][other] = both || options.edgeRule() == EdgeRule.OR ? mean : 0;
        own[other][item] = own[item][other];
      }
    }
    // The regressions' intercepts belong to slopes that the rule has changed.
    run.parallel(
        items,
        item -> {
          RegressionAscent ascent = ascent(item, own[item], List.of(), run);
          ItemEstimator.requireSettled(ascent.maximise(0, ItemEstimator.SETTLED));
          own[item] = ascent.coefficients()[0];
        });
    return own;
  }

  private double[] regress(int item, double[] start, Run run) {
    AnswerPatterns answers = matrix.answers();
    List<Coordinate> slopes =
        IntStream.range(0, answers.terms().items())
            .filter(other -> answers.mayJoin(item, other))
            .mapToObj(other -> new Coordinate(0, other, RegressionAscent.ALONE, 0, scale(other)))
            .toList();
    RegressionAscent ascent = ascent(item, start, slopes, run);
    double weight = options.penaltyWeight().orElse(0);
    if (options.choosesWeight() && !slopes.isEmpty()) {
      double respondents = answers.total(item);
      double share =
          respondents < slopes.size() ? LIGHTEST_SHARE_OF_FEW_RESPONDENTS : LIGHTEST_SHARE;
      double ratio = Math.pow(share, 1.0 / (WEIGHTS - 1));
      double price = LassoPath.price(respondents, slopes.size(), options.ebicGamma());
      weight =
          new EbicSearch(ratio, price, ROUGHLY_SETTLED)
              .choose(ascent, ascent.heaviest() * share * Math.sqrt(ratio), run);
    }
    ItemEstimator.requireSettled(ascent.maximise(weight, ItemEstimator.SETTLED));
    return ascent.coefficients()[0];
  }

  /** A chosen weight is for each standard deviation, and a given one for each unit of coupling. */
  private double scale(int predictor) {
    AnswerPatterns answers = matrix.answers();
    return options.choosesWeight()
        ? Math.sqrt(answers.variance(predictor))
        : 1 / answers.terms().unit();
  }

  private RegressionAscent ascent(int item, double[] start, List<Coordinate> slopes, Run run) {
    return new RegressionAscent(
        List.of(new ItemRegression(matrix, item, start)), slopes, Penalty.LASSO, run);
  }
}
