/**
 * How a hidden class shows in the data: as Gaussian measurements, or as labels of which some are
 * wrong. Start at {@link org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw}.
 */
package org.gibbsblocks.core.ising.fit.hidden.noise;
