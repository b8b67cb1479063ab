package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.List;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.conditional.SiteConditional;
import org.gibbsblocks.core.ising.fit.problem.StateVectors;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;

/**
 * The summed log probabilities of one set's sites, each given every other observed value. The
 * information is the conditional variance of the scores, which is the negated Hessian where no
 * value is missing.
 */
public record PseudoLikelihood(ResponseSites responses, SiteSets sets, int set, Run run)
    implements Objective {
  public static PseudoLikelihood of(ResponseSites responses, Run run) {
    return new PseudoLikelihood(responses, SiteSets.ONE, 0, run);
  }

  @Override
  public Point point(double[] parameters) {
    Sum sum = sum(parameters, parameters.length, parameters.length);
    ArrayAlgebra.fold(sum.information);
    return new Point(parameters, sum.value, sum.gradient, sum.information);
  }

  @Override
  public double value(double[] parameters) {
    return sum(parameters, 0, 0).value;
  }

  /**
   * The same with the information of one point throughout, which spares most of the work. It is for
   * a start within a standard error of a maximum that is known to exist.
   */
  Objective near(Point start) {
    return new Objective() {
      @Override
      public Point point(double[] parameters) {
        Sum sum = sum(parameters, parameters.length, 0);
        return new Point(parameters, sum.value, sum.gradient, start.information());
      }

      @Override
      public double value(double[] parameters) {
        return PseudoLikelihood.this.value(parameters);
      }
    };
  }

  private Sum sum(double[] parameters, int slopes, int bends) {
    List<Sum> lanes =
        responses.visit(parameters, parameters.length, () -> new Sum(slopes, bends), run);
    Sum all = lanes.get(0);
    for (Sum lane : lanes.subList(1, lanes.size())) {
      all.value += lane.value;
      ArrayAlgebra.add(all.gradient, lane.gradient, 1);
      ArrayAlgebra.add(all.information, lane.information);
    }
    return all;
  }

  private final class Sum implements ResponseSites.Visitor {
    private final int states = responses.designs().get(0).spins().states();
    private final double[] gradient;
    private final double[][] information;
    private double value;
    private double roundedOff;

    Sum(int slopes, int bends) {
      gradient = new double[slopes];
      information = new double[bends][bends];
    }

    @Override
    public void visit(int cohort, SiteConditional conditional, int site, double count) {
      if (sets.of(cohort, site) != set || !conditional.moveTo(site)) {
        return;
      }
      int observed = conditional.state(site);
      addCompensated(count * conditional.logProbability(observed));
      if (gradient.length > 0) {
        StateVectors scores = conditional.scores();
        for (int slot = 0; slot < scores.size(); slot++) {
          gradient[scores.parameter(slot)] += count * scores.row(observed)[slot];
        }
        if (information.length > 0) {
          addInformation(conditional, count);
        }
      }
    }

    private void addInformation(SiteConditional conditional, double count) {
      if (states == 2) {
        // The two scores are multiples of each other, and the rarer state's has more digits.
        int rarer = conditional.probability(0) < conditional.probability(1) ? 0 : 1;
        double odds = conditional.probability(rarer) / conditional.probability(1 - rarer);
        conditional.scores().addSquare(rarer, count * odds, information);
        return;
      }
      for (int state = 0; state < states; state++) {
        conditional.scores().addSquare(state, count * conditional.probability(state), information);
      }
    }

    /** Millions of terms take few values, so their rounding errors would not cancel. */
    private void addCompensated(double term) {
      double corrected = term - roundedOff;
      double sum = value + corrected;
      roundedOff = (sum - value) - corrected;
      value = sum;
    }
  }
}
