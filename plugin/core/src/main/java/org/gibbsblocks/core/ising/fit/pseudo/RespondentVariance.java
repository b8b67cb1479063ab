package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.conditional.SiteConditional;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.fit.problem.StateVectors;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;

/**
 * The sandwich variances of a questionnaire's estimates, from the spread of the respondents' own
 * scores (White 1982). It costs the square of the parameters for each respondent, where {@link
 * ScoreVariance} costs that times twice the states.
 */
final class RespondentVariance implements ResponseSites.Visitor {
  private static final double MOST_PRODUCTS_UNDER_MODEL = 1e9;

  /** Respondents who share one pass over the matrix. */
  private static final int BATCH = 16;

  private final double[][] bread;
  private final double[] variances;
  private final List<double[]> batch = new ArrayList<>();
  private double[] score;

  private RespondentVariance(double[][] bread) {
    this.bread = bread;
    variances = new double[bread.length];
    score = new double[bread.length];
  }

  /** Whether the model's own figure would be slow, and the respondents are enough for this one. */
  static boolean suits(FitProblem problem) {
    SiteStatistics design = problem.designs().get(0);
    double items = design.graph().sites();
    double patterns = design.samples().size();
    return patterns > 3 * (items + problem.states())
        && patterns * items * items * problem.size() * problem.states() > MOST_PRODUCTS_UNDER_MODEL;
  }

  /** {@code bread} is the inverse of the penalised information. */
  static double[] of(
      FitProblem problem, ResponseSites responses, double[][] bread, double[] parameters, Run run) {
    RespondentVariance sum = new RespondentVariance(bread);
    responses.visitInTurn(0, parameters, sum, sum::endRespondent, run);
    sum.flush();
    // Fitted scores are smaller than true ones, by each regression's degrees of freedom.
    SiteStatistics design = problem.designs().get(0);
    double fitted = 2.0 * problem.search().free().length / design.graph().sites();
    double widening = 1 / Math.max(0.5, 1 - fitted / design.cohort().size());
    double[] variances = sum.variances;
    for (int k = 0; k < variances.length; k++) {
      variances[k] *= widening;
      for (int other = 0; other < variances.length; other++) {
        variances[k] +=
            problem.search().penalty().curvature(other) * bread[k][other] * bread[k][other];
      }
    }
    return variances;
  }

  @Override
  public void visit(int cohort, SiteConditional conditional, int site, double count) {
    if (conditional.moveTo(site)) {
      StateVectors scores = conditional.scores();
      double[] observed = scores.row(conditional.state(site));
      for (int slot = 0; slot < scores.size(); slot++) {
        score[scores.parameter(slot)] += observed[slot];
      }
    }
  }

  private void endRespondent(long count) {
    double[] own = score;
    Arrays.setAll(own, k -> own[k] * Math.sqrt((double) count));
    batch.add(own);
    score = new double[own.length];
    if (batch.size() == BATCH) {
      flush();
    }
  }

  private void flush() {
    double[][] errors = new double[batch.size()][bread.length];
    for (int k = 0; k < bread.length; k++) {
      for (int respondent = 0; respondent < errors.length; respondent++) {
        ArrayAlgebra.add(errors[respondent], bread[k], batch.get(respondent)[k]);
      }
    }
    for (double[] error : errors) {
      Arrays.setAll(variances, k -> variances[k] + error[k] * error[k]);
    }
    batch.clear();
  }
}
