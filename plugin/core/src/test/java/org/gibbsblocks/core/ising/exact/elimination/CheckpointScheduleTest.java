package org.gibbsblocks.core.ising.exact.elimination;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CheckpointScheduleTest {
  @Property(tries = 300, seed = "11")
  void visitsEachStateLastToFirstWithinItsSlotsAndRepeats(
      @ForAll @IntRange(min = 1, max = 3000) int steps,
      @ForAll @IntRange(min = 3, max = 40) int slots) {
    CheckpointSchedule reversal = new CheckpointSchedule(steps, slots);
    class Counting implements CheckpointSchedule.Recursion<Integer> {
      int next = steps - 1;
      int held = 1;
      int advances;

      @Override
      public Integer advance(int step, Integer state) {
        assertEquals(step, state);
        assertTrue(++held <= slots + 2);
        advances++;
        return state + 1;
      }

      @Override
      public void visit(int step, Integer state) {
        assertEquals(next--, step);
        assertEquals(step, state);
      }

      @Override
      public void release(Integer state) {
        held--;
      }
    }
    Counting counting = new Counting();
    reversal.run(0, counting);
    assertEquals(-1, counting.next);
    assertEquals(0, counting.held);
    assertTrue(counting.advances <= reversal.repeats() * steps + 1e-6);
  }
}
