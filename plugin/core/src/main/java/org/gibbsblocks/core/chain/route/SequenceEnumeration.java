package org.gibbsblocks.core.chain.route;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** Sums a stretch of the chain one sequence at a time: the definition, at the cost of N^T. */
public final class SequenceEnumeration implements Route {
  private static final int MOST_SEQUENCES = 1 << 24;
  private static final int MOST_STARTED_SEQUENCES = 1 << 27;
  private static final int MOST_POSITIONS = 24;

  private final ChainSteps steps;
  private final Mass[] anyFuture;
  private final Map<Stretch, TransferMatrix> summed = new HashMap<>();

  private record Stretch(long from, long to) {}

  public SequenceEnumeration(ChainSteps steps, Run run) {
    this.steps = steps;
    GibbsChain chain = steps.chain();
    double windows = steps.windows();
    double sequences = Math.pow(chain.states(), (double) chain.length());
    if (chain.length() > MOST_POSITIONS
        || sequences > MOST_SEQUENCES
        || sequences * windows > MOST_STARTED_SEQUENCES) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "This chain of %d^%d sequences is too long to enumerate. Set method to auto, which"
                  + " is exact too.",
              chain.states(),
              chain.length()));
    }
    run.claim(
        chain.length() * (chain.length() + 1) / 2.0 * windows * windows * Mass.BYTES,
        "Enumeration",
        "Set method to auto.");
    anyFuture = TransferMatrix.filled(steps.windows(), Mass.ONE);
  }

  @Override
  public Mass[] forward(Mass[] past, long from, long to, Run run) {
    return from == to ? past : sum(new Stretch(from, to), run).forward(past, Semiring.ENTROPY, run);
  }

  @Override
  public Mass[] backward(Mass[] future, long from, long to, Run run) {
    return from == to
        ? future
        : sum(new Stretch(from, to), run).backward(future, Semiring.SUM, run);
  }

  @Override
  public boolean startsAtTheEnds() {
    return true;
  }

  private TransferMatrix sum(Stretch stretch, Run run) {
    return summed.computeIfAbsent(stretch, key -> enumerate(key, run));
  }

  private TransferMatrix enumerate(Stretch stretch, Run run) {
    int windows = steps.windows();
    Mass[] totals = TransferMatrix.filled(windows * windows, Mass.ZERO);
    TransferMatrix[] moves = new TransferMatrix[(int) (stretch.to() - stretch.from())];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = steps.at(stretch.from() + i);
    }
    for (int start = 0; start < windows; start++) {
      run.progress((double) start / windows, "Adding up every sequence");
      new Walk(moves, totals, start * windows, run).extend(0, start, Mass.ONE);
    }
    return TransferMatrix.dense(totals, windows, false);
  }

  /** Adds each sequence from one window to the total of the window that it ends in. */
  private final class Walk {
    private final TransferMatrix[] moves;
    private final Mass[] totals;
    private final int offset;
    private final Run run;

    Walk(TransferMatrix[] moves, Mass[] totals, int offset, Run run) {
      this.moves = moves;
      this.totals = totals;
      this.offset = offset;
      this.run = run;
    }

    void extend(int done, int window, Mass weight) {
      if (done == moves.length) {
        totals[offset + window] = Semiring.ENTROPY.total(totals[offset + window], weight);
      } else if (!weight.isZero()) {
        run.checkCancelled();
        Mass[] branches = moves[done].branches(window, anyFuture, 0);
        for (int state = 0; state < branches.length; state++) {
          extend(done + 1, moves[done].next(window, state), weight.times(branches[state]));
        }
      }
    }
  }
}
