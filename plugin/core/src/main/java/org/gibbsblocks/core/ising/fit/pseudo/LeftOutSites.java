package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.Locale;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.conditional.SiteConditional;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** The observed sites that missing values beside them keep out of a regression. */
record LeftOutSites(long count, long observed) {
  private static final String REMEDY =
      "Use the estimator exact or monte-carlo, which uses every observed value.";

  static LeftOutSites of(FitProblem problem, ResponseSites responses, Run run) {
    long count = 0;
    long observed = 0;
    if (!problem.isComplete()) {
      for (Counter lane : responses.visit(new double[problem.size()], 1, Counter::new, run)) {
        count += lane.leftOut;
        observed += lane.all;
      }
    }
    return new LeftOutSites(count, observed);
  }

  boolean areMost() {
    return count > observed - count;
  }

  /** The optimum if it exists. What few sites are left may be separated by any term, by chance. */
  Optimum require(FitProblem problem, Optimum optimum, String estimator, String objective) {
    if (!optimum.exists() && areMost()) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "Too many values are missing for %s: it can use only %,d of the %,d observed sites,"
                  + " as the others lie beside gaps, and these give no finite estimate. %s",
              estimator,
              observed - count,
              observed,
              REMEDY));
    }
    String without =
        String.format(Locale.ROOT, " (without %,d observed sites beside missing values)", count);
    return new FailureDiagnosis(problem)
        .require(optimum, count == 0 ? objective : objective + without);
  }

  String warning(String estimator) {
    return String.format(
        Locale.ROOT,
        "The estimator %s uses %,d observed sites as neighbours only, out of %,d, because too many"
            + " values beside them are missing.%s",
        estimator,
        count,
        observed,
        areMost() ? " " + REMEDY : "");
  }

  private static final class Counter implements ResponseSites.Visitor {
    private long leftOut;
    private long all;

    @Override
    public void visit(int cohort, SiteConditional conditional, int site, double count) {
      all += (long) count;
      leftOut += conditional.canMoveTo(site) ? 0 : (long) count;
    }
  }
}
