/**
 * Exact log Z, moments, marginals and draws of an Ising or Potts model. Callers need only {@link
 * org.gibbsblocks.core.ising.exact.Inference} and what it returns; the packages below this one are
 * its internals. Start reading at {@code ExactPlanner}, which gives each question to the back end
 * that offers the least cost.
 */
package org.gibbsblocks.core.ising.exact;
