/**
 * SBM VEM. Start at {@link org.gibbsblocks.tables.sbm.vem.SbmVemNode}; then {@code input} makes one
 * network of the tables, VemFitting fits it, and VemResult writes the outputs.
 */
package org.gibbsblocks.tables.sbm.vem;
