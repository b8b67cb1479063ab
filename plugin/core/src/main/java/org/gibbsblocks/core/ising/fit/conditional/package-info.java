/**
 * Internal: each site's law given the other observed values, with missing neighbours summed over.
 * Start at {@link org.gibbsblocks.core.ising.fit.conditional.SiteConditional}.
 */
package org.gibbsblocks.core.ising.fit.conditional;
