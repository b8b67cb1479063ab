/**
 * The charts of a result, as JSON that a page draws. Start at {@link
 * org.gibbsblocks.tables.view.ViewBuilder}; the kinds of chart implement {@link
 * org.gibbsblocks.tables.view.Panel}.
 */
package org.gibbsblocks.tables.view;
