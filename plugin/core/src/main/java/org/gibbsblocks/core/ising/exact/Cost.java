package org.gibbsblocks.core.ising.exact;

import org.gibbsblocks.core.run.Memory;

/**
 * What a computation needs, worked out from the problem alone.
 *
 * @param bytes its peak memory; infinite for a width that was not worth working out
 * @param seconds a rough time on one core of a current processor
 */
public record Cost(double bytes, double seconds) implements Comparable<Cost> {
  /** Longer work is refused. */
  public static final double LONGEST_SECONDS = 4 * 3600;

  public static final Cost UNBOUNDED = new Cost(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** What KNIME's default heap has left beside this much. */
  public static double room(double bytes) {
    return Memory.PLANNING_BUDGET - bytes;
  }

  /** The quicker is less, among those that fit KNIME's default heap; else the smaller. */
  @Override
  public int compareTo(Cost other) {
    return room(Math.max(bytes, other.bytes)) >= 0
        ? Double.compare(seconds, other.seconds)
        : Double.compare(bytes, other.bytes);
  }

  /** Whether it fits KNIME's default heap and takes at most about this long. */
  public boolean isWithin(double limitSeconds) {
    return bytes <= Memory.PLANNING_BUDGET && seconds <= limitSeconds;
  }
}
