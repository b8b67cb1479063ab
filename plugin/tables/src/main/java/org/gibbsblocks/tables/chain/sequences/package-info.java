/**
 * Reads a table of sequences, long or wide. Start at {@link
 * org.gibbsblocks.tables.chain.sequences.SequenceColumns}, then {@link
 * org.gibbsblocks.tables.chain.sequences.SequenceRows}.
 */
package org.gibbsblocks.tables.chain.sequences;
