package org.gibbsblocks.core.sbm;

import java.util.OptionalInt;

/**
 * How a fit is sought.
 *
 * @param restarts empty to let the size of the network decide
 * @param tolerance the share of J by which an iteration must raise it to go on
 */
public record BlockFitOptions(
    OptionalInt restarts, double tolerance, int mostIterations, long seed) {
  public BlockFitOptions {
    if (restarts.orElse(1) < 1 || !(tolerance >= 0) || mostIterations < 1) {
      throw new IllegalArgumentException(
          "a fit needs a start, an iteration and a tolerance from 0");
    }
  }
}
