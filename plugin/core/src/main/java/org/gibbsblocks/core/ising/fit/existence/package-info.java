/**
 * Internal: refuses a fit that has no unique, finite estimate, and names the cause. Start at {@link
 * org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis}.
 */
package org.gibbsblocks.core.ising.fit.existence;
