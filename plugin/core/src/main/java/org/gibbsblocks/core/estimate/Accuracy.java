package org.gibbsblocks.core.estimate;

/**
 * How an answer was found, and how far off it may be.
 *
 * @param method the name for a Method column
 * @param error the estimated error of Log Z; 0 where it is exact
 * @param rank the largest of a compressed front; 0 where it is exact
 */
public record Accuracy(String method, double error, int rank) {
  public static final String COMPRESSED = "compressed";

  /** For an answer whose method nobody asks for. */
  public static final Accuracy EXACT = exact("exact");

  public static Accuracy exact(String method) {
    return new Accuracy(method, 0, 0);
  }

  public static Accuracy compressed(double error, int rank) {
    return new Accuracy(COMPRESSED + ", rank " + rank, error, rank);
  }

  public boolean isExact() {
    return rank == 0;
  }

  /** The larger error and the larger rank. Two exact ones keep this one's method. */
  public Accuracy worse(Accuracy other) {
    return other.isExact()
        ? this
        : compressed(Math.max(error, other.error), Math.max(rank, other.rank));
  }

  /** Of this answer plus a multiple of another. Two exact ones keep this one's method. */
  public Accuracy plus(Accuracy other, double weight) {
    return other.isExact()
        ? this
        : compressed(error + Math.abs(weight) * other.error, Math.max(rank, other.rank));
  }
}
