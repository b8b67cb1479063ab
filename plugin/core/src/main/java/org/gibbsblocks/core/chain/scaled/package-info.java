/**
 * Internal: long open chains in plain doubles, where tests of range and rounding prove these
 * enough. Start at {@link org.gibbsblocks.core.chain.scaled.ScaledChain}.
 */
package org.gibbsblocks.core.chain.scaled;
