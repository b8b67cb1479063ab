/**
 * The two tables that carry a block model between the nodes, blocks and memberships, and its
 * pictures. Start at {@link org.gibbsblocks.tables.sbm.BlocksTable}; the nodes are in the packages
 * below.
 */
package org.gibbsblocks.tables.sbm;
