/**
 * Internal: the estimators that maximise conditional probabilities, and their standard errors.
 * Start at {@link org.gibbsblocks.core.ising.fit.pseudo.PseudoLikelihoodEstimator}, then {@code
 * SandwichVariance}.
 */
package org.gibbsblocks.core.ising.fit.pseudo;
