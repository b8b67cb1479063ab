/**
 * A network's pairs as sparse rows, which every algorithm reads. Start at {@link
 * org.gibbsblocks.core.sbm.internal.sparse.Adjacency}.
 */
package org.gibbsblocks.core.sbm.internal.sparse;
