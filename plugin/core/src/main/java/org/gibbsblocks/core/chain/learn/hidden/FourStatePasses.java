package org.gibbsblocks.core.chain.learn.hidden;

import org.gibbsblocks.core.run.Run;

/** {@link ForwardBackward} for up to four hidden states, whose messages then stay in registers. */
record FourStatePasses(
    int[] rows, double[] densities, double[] posteriors, double[] sums, Run run) {
  /** {@code moves} has the transitions out of each state in turn. */
  double forward(double[] start, double[] moves, int from, int to) {
    double next0 = start[0];
    double next1 = start[1];
    double next2 = start[2];
    double next3 = start[3];
    long exponent = 0;
    double total = 0;
    for (int t = from; t < to; t++) {
      if ((t & ForwardBackward.CHECK_MASK) == 0) {
        run.checkCancelled();
      }
      int row = 4 * rows[t];
      double past0 = next0 * densities[row];
      double past1 = next1 * densities[row + 1];
      double past2 = next2 * densities[row + 2];
      double past3 = next3 * densities[row + 3];
      total = past0 + past1 + past2 + past3;
      if (total < ForwardBackward.RESCALE_BELOW) {
        int shift = Math.getExponent(total);
        double factor = Math.scalb(1.0, -shift);
        exponent += shift;
        total *= factor;
        past0 *= factor;
        past1 *= factor;
        past2 *= factor;
        past3 *= factor;
      }
      posteriors[4 * t] = past0;
      posteriors[4 * t + 1] = past1;
      posteriors[4 * t + 2] = past2;
      posteriors[4 * t + 3] = past3;
      next0 = (past0 * moves[0] + past1 * moves[4]) + (past2 * moves[8] + past3 * moves[12]);
      next1 = (past0 * moves[1] + past1 * moves[5]) + (past2 * moves[9] + past3 * moves[13]);
      next2 = (past0 * moves[2] + past1 * moves[6]) + (past2 * moves[10] + past3 * moves[14]);
      next3 = (past0 * moves[3] + past1 * moves[7]) + (past2 * moves[11] + past3 * moves[15]);
    }
    return Math.log(total) + exponent * Math.log(2);
  }

  void backward(double[] moves, double[] pairs, int from, int to, double times) {
    double future0 = 1;
    double future1 = 1;
    double future2 = 1;
    double future3 = 1;
    double ahead0 = 0;
    double ahead1 = 0;
    double ahead2 = 0;
    double ahead3 = 0;
    for (int t = to - 1; t >= from; t--) {
      if ((t & ForwardBackward.CHECK_MASK) == 0) {
        run.checkCancelled();
      }
      int row = 4 * rows[t];
      double past0 = posteriors[4 * t];
      double past1 = posteriors[4 * t + 1];
      double past2 = posteriors[4 * t + 2];
      double past3 = posteriors[4 * t + 3];
      double unit = 1 / (past0 * future0 + past1 * future1 + past2 * future2 + past3 * future3);
      add(pairs, 0, times * unit * past0, ahead0, ahead1, ahead2, ahead3);
      add(pairs, 4, times * unit * past1, ahead0, ahead1, ahead2, ahead3);
      add(pairs, 8, times * unit * past2, ahead0, ahead1, ahead2, ahead3);
      add(pairs, 12, times * unit * past3, ahead0, ahead1, ahead2, ahead3);
      past0 *= unit * future0;
      past1 *= unit * future1;
      past2 *= unit * future2;
      past3 *= unit * future3;
      posteriors[4 * t] = past0;
      posteriors[4 * t + 1] = past1;
      posteriors[4 * t + 2] = past2;
      posteriors[4 * t + 3] = past3;
      add(sums, row, times, past0, past1, past2, past3);
      ahead0 = future0 * densities[row];
      ahead1 = future1 * densities[row + 1];
      ahead2 = future2 * densities[row + 2];
      ahead3 = future3 * densities[row + 3];
      double size = ahead0 + ahead1 + ahead2 + ahead3;
      if (size < ForwardBackward.RESCALE_BELOW) {
        ahead0 /= size;
        ahead1 /= size;
        ahead2 /= size;
        ahead3 /= size;
      }
      future0 = (moves[0] * ahead0 + moves[1] * ahead1) + (moves[2] * ahead2 + moves[3] * ahead3);
      future1 = (moves[4] * ahead0 + moves[5] * ahead1) + (moves[6] * ahead2 + moves[7] * ahead3);
      future2 = (moves[8] * ahead0 + moves[9] * ahead1) + (moves[10] * ahead2 + moves[11] * ahead3);
      future3 =
          (moves[12] * ahead0 + moves[13] * ahead1) + (moves[14] * ahead2 + moves[15] * ahead3);
    }
  }

  private static void add(
      double[] out, int at, double factor, double a, double b, double c, double d) {
    out[at] += factor * a;
    out[at + 1] += factor * b;
    out[at + 2] += factor * c;
    out[at + 3] += factor * d;
  }
}
