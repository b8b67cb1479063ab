/**
 * The most probable configuration of a model. Start at {@link
 * org.gibbsblocks.core.ising.best.BestMapSearch}, which gives each connected patch of free sites to
 * a minimum cut, to max-product or to a local search.
 */
package org.gibbsblocks.core.ising.best;
