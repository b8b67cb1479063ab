package org.gibbsblocks.core.ising.compressed;

/**
 * An answer from compressed fronts.
 *
 * @param error the estimated error of its Log Z; infinite where the answer means nothing
 * @param rank the largest that a front had
 */
public record Approximation<T>(T value, double error, int rank) {}
