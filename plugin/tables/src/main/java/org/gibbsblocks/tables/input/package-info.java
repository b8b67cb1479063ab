/**
 * A table as it arrives at a port. Start at {@link org.gibbsblocks.tables.input.Field}, which reads
 * a cell and names table, row and column in its messages.
 */
package org.gibbsblocks.tables.input;
