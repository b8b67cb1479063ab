package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.node.workflow.NodeProgressEvent;
import org.knime.core.util.ThreadPool;

class RunningTest {
  private static final ThreadPool POOL = KNIMEConstants.GLOBAL_THREAD_POOL;

  private final int usualLimit = POOL.getMaxThreads();

  @AfterEach
  void restoreTheLimit() {
    POOL.setMaxThreads(usualLimit);
  }

  /** Each would work for far longer than the test waits. */
  private static Step longJob(Flow flow, String id) throws Exception {
    Step job = flow.add(id);
    return switch (id) {
      case "chain-sampler" ->
          job.set("length", "1000")
              .set("samples", "100000")
              .in("potentials", Base.paperChain(flow).out());
      case "ising-likelihood" -> {
        Step sites =
            flow.add("ising-sampler")
                .set("rows", "22")
                .set("columns", "1500")
                .set("method", "gibbs");
        yield job.set("estimator", "exact").in("data", sites.out("samples"));
      }
      case "ising-sampler" ->
          job.set("rows", "200")
              .set("columns", "200")
              .set("samples", "2000")
              .set("method", "gibbs");
      case "sbm-vem" -> {
        Step network = flow.add("sbm-sampler").set("size", "20000");
        yield job.set("blocks", "30").set("restarts", "100").in("edges", network.out("edges"));
      }
      default -> job.set("size", "100000").set("samples", "1000");
    };
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"chain-sampler", "ising-likelihood", "ising-sampler", "sbm-vem", "sbm-sampler"})
  void showsProgressAndStopsWhenCancelledWithNoThreadLeft(String id) throws Exception {
    try (Flow flow = Flow.create()) {
      Step job = longJob(flow, id);
      start(flow, job);
      long cancelled = System.nanoTime();
      // The promise is a second. The wait is longer, since a busy machine may stall for one.
      stop(flow);
      System.out.printf(
          "> %s stopped %d ms after Cancel%n", id, (System.nanoTime() - cancelled) / 1_000_000);
      assertThat(job.message()).containsIgnoringCase("cancel");
      assertThat(job.node().getNodeContainerState().isConfigured()).isTrue();
      assertThat(threads("gibbsblocks-worker")).isEmpty();
      await(() -> POOL.getRunningThreads() == 0 && threads("gibbsblocks").isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void usesTheThreadsThatKnimeAllowsAndNoMore(int limit) throws Exception {
    assumeTrue(Runtime.getRuntime().availableProcessors() >= limit, "one core");
    POOL.setMaxThreads(limit);
    try (Flow flow = Flow.create()) {
      start(flow, longJob(flow, "ising-likelihood"));
      await(() -> helpers() >= limit - 1 && POOL.getRunningThreads() == limit);
      assertThat(threads("gibbsblocks-worker")).hasSize(limit - 1);
      stop(flow);
    }
  }

  @Test
  void aLongFitLetsAnotherWorkflowRunInAFullPool() throws Exception {
    assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "one core");
    POOL.setMaxThreads(2);
    try (Flow flow = Flow.create();
        Flow other = Flow.create()) {
      Step fit = longJob(flow, "ising-likelihood");
      start(flow, fit);
      await(() -> POOL.getRunningThreads() == 2);
      // A CSV Reader also leaves its place on the way, and needs one again.
      other.add("sbm-vem").set("blocks", "2").in("edges", Base.reader(other, "karate.csv").out());
      other.run();
      assertThat(fit.node().getNodeContainerState().isExecutionInProgress()).isTrue();
      stop(flow);
    }
  }

  @Test
  void aFitThatStartsInAFullPoolGainsAThreadAndGivesItUpAgain() throws Exception {
    assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "one core");
    POOL.setMaxThreads(2);
    Semaphore done = new Semaphore(0);
    Runnable otherNode = done::acquireUninterruptibly;
    try (Flow flow = Flow.create()) {
      POOL.submit(otherNode);
      start(flow, longJob(flow, "ising-likelihood"));
      await(() -> !threads("gibbsblocks-worker").isEmpty());
      assertThat(helpers()).isZero();
      done.release();
      await(() -> helpers() == 1);
      POOL.submit(otherNode);
      Thread.sleep(1000);
      await(() -> helpers() == 0);
      stop(flow);
    } finally {
      done.release(2);
    }
  }

  @Test
  void nodesRunningAtOnceGiveWhatEachGivesAloneAndOneCanBeCancelled() throws Exception {
    try (Flow flow = Flow.create();
        Flow other = Flow.create()) {
      for (String seed : List.of("1", "2")) {
        Step drawn =
            flow.add("ising-sampler")
                .set("rows", "14")
                .set("columns", "100")
                .set("samples", "5")
                .set("seed", seed);
        flow.add("ising-likelihood").in("data", drawn.out("samples"));
      }
      for (Step step : flow.ours()) {
        flow.runUpTo(step);
      }
      List<Sheet> alone = flow.ours().stream().map(step -> step.out().sheet()).toList();
      assertThat(alone).doesNotHaveDuplicates();

      flow.manager().resetAndConfigureAll();
      start(other, longJob(other, "ising-sampler"));
      flow.manager().executeAll();
      stop(other);
      flow.run();
      assertThat(flow.ours().stream().map(step -> step.out().sheet())).isEqualTo(alone);
    }
  }

  /** Returns once the job has shown a message of its own, and then worked a little. */
  private static void start(Flow flow, Step job) throws InterruptedException {
    Set<String> messages = ConcurrentHashMap.newKeySet();
    job.node()
        .addProgressListener(
            (NodeProgressEvent event) ->
                messages.add(String.valueOf(event.getNodeProgress().getMessage())));
    flow.manager().executeAll();
    await(
        () -> {
          assertThat(job.node().getNodeContainerState().isExecutionInProgress())
              .as(job.message())
              .isTrue();
          return messages.stream()
              .anyMatch(text -> !text.matches("null|Performing node.*|Reading.*"));
        });
    Thread.sleep(500);
    assertThat(job.node().getNodeContainerState().isExecutionInProgress())
        .as(job.message())
        .isTrue();
  }

  private static void stop(Flow flow) throws InterruptedException {
    flow.manager().getParent().cancelExecution(flow.manager());
    assertThat(flow.manager().waitWhileInExecution(5, TimeUnit.SECONDS)).isTrue();
  }

  /** The stacks of the threads whose names start so. */
  private static List<String> threads(String prefix) {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(thread -> thread.getKey().getName().startsWith(prefix))
        .map(thread -> Arrays.toString(thread.getValue()))
        .toList();
  }

  /** How many of the added threads are inside a task. */
  private static long helpers() {
    return threads("gibbsblocks-worker").stream()
        .filter(stack -> stack.contains("Loop.work"))
        .count();
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(20);
    }
  }
}
