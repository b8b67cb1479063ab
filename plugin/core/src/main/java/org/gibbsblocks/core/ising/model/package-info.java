/**
 * What an Ising or Potts model is: states, a graph or lattice, fields and couplings. Start at
 * {@link org.gibbsblocks.core.ising.model.IsingModel}, then {@link
 * org.gibbsblocks.core.ising.model.Family}, the models that share their terms. {@link
 * org.gibbsblocks.core.ising.model.Conditioning} turns held sites into fields.
 */
package org.gibbsblocks.core.ising.model;
