package org.gibbsblocks.core.ising.exact.elimination;

import java.util.ArrayDeque;
import java.util.Deque;
import org.gibbsblocks.core.run.Memory;

/**
 * Visits the states of a recursion from last to first while holding few of them, by recomputing
 * from checkpoints in the binomial pattern of Griewank (1992). With s slots, C(s + r, r) steps are
 * reversed by taking each at most r times.
 */
public record CheckpointSchedule(int steps, int slots) {
  /** Holding this much is never worth recomputing for. */
  private static final double MODEST_BYTES = 24 << 20;

  private static final int AMPLE_SLOTS = 16;
  private static final int FEWEST_SLOTS = 3;

  /** A recursion from state 0, in which step i turns state i into state i + 1. */
  public interface Recursion<S> {
    S advance(int step, S state);

    void visit(int step, S state);

    /** The state will not be read again. */
    default void release(S state) {}
  }

  private record Checkpoint<S>(int step, S state) {}

  /** Chooses the slots by the size of a state and the memory that is needed besides. */
  public static CheckpointSchedule of(int steps, double stateBytes, double otherBytes) {
    double wanted = Math.max(AMPLE_SLOTS, MODEST_BYTES / stateBytes);
    double room = (Memory.PLANNING_BUDGET - otherBytes) / stateBytes;
    return new CheckpointSchedule(
        steps, (int) Math.min(steps, Math.max(FEWEST_SLOTS, Math.min(wanted, room))));
  }

  /** About how often a step is taken. */
  public double repeats() {
    if (steps <= slots + 1) {
      return 1;
    }
    int most = mostRepeats(steps, slots);
    return most - reach(slots + 1, most - 1) / steps;
  }

  /** At most {@code slots + 2} states are held at once, the first among them. */
  public <S> void run(S first, Recursion<S> recursion) {
    Deque<Checkpoint<S>> held = new ArrayDeque<>();
    held.push(new Checkpoint<>(0, first));
    for (int end = steps; end > 0; ) {
      Checkpoint<S> last = held.element();
      if (last.step == end - 1) {
        recursion.visit(--end, last.state);
        recursion.release(held.pop().state);
        continue;
      }
      int target = last.step + stride(end - last.step, slots - held.size() + 1);
      S state = recursion.advance(last.step, last.state);
      for (int step = last.step + 1; step < target; step++) {
        S next = recursion.advance(step, state);
        recursion.release(state);
        state = next;
      }
      held.push(new Checkpoint<>(target, state));
    }
  }

  /** How far to go from a checkpoint, of which {@code slots} may be held, itself included. */
  private static int stride(int steps, int slots) {
    if (steps <= slots + 1) {
      return 1;
    }
    int most = mostRepeats(steps, slots);
    return (int) Math.max(reach(slots, most - 2), steps - reach(slots - 1, most));
  }

  private static int mostRepeats(int steps, int slots) {
    int repeats = 1;
    for (double reach = slots + 1; reach < steps; reach = reach * (slots + repeats) / repeats) {
      repeats++;
    }
    return repeats;
  }

  private static double reach(int slots, int repeats) {
    double reach = 1;
    for (int k = 1; k <= Math.min(slots, repeats); k++) {
      reach = reach * (Math.max(slots, repeats) + k) / k;
    }
    return reach;
  }
}
