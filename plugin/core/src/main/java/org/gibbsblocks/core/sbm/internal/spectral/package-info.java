/**
 * Starting partitions and splits from eigenvectors. Start at {@link
 * org.gibbsblocks.core.sbm.internal.spectral.SpectralClustering}.
 */
package org.gibbsblocks.core.sbm.internal.spectral;
