/**
 * A block model, the memberships of its nodes, and what they predict. Start at {@link
 * org.gibbsblocks.core.sbm.model.BlockModel}.
 */
package org.gibbsblocks.core.sbm.model;
