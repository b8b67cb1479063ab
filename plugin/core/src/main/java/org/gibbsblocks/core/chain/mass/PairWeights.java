package org.gibbsblocks.core.chain.mass;

import org.gibbsblocks.core.chain.mass.Semiring.Slice;
import org.gibbsblocks.core.run.Run;

/** The weights of a move by window and branch, with flat copies of them where these pay. */
public final class PairWeights {
  private static final FlatSlice[] NONE = {};
  private static final int USES_THAT_PAY = 4;

  private final Mass[] masses;
  private final int branches;
  private final boolean reused;
  private FlatSlice[] rows = NONE;
  private FlatSlice[] columns = NONE;

  /** A table that is {@code reused} keeps its flat copies. */
  public PairWeights(Mass[] masses, int branches, boolean reused) {
    this.masses = masses;
    this.branches = branches;
    this.reused = reused;
  }

  /** Of both flat copies of a square table. */
  public static double flatBytes(int side) {
    return side < FlatSlice.SHORTEST ? 0 : 2.0 * FlatSlice.BYTES_PER_MASS * side * side;
  }

  Mass[] masses() {
    return masses;
  }

  /** The rows, for so many uses; none where the plain path is as good. */
  FlatSlice[] flatRows(int uses, Run run) {
    FlatSlice[] flat = rows.length > 0 ? rows : flatten(branches, 1, uses, run);
    rows = reused ? flat : NONE;
    return flat;
  }

  FlatSlice[] flatColumns(int uses, Run run) {
    FlatSlice[] flat = columns.length > 0 ? columns : flatten(1, branches, uses, run);
    columns = reused ? flat : NONE;
    return flat;
  }

  private FlatSlice[] flatten(int spacing, int stride, int uses, Run run) {
    boolean square = masses.length == branches * branches;
    if (!square || branches < FlatSlice.SHORTEST || (!reused && uses < USES_THAT_PAY)) {
      return NONE;
    }
    FlatSlice[] flat = new FlatSlice[branches];
    for (int line = 0; line < branches; line++) {
      run.checkCancelled();
      flat[line] = new FlatSlice(new Slice(masses, line * spacing, stride), branches);
    }
    return flat;
  }
}
