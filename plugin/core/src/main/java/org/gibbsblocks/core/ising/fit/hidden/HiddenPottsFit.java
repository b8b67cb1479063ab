package org.gibbsblocks.core.ising.fit.hidden;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;

/**
 * A fitted hidden Potts model, with its states in the order of {@link ObservationLaw#rank}.
 *
 * @param fields of the states after the first; empty where BIC finds the states equally common
 * @param classes each state's parameters of the {@link ObservationLaw}
 * @param probabilities given all data, by site x states + state
 * @param tried the models of the search, by rising number of states
 * @param doubts what users should know before they rely on the fit
 */
public record HiddenPottsFit(
    Estimate coupling,
    List<Estimate> fields,
    List<double[]> classes,
    double[] probabilities,
    double logLikelihood,
    Accuracy accuracy,
    int parameters,
    double bic,
    List<Tried> tried,
    List<Doubt> doubts) {

  /**
   * A number of states that was tried.
   *
   * @param bic approximate, and too high for a model that was dropped early
   * @param collapse how a class collapsed, so that there is no BIC
   */
  public record Tried(int states, double bic, Optional<String> collapse) {}

  /** A reason for care: in a few words, and as a message with its remedy. */
  public record Doubt(String status, String message) {}

  public int states() {
    return classes.size();
  }

  public double probability(int site, int state) {
    return probabilities[site * states() + state];
  }

  public int mostProbable(int site) {
    int best = 0;
    for (int state = 1; state < states(); state++) {
      best = probability(site, state) > probability(site, best) ? state : best;
    }
    return best;
  }

  /** The expected share of all sites that are in this state. */
  public double share(int state) {
    double sum = 0;
    for (int at = state; at < probabilities.length; at += states()) {
      sum += probabilities[at];
    }
    return sum * states() / probabilities.length;
  }
}
