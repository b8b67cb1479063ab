/**
 * Internal: questionnaires as one regression for each item, which reaches hundreds of items. Start
 * at {@link org.gibbsblocks.core.ising.fit.items.ItemEstimator}. {@code JointRegressions} ties the
 * two ends of each coupling, and {@code NodewiseLasso} fits them apart.
 */
package org.gibbsblocks.core.ising.fit.items;
