/**
 * Long strips whose inner lines are alike, by powers of the transfer matrix. Start at {@link
 * org.gibbsblocks.core.ising.exact.strip.StripIteration}; {@link
 * org.gibbsblocks.core.ising.exact.strip.StripSquaring} takes the narrow strips that never settle.
 */
package org.gibbsblocks.core.ising.exact.strip;
