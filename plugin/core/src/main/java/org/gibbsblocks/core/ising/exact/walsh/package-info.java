/**
 * All moments of a two-state model of up to 30 sites, such as a questionnaire, from one
 * Walsh-Hadamard transform. Start at {@link org.gibbsblocks.core.ising.exact.walsh.WalshBackEnd}.
 */
package org.gibbsblocks.core.ising.exact.walsh;
