/**
 * The probability of a network and its partition with all parameters integrated out. Start at
 * {@link org.gibbsblocks.core.sbm.internal.evidence.EvidenceCriterion}.
 */
package org.gibbsblocks.core.sbm.internal.evidence;
