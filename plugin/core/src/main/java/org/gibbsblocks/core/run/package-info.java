/**
 * What every long computation runs with: threads, progress, cancellation and memory. Start at
 * {@link org.gibbsblocks.core.run.Run}. A {@link org.gibbsblocks.core.run.Refusal} is the one error
 * that users see.
 */
package org.gibbsblocks.core.run;
