/**
 * What the two ways of summing out sites, {@code bucket} and {@code frontier}, share. Start at
 * {@link org.gibbsblocks.core.ising.exact.elimination.Eliminator}, which each implements; {@link
 * org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd} answers every question with one.
 */
package org.gibbsblocks.core.ising.exact.elimination;
