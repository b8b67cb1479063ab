/**
 * Chooses the model, the blocks and the kind of memberships by the evidence. Start at {@link
 * org.gibbsblocks.core.sbm.internal.selection.EvidenceSelection}.
 */
package org.gibbsblocks.core.sbm.internal.selection;
