/**
 * Block models with covariates of pairs. {@link
 * org.gibbsblocks.core.sbm.covariates.CovariateFitter} alternates a regression given the blocks
 * with the ordinary search given the effects. This is the one part of the block models whose cost
 * follows the pairs, not the edges.
 */
package org.gibbsblocks.core.sbm.covariates;
