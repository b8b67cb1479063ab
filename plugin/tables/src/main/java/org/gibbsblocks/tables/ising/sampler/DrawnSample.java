package org.gibbsblocks.tables.ising.sampler;

import org.gibbsblocks.tables.data.Cell;

/**
 * One sample, with what the outputs call it.
 *
 * @param model its model's name, or empty
 * @param inputSample the sample of the sites table that it was drawn for, or empty
 */
record DrawnSample(String model, Cell number, String inputSample, int[] states) {}
