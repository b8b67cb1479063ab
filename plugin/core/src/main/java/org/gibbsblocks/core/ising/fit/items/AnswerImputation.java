package org.gibbsblocks.core.ising.fit.items;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.items.AnswerMatrix.Row;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;

/**
 * Fills in missing answers with draws from a lightly shrunk model, which is fitted to them in turn
 * (stochastic EM; Celeux and Diebolt 1985). A drawn answer serves as a predictor only. Each round
 * costs a rough fit, and the draws depend on the data alone.
 */
record AnswerImputation(AnswerPatterns answers) {
  private static final int MOST_DRAWS_PER_RESPONDENT = 8;
  private static final int MOST_DRAWS_PER_PATTERN = 64;
  private static final int SWEEPS = 10;
  private static final int MOST_ROUNDS = 12;

  /** The share of the first draws' bias that may be left. */
  private static final double BIAS_LEFT = 0.005;

  private static final double ROUGHLY_SETTLED = 1;

  /** The lasso's weight, in standard deviations of a coupling's score. */
  private static final double SHRINKAGE = 0.5;

  static double bytes(ItemTerms terms, List<CountedSample> patterns) {
    double rows = 0;
    for (CountedSample pattern : patterns) {
      rows +=
          CountedSample.isComplete(pattern.states())
              ? 1
              : draws(pattern, MOST_DRAWS_PER_RESPONDENT);
    }
    return rows * (4.0 * terms.items() + 200);
  }

  /** The first draws are from the model with the coefficients {@code start}. */
  AnswerMatrix complete(double[][] start, Run run) {
    AnswerMatrix matrix = draw(start, run);
    double known = 1 - answers.missingShare();
    double[][] coefficients = start;
    // A pair's bias shrinks in each round by the share of respondents who lack one of its answers.
    double lacking = 1 - known * known;
    double left = lacking;
    for (int round = 0;
        round < MOST_ROUNDS && (left > BIAS_LEFT || (round == 0 && left > 0));
        round++) {
      run.progress(round / (round + 2.0), "Filling in the missing answers");
      RegressionAscent ascent = JointRegressions.at(matrix, coefficients, Penalty.LASSO, run);
      ascent.maximise(SHRINKAGE * Math.max(1, ascent.leastNoise()), ROUGHLY_SETTLED);
      coefficients = ascent.coefficients();
      matrix = draw(coefficients, run);
      left *= lacking;
    }
    return matrix;
  }

  private AnswerMatrix draw(double[][] coefficients, Run run) {
    List<CountedSample> patterns = answers.patterns();
    long incomplete =
        patterns.stream().filter(one -> !CountedSample.isComplete(one.states())).count();
    long each = Math.min(MOST_DRAWS_PER_RESPONDENT, patterns.size() / Math.max(1, incomplete));
    List<Row> rows = new ArrayList<>();
    for (int index = 0; index < patterns.size(); index++) {
      run.checkCancelled();
      CountedSample pattern = patterns.get(index);
      byte[] given = pattern.states();
      if (CountedSample.isComplete(given)) {
        rows.add(new Row(given, given, (double) pattern.count()));
        continue;
      }
      UniformRandomProvider random = RandomStreams.of(1, index);
      int draws = draws(pattern, each);
      for (int k = 0; k < draws; k++) {
        rows.add(
            new Row(given, fill(given, coefficients, random), pattern.count() / (double) draws));
      }
    }
    return new AnswerMatrix(answers, rows, run);
  }

  private static int draws(CountedSample pattern, long each) {
    return (int) Math.min(MOST_DRAWS_PER_PATTERN, each * pattern.count());
  }

  /** By Gibbs sweeps, from the items' means. */
  private byte[] fill(byte[] given, double[][] coefficients, UniformRandomProvider random) {
    int[] missing =
        IntStream.range(0, given.length).filter(k -> given[k] == IsingModel.FREE).toArray();
    double[] centred = new double[given.length];
    for (int item = 0; item < given.length; item++) {
      centred[item] = given[item] == IsingModel.FREE ? 0 : given[item] - answers.mean(item);
    }
    byte[] filled = given.clone();
    for (int sweep = 0; sweep < (missing.length == 1 ? 1 : SWEEPS); sweep++) {
      for (int item : missing) {
        filled[item] = (byte) level(item, coefficients[item], centred, random);
        centred[item] = filled[item] - answers.mean(item);
      }
    }
    return filled;
  }

  /** The level whose log weight is the largest with Gumbel noise. */
  private int level(int item, double[] own, double[] centred, UniformRandomProvider random) {
    double slope = ArrayAlgebra.dot(centred, own);
    int best = 0;
    double most = Double.NEGATIVE_INFINITY;
    for (int level = 0; level < answers.terms().levels(); level++) {
      double noisy =
          own[centred.length + level] + level * slope - Math.log(-Math.log(random.nextDouble()));
      if (answers.count(item, level) > 0 && noisy > most) {
        most = noisy;
        best = level;
      }
    }
    return best;
  }
}
