package org.gibbsblocks.core.estimate;

/** Log Z and its gradient, which is the mean of a family's statistics. */
public record Means(double logZ, double[] mean) {}
