/**
 * Turns tables as people bring them into what the nodes compute with. Start at {@link
 * org.gibbsblocks.tables.read.ColumnRoles}, which decides what each column is for.
 */
package org.gibbsblocks.tables.read;
