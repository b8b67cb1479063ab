package org.gibbsblocks.core.ising.fit.items;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.estimate.LassoPath;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.items.RegressionAscent.Coordinate;
import org.gibbsblocks.core.run.Run;

/**
 * The pseudo-likelihood of a questionnaire: all items' regressions, with one slope for both ends of
 * a coupling (Höfling and Tibshirani 2009). Its memory is the cube of the items.
 */
final class JointRegressions {
  private static final double ROUGHLY_SETTLED = 1e-2;

  private JointRegressions() {}

  static double bytes(ItemTerms terms) {
    return terms.items() * (ItemRegression.bytes(terms) + 40.0 * terms.items());
  }

  static RegressionAscent at(AnswerMatrix matrix, double[][] start, Penalty penalty, Run run) {
    AnswerPatterns answers = matrix.answers();
    ItemRegression[] regressions = new ItemRegression[start.length];
    run.parallel(
        start.length, item -> regressions[item] = new ItemRegression(matrix, item, start[item]));
    List<Coordinate> slopes = new ArrayList<>();
    for (int item = 0; item < start.length; item++) {
      for (int other = item + 1; other < start.length; other++) {
        if (answers.mayJoin(item, other)) {
          slopes.add(new Coordinate(item, other, other, item, 1 / answers.terms().unit()));
        }
      }
    }
    return new RegressionAscent(Arrays.asList(regressions), slopes, penalty, run);
  }

  /** By the path and criterion of {@link LassoPath}. Both ends of a coupling count it. */
  static double chooseWeight(
      RegressionAscent ascent, AnswerPatterns answers, double gamma, Run run) {
    double price = LassoPath.price(answers.respondents(), Math.max(1, ascent.slopes()), gamma);
    return new EbicSearch(LassoPath.RATIO, 2 * price, ROUGHLY_SETTLED)
        .choose(ascent, LassoPath.SLIGHTEST_SHIFT * Math.max(1, ascent.leastNoise()), run);
  }
}
