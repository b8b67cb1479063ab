/**
 * Tables and their cells, whoever holds them, and how text becomes names, keys and numbers. Start
 * at {@link org.gibbsblocks.tables.data.Table}.
 */
package org.gibbsblocks.tables.data;
