/**
 * The search for a partition of high ICL. Start at {@link
 * org.gibbsblocks.core.sbm.internal.search.PartitionSearch}.
 */
package org.gibbsblocks.core.sbm.internal.search;
