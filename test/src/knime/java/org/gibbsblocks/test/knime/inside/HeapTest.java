package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.knime.core.data.util.memory.MemoryAlert;
import org.knime.core.data.util.memory.MemoryAlertListener;
import org.knime.core.data.util.memory.MemoryAlertSystem;

/** A node shares the heap with all that KNIME holds. */
class HeapTest {
  private static final int BLOCK = 1 << 16;

  private final List<byte[]> held = new ArrayList<>();

  /** Claims about 300 MB. */
  private static Step largeJob(Flow flow) throws Exception {
    return flow.add("ising-sampler")
        .set("rows", "21")
        .set("columns", "21")
        .set("coupling", "0.2")
        .set("method", "exact");
  }

  private void fillTheHeap() {
    System.gc();
    Runtime runtime = Runtime.getRuntime();
    long room = (long) (0.88 * runtime.maxMemory()) - runtime.totalMemory() + runtime.freeMemory();
    for (; room > 0; room -= BLOCK) {
      held.add(new byte[BLOCK]);
    }
  }

  @Test
  void workThatDoesNotFitBesideWhatIsHeldIsRefusedAndRunsOnceThereIsRoom() throws Exception {
    try (Flow flow = Flow.create()) {
      Step job = largeJob(flow);
      fillTheHeap();
      assertThat(flow.manager().executeAllAndWaitUntilDone()).isFalse();
      held.clear();
      assertThat(job.message()).contains("is free beside what is already in use", "-Xmx");
      flow.run();
    } finally {
      held.clear();
    }
  }

  @Test
  void whatKnimeOnlyCachesMakesWay() throws Exception {
    try (Flow flow = Flow.create()) {
      largeJob(flow);
      fillTheHeap();
      MemoryAlertSystem.getInstance()
          .addListener(
              new MemoryAlertListener() {
                @Override
                protected boolean memoryAlert(MemoryAlert alert) {
                  held.clear();
                  return true;
                }
              });
      flow.run();
    } finally {
      held.clear();
    }
  }
}
