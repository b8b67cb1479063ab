package org.gibbsblocks.core.chain.learn;

import java.util.List;

/**
 * How well a model fits.
 *
 * @param size its order, or its number of hidden states
 * @param observations the positions whose states the log-likelihood is of
 */
public record ModelScore(int size, double logLikelihood, long parameters, double observations) {
  /** Schwarz 1978: -2 log-likelihood + parameters·log(observations). Lower is better. */
  public double bic() {
    return -2 * logLikelihood + parameters * Math.log(Math.max(1, observations));
  }

  /** Of equals, the first. */
  public static ModelScore best(List<ModelScore> scores) {
    return scores.stream().reduce((a, b) -> b.bic() < a.bic() ? b : a).orElseThrow();
  }
}
