/**
 * Does a block model fit its network? Start at {@link
 * org.gibbsblocks.core.sbm.adequacy.NetworkAdequacy}.
 */
package org.gibbsblocks.core.sbm.adequacy;
