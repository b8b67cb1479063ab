package org.gibbsblocks.tables.chain.normaliser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.execution.Destination;
import org.gibbsblocks.tables.execution.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  private static String states(int count) {
    return IntStream.range(0, count)
        .mapToObj(state -> ",,s" + state + ",0")
        .collect(Collectors.joining("\n", Chains.POTENTIALS + "\n", ""));
  }

  private static void assertRefused(Trial trial, String problem) {
    assertThatThrownBy(trial::run).isInstanceOf(Refusal.class).hasMessageContaining(problem);
  }

  @Test
  void whatIsTooLargeIsRefusedBeforeItIsTried() {
    assertRefused(Chains.of(5, states(5000)), "row 4097");
    assertRefused(Chains.of(5, states(4000)).set("cyclic", "true"), "of memory");
    assertRefused(Chains.of(1_000_000_000_000L, states(2000)), "operations");
    assertRefused(
        Chains.of(99, "From,To,Lag,Potential", "a,b,20,1", "b,c,1,1"), "3^21 combinations");
    assertRefused(
        Chains.paper(1_000_000_000_000L).set("method", "recursion"), "Set method to auto");
    assertRefused(Chains.paper(25).set("method", "enumeration"), "2^25 sequences");
    assertRefused(Chains.paper(1_000_000_000_000L).set("positions", "all"), "billion rows");
    assertRefused(Chains.paper(1_000_000_000_000_001L), "setting length");
  }

  @Test
  void byDefaultATableHasAMillionRowsFromBothEnds() {
    Map<String, Integer> rows = new HashMap<>();
    Map<String, String> lastPosition = new HashMap<>();
    Destination counter =
        (port, schema) ->
            cells -> {
              rows.merge(port.name(), 1, Integer::sum);
              lastPosition.put(port.name(), cells[0].text());
            };
    Report report =
        Chains.of(1_000_000_000_000L, states(10))
            .configure()
            .execute(
                Map.of(ChainSettings.POTENTIALS, Trial.parse(states(10))), counter, Run.serial());
    assertThat(rows).containsEntry("marginals", 1_000_000).containsEntry("transitions", 1_000_000);
    assertThat(lastPosition)
        .containsEntry("marginals", "1000000000000")
        .containsEntry("transitions", "1000000000000");
    assertThat(report.warnings())
        .singleElement()
        .asString()
        .contains("first 50,000 and last 50,000");
    assertThat(report.view().html().length()).isLessThan(5_000_000);
  }

  @ParameterizedTest
  @CsvSource({"recursion, 2, 500000000", "matrix-power, 200, 1000000000000", "enumeration, 2, 24"})
  void everyMethodCanBeCancelled(String method, int states, long length) {
    AtomicInteger checks = new AtomicInteger();
    Monitor impatient =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return checks.incrementAndGet() > 1000;
          }

          @Override
          public void progress(double fraction, String message) {}
        };
    Trial trial = Chains.of(length, states(states)).set("method", method);
    assertThatThrownBy(() -> trial.run(impatient)).isInstanceOf(CancellationException.class);
  }
}
