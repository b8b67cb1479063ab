/**
 * The charts of a fit or an evaluation. Start at {@link
 * org.gibbsblocks.tables.ising.likelihood.view.LikelihoodView}.
 */
package org.gibbsblocks.tables.ising.likelihood.view;
