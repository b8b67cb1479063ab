package org.gibbsblocks.core.ising.exact;

/**
 * How an answer was found, and how far off it may be.
 *
 * @param method the name for a Method column
 * @param error the estimated error of Log Z; 0 where it is exact
 * @param rank the largest of a compressed front; 0 where it is exact
 */
public record Accuracy(String method, double error, int rank) {
  static final String COMPRESSED = "compressed";

  public static Accuracy exact(String method) {
    return new Accuracy(method, 0, 0);
  }

  public static Accuracy compressed(double error, int rank) {
    return new Accuracy(COMPRESSED + ", rank " + rank, error, rank);
  }

  public boolean isExact() {
    return rank == 0;
  }

  /** Of this answer plus a multiple of another. Two exact ones keep this one's method. */
  public Accuracy plus(Accuracy other, double weight) {
    return other.isExact()
        ? this
        : compressed(error + Math.abs(weight) * other.error, Math.max(rank, other.rank));
  }
}
