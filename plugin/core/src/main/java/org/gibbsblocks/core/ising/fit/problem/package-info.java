/**
 * Internal: the data as every estimator sees it, with covariates scaled, equal samples merged and
 * terms indexed by site. Start at {@link org.gibbsblocks.core.ising.fit.problem.FitProblem}.
 */
package org.gibbsblocks.core.ising.fit.problem;
