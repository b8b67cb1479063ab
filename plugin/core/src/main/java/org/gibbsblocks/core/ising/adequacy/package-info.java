/**
 * Does an Ising model fit its data? Start at {@link
 * org.gibbsblocks.core.ising.adequacy.IsingAdequacy}.
 */
package org.gibbsblocks.core.ising.adequacy;
