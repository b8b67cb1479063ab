package org.gibbsblocks.core.ising.exact;

import org.gibbsblocks.core.estimate.Accuracy;

/** What a {@link Computation} found. */
public record Answer<T>(T value, Accuracy accuracy) {}
