/**
 * The Ising nodes. This package has the settings that they share, {@code IsingSettings}. Each of
 * the others uses only those before it: {@code sites}, {@code states}, {@code model}, {@code
 * sitetable}, {@code layout}, {@code dataset}, and the nodes {@code likelihood} and {@code
 * sampler}. To follow a fit, start at {@code likelihood.IsingLikelihoodNode}.
 */
package org.gibbsblocks.tables.ising;
