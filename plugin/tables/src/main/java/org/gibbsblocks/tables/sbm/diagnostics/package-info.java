/** SBM Diagnostics. Start at {@link org.gibbsblocks.tables.sbm.diagnostics.SbmDiagnosticsNode}. */
package org.gibbsblocks.tables.sbm.diagnostics;
