/**
 * Internal: the ways of carrying a message along a chain. Start at {@link
 * org.gibbsblocks.core.chain.route.ChainSteps}, then {@link
 * org.gibbsblocks.core.chain.route.TransferRecursion}.
 */
package org.gibbsblocks.core.chain.route;
