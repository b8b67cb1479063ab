/**
 * Groups the blocks of a fit by how they connect. Start at {@link
 * org.gibbsblocks.core.sbm.internal.hierarchy.GroupSearch}.
 */
package org.gibbsblocks.core.sbm.internal.hierarchy;
