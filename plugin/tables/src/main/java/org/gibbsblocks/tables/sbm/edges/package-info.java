/**
 * Merges the lines of an edge list into distinct pairs, and tells the kind of network and the law
 * from them. Start at {@link org.gibbsblocks.tables.sbm.edges.MergedEdges}.
 */
package org.gibbsblocks.tables.sbm.edges;
