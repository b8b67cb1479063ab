/** Which value in a table is which state, and which is no value. Start at {@code ValueCodes}. */
package org.gibbsblocks.tables.ising.states;
