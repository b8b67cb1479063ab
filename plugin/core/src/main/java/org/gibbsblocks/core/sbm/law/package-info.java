/**
 * The laws of a pair's weight. Start at {@link org.gibbsblocks.core.sbm.law.EdgeLaw}; {@link
 * org.gibbsblocks.core.sbm.law.Poisson} is the shortest.
 */
package org.gibbsblocks.core.sbm.law;
