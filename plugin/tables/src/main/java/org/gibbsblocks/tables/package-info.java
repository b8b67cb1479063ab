/**
 * The nodes, without KNIME: settings, reading, output columns and views. {@link
 * org.gibbsblocks.tables.Nodes} lists them; each has a package below chain, ising or sbm.
 */
package org.gibbsblocks.tables;
