/**
 * Internal: arithmetic on weights of any size, to 28 digits. Start at {@link
 * org.gibbsblocks.core.chain.mass.Mass}; a {@link org.gibbsblocks.core.chain.mass.TransferMatrix}
 * moves a message of them one step.
 */
package org.gibbsblocks.core.chain.mass;
