package org.gibbsblocks.core.sbm.internal.search;

import java.util.OptionalInt;
import org.gibbsblocks.core.sbm.Network;

/**
 * How hard to search. It follows the size of the problem alone, never the clock: small networks
 * have rugged likelihoods and cheap steps, large ones the opposite.
 *
 * @param agreeing the searches that must end at the best ICL before the rest are spared
 */
record SearchEffort(int restarts, int agreeing) {
  /** The work, in entries read, that restarts may take in all, counting one sweep for each. */
  private static final double RESTART_BUDGET = 6e5;

  private static final double SHAKE_BUDGET = 4e6;
  private static final int MOST_RESTARTS = 12;
  private static final int MOST_SHAKES = 60;
  private static final int THRIFT = 4;

  static SearchEffort of(Network network, OptionalInt restarts) {
    if (restarts.isPresent()) {
      return new SearchEffort(restarts.getAsInt(), Integer.MAX_VALUE);
    }
    int affordable = (int) Math.max(1, Math.min(MOST_RESTARTS, RESTART_BUDGET / network.work()));
    return new SearchEffort(affordable, network.work() < 20_000 ? 4 : 2);
  }

  /** The most shakes that one search may try on a partition of this size. */
  static int shakes(Partition partition) {
    double sweep = sweep(partition);
    return (int)
        Math.min(
            MOST_SHAKES,
            SHAKE_BUDGET / sweep / (partition.criterion().isSearchedInFull() ? 1 : THRIFT));
  }

  /** The restarts that are worth their cost, once a search has shown how many blocks there are. */
  int restartsFor(Partition best) {
    boolean given = agreeing == Integer.MAX_VALUE;
    return given || best.criterion().isSearchedInFull()
        ? restarts
        : (int) Math.min(restarts, RESTART_BUDGET / sweep(best));
  }

  /** Whether a sweep is too dear to be spent on the chance of one block more or less. */
  static boolean isLarge(Partition partition) {
    return !partition.criterion().isSearchedInFull() && sweep(partition) > RESTART_BUDGET;
  }

  private static double sweep(Partition partition) {
    double blocks = partition.blocks();
    return partition.network().work()
        + partition.network().layers() * blocks * (partition.network().size() + blocks * blocks);
  }

  /** The shakes in a row that may fail. */
  static int patience(Partition partition) {
    return partition.network().work() < 20_000 ? 10 : 2 + partition.blocks() / 6;
  }
}
