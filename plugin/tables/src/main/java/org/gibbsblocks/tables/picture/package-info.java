/**
 * Draws a view's main chart as a PNG, without a browser. Start at {@link
 * org.gibbsblocks.tables.picture.Picture}.
 */
package org.gibbsblocks.tables.picture;
