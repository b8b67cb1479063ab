/**
 * Standard errors and intervals of a fit's connectivities. Start at {@link
 * org.gibbsblocks.core.sbm.uncertainty.ConnectivityErrors}.
 */
package org.gibbsblocks.core.sbm.uncertainty;
