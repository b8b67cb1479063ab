/**
 * Elimination in logarithms, for any narrow graph and parameters of any size. Every other back end
 * is tested against it. Start at {@link org.gibbsblocks.core.ising.exact.bucket.BucketElimination}.
 */
package org.gibbsblocks.core.ising.exact.bucket;
