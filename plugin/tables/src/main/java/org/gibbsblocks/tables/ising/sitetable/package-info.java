/**
 * Reads a table with a row for each site into samples, sites and covariates. {@code SiteColumns}
 * finds the columns, and {@code SiteTable} reads the rows.
 */
package org.gibbsblocks.tables.ising.sitetable;
