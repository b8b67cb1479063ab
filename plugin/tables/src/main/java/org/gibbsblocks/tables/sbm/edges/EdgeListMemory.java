package org.gibbsblocks.tables.sbm.edges;

import java.util.Optional;
import java.util.function.Function;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.EdgeTable;
import org.gibbsblocks.tables.read.KeyBudget;

/** What reading a network claims: its lines for a while, and its pairs for good. */
public final class EdgeListMemory {
  private static final String WORK = "Reading the network";
  private static final String REMEDY = "Use a part of it, or give Java more memory.";
  private static final int BYTES_PER_PAIR = 16;
  private static final int BYTES_TO_SORT_A_LINE = 8;
  private static final double MOST_ROWS = 5e8;

  private EdgeListMemory() {}

  /** Lends the reader an empty list with room for both tables. */
  public static <T> T withList(
      EdgeTable edges, Optional<Input> unobserved, Run run, Function<EdgeList, T> reader) {
    double rows = edges.lineBound() + (double) unobserved.map(Input::rowBound).orElse(0L);
    if (rows > MOST_ROWS) {
      throw new Refusal("The network has more than 500 million rows. Use a part of it.");
    }
    run.claim(BYTES_PER_PAIR * rows, WORK, REMEDY);
    return run.withClaim(
        (EdgeList.BYTES_PER_LINE + BYTES_TO_SORT_A_LINE) * rows,
        WORK,
        REMEDY,
        () -> reader.apply(new EdgeList((int) rows, new KeyBudget(run, WORK, REMEDY))));
  }
}
