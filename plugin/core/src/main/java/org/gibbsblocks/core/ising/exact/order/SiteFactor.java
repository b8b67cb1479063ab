package org.gibbsblocks.core.ising.exact.order;

import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;

/**
 * The part of the exponent that one step takes in: a site's field and its edges to later sites.
 *
 * @param edges the edge to each site of the scope after the first
 */
public record SiteFactor(int site, int[] scope, int[] edges) {
  /** The most that the field and each edge add. Kept apart, a huge one can't drown the others. */
  public double offset(IsingModel model) {
    double offset = largestField(model);
    for (int edge : edges) {
      offset += largestCoupling(model, edge);
    }
    return offset;
  }

  /** What this part adds to a model's exponent beyond the offset, as a table on the scope. */
  public double[] potential(IsingModel model) {
    Spins spins = model.spins();
    int states = spins.states();
    int part = Scopes.size(states, edges.length);
    double[] table = new double[states * part];
    double largest = largestField(model);
    for (int own = 0; own < states; own++) {
      int start = own * part;
      table[start] = model.sitePotential(site, own) - largest;
      for (int k = edges.length - 1, filled = 1; k >= 0; k--, filled *= states) {
        for (int other = states - 1; other >= 0; other--) {
          double added =
              model.couplings()[edges[k]] * spins.pair(own, other)
                  - largestCoupling(model, edges[k]);
          for (int entry = start; entry < start + filled; entry++) {
            table[entry + other * filled] = table[entry] + added;
          }
        }
      }
    }
    return table;
  }

  /** Sums a law on the scope, which this uses up, to the site's states and the edges' means. */
  public void tally(double[] law, MarginalTally tally) {
    Spins spins = tally.spins();
    int states = spins.states();
    int part = law.length / states;
    for (int own = 0; own < states; own++) {
      int start = own * part;
      for (int k = 0, left = part / states; k < edges.length; k++, left /= states) {
        for (int other = 0; other < states; other++) {
          double sum = 0;
          for (int entry = start; entry < start + left; entry++) {
            sum += law[entry + other * left];
            law[entry] += other == 0 ? 0 : law[entry + other * left];
          }
          tally.edges()[edges[k]] += sum * spins.pair(own, other);
        }
      }
      tally.sites()[site * states + own] = law[start];
    }
  }

  private double largestField(IsingModel model) {
    double largest = model.sitePotential(site, 0);
    for (int state = 1; state < model.spins().states(); state++) {
      largest = Math.max(largest, model.sitePotential(site, state));
    }
    return largest;
  }

  private static double largestCoupling(IsingModel model, int edge) {
    double coupling = model.couplings()[edge];
    return coupling * (coupling < 0 ? model.spins().pair(0, 1) : model.spins().largestPair());
  }
}
