package org.gibbsblocks.tables.isingsampler;

/**
 * What samples are drawn on: one set of sites, of which some may be held.
 *
 * @param inputSample its sample in the sites table; empty where one template serves them all
 * @param design its place among the scene's designs
 * @param held a state, or {@link org.gibbsblocks.core.ising.model.IsingModel#FREE}, for each site
 * @param rowOfSite where each site stands among the scene's carried rows; empty without them
 */
record Template(String inputSample, int design, int[] held, int[] rowOfSite) {}
