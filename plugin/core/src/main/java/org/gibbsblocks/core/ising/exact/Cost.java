package org.gibbsblocks.core.ising.exact;

import org.gibbsblocks.core.run.Memory;

/**
 * What a computation needs, worked out from the problem alone.
 *
 * @param bytes its peak memory; infinite for a width that was not worth working out
 * @param seconds a rough time on one core of a current processor
 */
public record Cost(double bytes, double seconds) {
  /** Longer work is refused. */
  public static final double LONGEST_SECONDS = 4 * 3600;

  /** Whether it fits KNIME's default heap and takes at most about this long. */
  public boolean isWithin(double limitSeconds) {
    return bytes <= Memory.PLANNING_BUDGET && seconds <= limitSeconds;
  }
}
