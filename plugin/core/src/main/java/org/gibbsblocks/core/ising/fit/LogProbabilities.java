package org.gibbsblocks.core.ising.fit;

import org.gibbsblocks.core.estimate.Accuracy;

/**
 * The figures of each sample under one model, in the samples' order.
 *
 * @param logProbabilities of the observed values, given the fixed sites
 * @param logZ of the law of the sites that are not fixed: edges to fixed sites count, and what the
 *     fixed sites settle among themselves does not
 * @param logLikelihood the log probabilities, each times its frequency, summed
 * @param ofLogZ that of the Log Z with the largest error
 */
public record LogProbabilities(
    double[] logProbabilities,
    double[] logZ,
    double logLikelihood,
    Accuracy ofLogZ,
    Accuracy ofLogLikelihood) {}
