/** Lets a table come back whole from a spreadsheet, which cuts long cells and converts text. */
package org.gibbsblocks.tables.spreadsheet;
