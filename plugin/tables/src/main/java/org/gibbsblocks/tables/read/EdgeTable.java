package org.gibbsblocks.tables.read;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;

/**
 * A table of edges, at any port that takes one: {@link PairTable a row for each pair}, or {@link
 * MatrixTable a matrix}. {@link EdgeFormat#open} tells which.
 */
public sealed interface EdgeTable permits PairTable, MatrixTable {
  /** At least the number of lines that {@link #readInto} adds. */
  long lineBound();

  /** Fills an empty list, and refuses what could make it another network than was meant. */
  void readInto(EdgeList list, Consumer<String> warnings, Run run);

  /** What the table, once read, says or shows of the kind of network. */
  Optional<NetworkKind> kind();

  /** What a column such as Law says of the whole network. If it has a meaning, it gets the role. */
  default <T> Optional<T> stated(
      String column, String role, Function<String, Optional<T>> meaning) {
    return Optional.empty();
  }

  /** Whether the weights come from the table; else each is 1. */
  boolean hasWeights();

  /** Locates a problem with a row's weight. */
  Refusal refusal(long row, String problem);
}
