package org.gibbsblocks.core.chain.route;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import org.gibbsblocks.core.chain.mass.DoubleDouble;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.run.Run;

/**
 * The paper's recursion B_{t-1} = B_t·A_t, in either direction.
 *
 * <p>Guyon and Hardouin 2009. A step costs W·N with W windows of N states, and a leap W².
 *
 * @param leaps the moves that make up a stretch of so many uniform steps, in any order
 */
public record TransferRecursion(
    ChainSteps steps, Semiring fold, LongFunction<List<TransferMatrix>> leaps) implements Route {
  private static final int MOVES_BETWEEN_REPORTS = 32;

  @Override
  public Mass[] forward(Mass[] past, long from, long to, Run run) {
    return carry(past, from, to, true, run);
  }

  @Override
  public Mass[] backward(Mass[] future, long from, long to, Run run) {
    return carry(future, from, to, false, run);
  }

  private Mass[] carry(Mass[] start, long from, long to, boolean forwards, Run run) {
    Mass[] message = start;
    long total = to - from;
    long made = 0;
    DoubleDouble setAside = DoubleDouble.ZERO;
    for (long done = 0; done < total; ) {
      long position = forwards ? from + done : to - 1 - done;
      long stretch = 1;
      if (total - done > 1) {
        long uniform = forwards ? steps.uniformFrom(position) : steps.uniformUpTo(position);
        stretch = Math.max(1, Math.min(uniform, total - done));
      }
      List<TransferMatrix> moves =
          stretch == 1 ? List.of(steps.at(position)) : leaps.apply(stretch);
      for (int i = 0; i < moves.size(); i++) {
        if (++made % MOVES_BETWEEN_REPORTS == 0) {
          double passed = done + (double) stretch * i / moves.size();
          run.progress(passed / total, "Summing along the chain");
          if (fold == Semiring.ENTROPY) {
            // Small steps added to one growing double would all be rounded the same way.
            double shared = leastEntropy(message);
            message = plusEntropy(message, -shared);
            setAside = setAside.plus(new DoubleDouble(shared, 0));
          }
        }
        TransferMatrix move = moves.get(i);
        message = forwards ? move.forward(message, fold, run) : move.backward(message, fold, run);
      }
      done += stretch;
    }
    return setAside.high() == 0 ? message : plusEntropy(message, setAside.high());
  }

  private static double leastEntropy(Mass[] message) {
    return Arrays.stream(message)
        .filter(mass -> !mass.isZero())
        .mapToDouble(Mass::entropy)
        .min()
        .orElse(0);
  }

  private static Mass[] plusEntropy(Mass[] message, double more) {
    return Arrays.stream(message)
        .map(mass -> mass.isZero() ? mass : mass.withEntropy(mass.entropy() + more))
        .toArray(Mass[]::new);
  }
}
