/**
 * Tests whether groups of samples have the same couplings. Start at {@link
 * org.gibbsblocks.core.ising.compare.GroupComparison}, which chooses the test.
 */
package org.gibbsblocks.core.ising.compare;
