/**
 * KNIME's tables as the nodes read and write them. Start at {@link
 * org.gibbsblocks.knime.table.InputSpecs}.
 */
package org.gibbsblocks.knime.table;
