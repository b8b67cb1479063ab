/**
 * Maximising the likelihood of any exponential family, or what stands in for it. Start at {@link
 * org.gibbsblocks.core.estimate.Newton}, which climbs an {@link
 * org.gibbsblocks.core.estimate.Objective} from a given start and tells whether a finite maximum
 * exists. A model supplies its {@link org.gibbsblocks.core.estimate.LogPartition}; {@link
 * org.gibbsblocks.core.estimate.LassoPath} chooses a penalty's weight.
 */
package org.gibbsblocks.core.estimate;
