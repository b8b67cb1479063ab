/**
 * What SBM VEM is given: its ports, its settings and the network in its tables. Start at {@link
 * org.gibbsblocks.tables.sbm.vem.input.NetworkReader}.
 */
package org.gibbsblocks.tables.sbm.vem.input;
