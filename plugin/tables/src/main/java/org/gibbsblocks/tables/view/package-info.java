/**
 * The charts of a result, as JSON that a page draws. Start at {@link
 * org.gibbsblocks.tables.view.View}; the kinds of chart implement {@link
 * org.gibbsblocks.tables.view.Panel}.
 */
package org.gibbsblocks.tables.view;
