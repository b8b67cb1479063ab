/**
 * Draws networks from a block model. Start at {@link
 * org.gibbsblocks.core.sbm.sample.NetworkSampler}.
 */
package org.gibbsblocks.core.sbm.sample;
