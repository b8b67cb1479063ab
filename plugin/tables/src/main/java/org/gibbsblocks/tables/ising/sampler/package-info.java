/**
 * Ising Sampler. {@code IsingSamplerNode} reads a {@code SamplingInput} for each model, and {@code
 * ModelSampler} draws from it as the rows are written.
 */
package org.gibbsblocks.tables.ising.sampler;
