/**
 * What a node declares and what it is given to work with. Start at {@link
 * org.gibbsblocks.tables.node.TableNode}.
 */
package org.gibbsblocks.tables.node;
