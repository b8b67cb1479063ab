/**
 * The charts of a result, each a {@link org.gibbsblocks.tables.view.Panel}, and the page that draws
 * them, {@link org.gibbsblocks.tables.view.View}.
 */
package org.gibbsblocks.tables.view;
