package org.gibbsblocks.core.ising.fit.conditional;

import java.util.Arrays;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;

/**
 * The law of every site given all other observed values, from one set of marginals however wide the
 * gaps are. Each observed value is held by a field that leaves the other states less than a
 * rounding error of probability. Those tiny probabilities keep their own digits, so taking a site's
 * field out again gives its law without its own value.
 *
 * @param states a state or {@link IsingModel#FREE} for each site of the model
 */
public record LeaveOneOutLaws(IsingModel model, int[] states) {
  private static final double HOLD = 40;

  /** The log odds that must be left in favour of each observed value. */
  private static final double LEAST_HOLD = 15;

  /** The model whose marginals are needed. */
  public IsingModel held() {
    Spins spins = model.spins();
    double[] fields = model.fields().clone();
    for (int site = 0; site < states.length; site++) {
      int state = states[site];
      if (state != IsingModel.FREE) {
        fields[spins.fieldIndex(site, state)] +=
            spins.hasFieldPerState() ? HOLD : HOLD / (spins.value(state) - spins.value(1 - state));
      }
    }
    return new IsingModel(spins, model.graph(), fields, model.couplings());
  }

  /** By site x states + state. All are NaN if a value is so unlikely that it could not be held. */
  public double[] laws(Marginals held) {
    int count = held.states();
    double[] laws = held.probabilities().clone();
    for (int site = 0; site < states.length; site++) {
      if (states[site] != IsingModel.FREE) {
        int own = site * count + states[site];
        laws[own] *= Math.exp(-HOLD);
        double total = Arrays.stream(laws, site * count, (site + 1) * count).sum();
        for (int at = site * count; at < (site + 1) * count; at++) {
          laws[at] /= total;
        }
        if (!(laws[own] > Math.exp(LEAST_HOLD - HOLD))) {
          Arrays.fill(laws, Double.NaN);
          break;
        }
      }
    }
    return laws;
  }
}
