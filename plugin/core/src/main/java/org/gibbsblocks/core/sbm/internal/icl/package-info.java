/**
 * Runs VEM from the partitions that were found, and chooses by ICL. Start at {@link
 * org.gibbsblocks.core.sbm.internal.icl.IclSelection}.
 */
package org.gibbsblocks.core.sbm.internal.icl;
