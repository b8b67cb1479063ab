/**
 * Which rows are meant when a view selects nodes or sites, and back. Start at {@link
 * org.gibbsblocks.tables.selection.SelectionMap}.
 */
package org.gibbsblocks.tables.selection;
