package org.gibbsblocks.test.benchmark;

/** How long some work took, and the figure by which its two sides are compared. */
record Timing(double seconds, double answer) {}
