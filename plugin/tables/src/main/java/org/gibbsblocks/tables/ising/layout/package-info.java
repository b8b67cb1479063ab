/**
 * Which layout the data table has, and which column plays which role, before any row is read. Start
 * at {@code DataColumns}.
 */
package org.gibbsblocks.tables.ising.layout;
