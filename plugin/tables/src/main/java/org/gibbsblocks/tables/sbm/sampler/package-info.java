/**
 * SBM Sampler. Start at {@link org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode}; then
 * SampledModel says what to draw from, and NetworkSamples draws and writes.
 */
package org.gibbsblocks.tables.sbm.sampler;
