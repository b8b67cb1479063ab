/**
 * SBM VEM. Start at {@link org.gibbsblocks.tables.sbm.vem.SbmVemNode}; then NetworkReader makes one
 * network of the inputs, VemFitting fits it, and VemResult writes the outputs.
 */
package org.gibbsblocks.tables.sbm.vem;
