/**
 * Ising Exact Likelihood. {@code IsingLikelihoodNode} lists the steps of a fit in their order:
 * resolve the roles, read the data, choose the terms, fit, write.
 */
package org.gibbsblocks.tables.ising.likelihood;
