/**
 * Fitting Ising and Potts models to data, and evaluating them. Start at {@link
 * org.gibbsblocks.core.ising.fit.IsingFitter}, which takes {@link
 * org.gibbsblocks.core.ising.fit.Observations} to a {@link org.gibbsblocks.core.ising.fit.Fit}, or
 * at {@link org.gibbsblocks.core.ising.fit.ModelEvaluation} for given parameters. The packages
 * below are internal: a fit sets up its {@code problem}, checks {@code existence}, and runs the
 * estimator in {@code likelihood}, {@code pseudo} or {@code montecarlo}.
 */
package org.gibbsblocks.core.ising.fit;
