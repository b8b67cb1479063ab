package org.gibbsblocks.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RunTest {
  private static final double HEAP = (double) Runtime.getRuntime().maxMemory();

  @Test
  void nestedLoopsDoEachTaskOnceAndLeaveNoThread() {
    AtomicIntegerArray calls = new AtomicIntegerArray(50 * 40);
    Set<Thread> threads = Collections.synchronizedSet(new HashSet<>());
    Run.with(
        3,
        Monitor.SILENT,
        run -> {
          run.parallel(
              50,
              outer ->
                  run.parallel(
                      40,
                      inner -> {
                        calls.incrementAndGet(outer * 40 + inner);
                        threads.add(Thread.currentThread());
                      }));
          return run;
        });
    assertThat(IntStream.range(0, calls.length()).map(calls::get)).containsOnly(1);
    assertThat(threads)
        .hasSizeLessThanOrEqualTo(3)
        .allMatch(thread -> thread.equals(Thread.currentThread()) || !thread.isAlive());
  }

  @Test
  void theLowestTasksFailureIsTheOneReported() {
    assertThatThrownBy(
            () ->
                Run.with(
                    4,
                    Monitor.SILENT,
                    run -> {
                      run.parallel(
                          1000,
                          task -> {
                            if (task >= 7) {
                              throw new Refusal("task " + task);
                            }
                          });
                      return run;
                    }))
        .hasMessage("task 7");
  }

  @Test
  void cancellingStopsALoop() {
    AtomicInteger done = new AtomicInteger();
    Monitor monitor =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return done.get() >= 10;
          }

          @Override
          public void progress(double fraction, String message) {}
        };
    assertThatThrownBy(
            () ->
                Run.with(
                    2,
                    monitor,
                    run -> {
                      run.parallel(1000, task -> done.incrementAndGet());
                      return run;
                    }))
        .isInstanceOf(CancellationException.class);
    assertThat(done.get()).isLessThan(13);
  }

  @Test
  void claimsAddUpAndAreRefusedPastTheBudget() {
    Run run = Run.serial();
    Memory.Claim first = run.claim(HEAP / 2, "This", "");
    assertThatThrownBy(() -> run.claim(HEAP / 2, "That", "Do less."))
        .isInstanceOf(Refusal.class)
        .hasMessageMatching("That needs .* of memory.*Do less.");
    first.close();
    assertThat(run.withClaim(HEAP / 2, "That", "", () -> "done")).isEqualTo("done");
  }

  @Test
  void aSecondLargeRunWaitsUntilTheFirstEnds() {
    CompletableFuture<String> waiting = new CompletableFuture<>();
    Monitor monitor =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return false;
          }

          @Override
          public void progress(double fraction, String message) {
            waiting.complete(message);
          }
        };
    CompletableFuture<String> second =
        Run.with(
            1,
            Monitor.SILENT,
            first -> {
              first.claim(HEAP / 2, "The first", "");
              CompletableFuture<String> started =
                  CompletableFuture.supplyAsync(
                      () ->
                          Run.with(
                              1,
                              monitor,
                              run -> run.withClaim(HEAP / 2, "The second", "", () -> "ran")));
              assertThat(waiting.applyToEither(started, message -> message).join())
                  .startsWith("Waiting");
              return started;
            });
    assertThat(second.join()).isEqualTo("ran");
  }

  @Test
  void largeJobsWithinALargeRunDoNotWaitForIt() {
    AtomicInteger done = new AtomicInteger();
    Run.with(
        2,
        Monitor.SILENT,
        run -> {
          run.claim(HEAP / 4, "The tables", "");
          run.parallel(
              4,
              task ->
                  run.job(job -> job.withClaim(HEAP / 3, "A group", "", done::incrementAndGet)));
          return run;
        });
    assertThat(done).hasValue(4);
  }

  /** A host that others use too. */
  private static final class SharedHost implements Monitor {
    private volatile int threads = 1;
    private volatile double heap = Double.POSITIVE_INFINITY;

    @Override
    public boolean isCancelled() {
      return false;
    }

    @Override
    public void progress(double fraction, String message) {}

    @Override
    public int threadsAllowed() {
      return threads;
    }

    @Override
    public double spareHeap(double wanted) {
      return heap;
    }
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aLoopGainsAndLosesThreadsAsTheHostAllows() {
    SharedHost host = new SharedHost();
    Thread[] doneBy = new Thread[100];
    CountDownLatch threeAtOnce = new CountDownLatch(3);
    Run.with(
        4,
        host,
        run -> {
          run.parallel(
              doneBy.length,
              task -> {
                doneBy[task] = Thread.currentThread();
                LockSupport.parkNanos(1_000_000);
                if (task == 49) {
                  host.threads = 3;
                } else if (task >= 50 && task < 53) {
                  threeAtOnce.countDown();
                  while (threeAtOnce.getCount() > 0) {
                    LockSupport.parkNanos(1_000_000);
                  }
                  host.threads = 1;
                }
              });
          return run;
        });
    assertThat(Arrays.copyOfRange(doneBy, 0, 50)).containsOnly(Thread.currentThread());
    assertThat(Arrays.copyOfRange(doneBy, 50, 53)).doesNotHaveDuplicates();
    assertThat(Arrays.copyOfRange(doneBy, 53, 100)).containsOnly(Thread.currentThread());
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aClaimThatTheHostCannotSpareIsRefusedAndKeepsNobodyWaiting() {
    SharedHost host = new SharedHost();
    host.heap = HEAP / 4;
    String other =
        Run.with(
            1,
            host,
            run -> {
              assertThatThrownBy(() -> run.claim(HEAP / 2, "That", "Do less."))
                  .isInstanceOf(Refusal.class)
                  .hasMessageContainingAll(Memory.describe(HEAP / 4) + " is free", "Do less.");
              return Run.with(1, host, next -> next.withClaim(HEAP / 5, "This", "", () -> "ran"));
            });
    assertThat(other).isEqualTo("ran");
  }
}
