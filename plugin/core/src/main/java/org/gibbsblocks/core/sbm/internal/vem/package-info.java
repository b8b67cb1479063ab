/**
 * Mean-field variational EM, and the block totals that the searches share with it. Start at {@link
 * org.gibbsblocks.core.sbm.internal.vem.Vem}.
 */
package org.gibbsblocks.core.sbm.internal.vem;
