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
    Sum sum = sum(parameters, parameters.length);
    ArrayAlgebra.fold(sum.information);
    return new Point(parameters, sum.value, sum.gradient, sum.information);
  }

  @Override
  public double value(double[] parameters) {
    return sum(parameters, 0).value;
  }

  private Sum sum(double[] parameters, int derivatives) {
    List<Sum> lanes =
        responses.visit(parameters, parameters.length, () -> new Sum(derivatives), run);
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

    Sum(int derivatives) {
      gradient = new double[derivatives];
      information = new double[derivatives][derivatives];
    }

    @Override
    public void visit(int cohort, SiteConditional conditional, int site, long count) {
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
        for (int state = 0; state < states; state++) {
          scores.addSquare(state, count * conditional.probability(state), information);
        }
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
