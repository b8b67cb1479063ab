package org.gibbsblocks.core.ising.exact;

/**
 * The law of each site and the mean of each edge.
 *
 * @param probabilities by site x states + state
 * @param edgeMeans the mean of what each edge's coupling multiplies
 */
public record Marginals(double logZ, int states, double[] probabilities, double[] edgeMeans) {
  public double probability(int site, int state) {
    return probabilities[site * states + state];
  }
}
