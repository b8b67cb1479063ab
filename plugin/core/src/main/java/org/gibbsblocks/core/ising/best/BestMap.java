package org.gibbsblocks.core.ising.best;

/**
 * The most probable configuration that was found.
 *
 * @param exponent its log probability plus Log Z, held sites included
 * @param proved whether no configuration is more probable. Others may be as probable.
 */
public record BestMap(int[] states, double exponent, boolean proved) {}
