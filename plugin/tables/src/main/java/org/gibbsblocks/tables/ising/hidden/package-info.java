/**
 * The Hidden Potts Segmenter node. Start at {@link
 * org.gibbsblocks.tables.ising.hidden.HiddenPottsNode}: {@code MapColumns} gives the columns their
 * roles, {@code NoisyMapReader} reads the map, and {@code Segmentation} writes the outputs.
 */
package org.gibbsblocks.tables.ising.hidden;
