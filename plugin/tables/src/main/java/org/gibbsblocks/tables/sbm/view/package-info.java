/**
 * The charts that the block model's nodes share. Start at {@link
 * org.gibbsblocks.tables.sbm.view.BlockPictures}.
 */
package org.gibbsblocks.tables.sbm.view;
