package org.gibbsblocks.core.ising.fit;

/**
 * The exact figures of each sample under one model, in the samples' order.
 *
 * @param logProbabilities of the observed values, given the fixed sites
 * @param logZ of the law of the sites that are not fixed: edges to fixed sites count, and what the
 *     fixed sites settle among themselves does not
 * @param logLikelihood the log probabilities, each times its frequency, summed
 * @param method the back end that gave Log Z
 */
public record LogProbabilities(
    double[] logProbabilities, double[] logZ, double logLikelihood, String method) {}
