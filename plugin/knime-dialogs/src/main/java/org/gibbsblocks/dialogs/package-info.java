/**
 * Writes each node's KNIME dialog from its settings, during the build. Start at {@link
 * org.gibbsblocks.dialogs.Dialogs}.
 */
package org.gibbsblocks.dialogs;
