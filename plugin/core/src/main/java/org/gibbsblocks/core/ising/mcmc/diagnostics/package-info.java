/**
 * Whether chains have converged, and the burn-in and thinning that they need. Start at {@link
 * org.gibbsblocks.core.ising.mcmc.diagnostics.PilotRun}, which compares chains from dispersed
 * starts and gives a {@link org.gibbsblocks.core.ising.mcmc.diagnostics.PilotResult}.
 */
package org.gibbsblocks.core.ising.mcmc.diagnostics;
