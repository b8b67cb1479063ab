/**
 * What the chain nodes share: the potentials table and its settings. Start at {@link
 * org.gibbsblocks.tables.chain.ChainTable}.
 */
package org.gibbsblocks.tables.chain;
