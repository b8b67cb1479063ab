/**
 * Internal. Sums over all pairs of a degree-corrected fit, without visiting them. Start at {@link
 * org.gibbsblocks.core.sbm.internal.exposure.PropensityBins}.
 */
package org.gibbsblocks.core.sbm.internal.exposure;
