package org.gibbsblocks.core.ising.exact;

/** What a {@link Computation} found. */
public record Answer<T>(T value, Accuracy accuracy) {}
