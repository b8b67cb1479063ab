/**
 * The checks table, verdict and charts that the diagnostics nodes share. Start at {@link
 * org.gibbsblocks.tables.adequacy.ChecksTable}.
 */
package org.gibbsblocks.tables.adequacy;
