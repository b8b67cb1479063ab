/**
 * Reads the rows of the data table, in any layout, into one {@code Dataset}. Start at {@code
 * DataReader}.
 */
package org.gibbsblocks.tables.ising.dataset;
