/**
 * The Ising Diagnostics node. Start at {@link
 * org.gibbsblocks.tables.ising.diagnostics.IsingDiagnosticsNode}.
 */
package org.gibbsblocks.tables.ising.diagnostics;
