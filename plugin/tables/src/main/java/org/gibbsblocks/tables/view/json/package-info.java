/**
 * Writes a view's charts and summary as JSON, within a page's room. Start at {@link
 * org.gibbsblocks.tables.view.json.ViewBuilder}.
 */
package org.gibbsblocks.tables.view.json;
