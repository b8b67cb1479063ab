package org.gibbsblocks.tables.ising.sampler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplerRefusalsTest {
  private static final List<String> ODD_CELLS =
      List.of(
          "",
          "NA",
          "-1",
          "0",
          "2",
          "2.5",
          "1e300",
          "-1e40",
          "Infinity",
          "x",
          "2e9",
          "yes",
          "r1c1",
          "potts",
          "fixed");

  private static final List<String> ODD_SETTINGS =
      List.of(
          "layout=grid",
          "layout=items",
          "spins=potts",
          "spins=0/1",
          "states=3",
          "boundary=fixed",
          "boundary=torus",
          "boundary-value=1",
          "neighbours=8",
          "fixed-column=seen",
          "fixed-column=water",
          "method=gibbs",
          "method=exact",
          "method=swendsen-wang",
          "method=coupling-from-the-past",
          "method=parallel-tempering",
          "thinning=3",
          "samples=3",
          "rows=2",
          "columns=1",
          "first-sample=1e9",
          "missing-covariates=drop-site",
          "missing-covariates=neighbour-mean",
          "node-column=Row",
          "sample-column=seen",
          "group-columns=seen",
          "write-samples=false",
          "coupling=1e6",
          "field=-1e6");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "rows=3 | The setting columns",
        "rows=2e9 columns=2e9 | 2,000,000,000 x 2,000,000,000",
        "rows=1000 columns=1000 samples=1e6 | 1,000,000,000,000 values",
        "rows=300 columns=300 samples=1e9 write-samples=false | hours",
        "rows=300 columns=300 method=gibbs burn-in=1e9 | hours",
        "rows=40 columns=40 coupling=0.3 field=0.1 method=exact | too wide",
        "rows=400 columns=400 layout=items | 160,000 columns",
        "rows=3 columns=3 spins=potts | how many states",
        "rows=3 columns=3 spins=potts states=1e6 | from 2 to 100",
        "rows=3 columns=3 boundary=fixed | boundary-value",
        "rows=3 columns=3 boundary=fixed boundary-value=2 | must be one of",
        "rows=3 columns=3 boundary=torus coupling=-1 method=coupling-from-the-past | frustrated",
        "rows=3 columns=3 coupling=NaN | must be a number"
      })
  void saysWhatIsWrongWithTheSettings(String settings, String message) {
    assertThatThrownBy(() -> Trials.with(settings.split(" ", -1)).run())
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @Test
  void aHeldValueThatIsNoStateIsNamedWithItsRow() {
    Trial trial =
        Trials.with("fixed-column=seen")
            .table(SamplerPorts.MODEL, "Term,Estimate,State labels", "field,1,sick|well")
            .table(SamplerPorts.SITES, "Node,seen", "a,sick", "b,dead");

    assertThatThrownBy(trial::run).hasMessageContainingAll("row 2", "\"seen\"", "\"dead\"");
  }

  @Test
  void aGridNeedsAWholeLattice() {
    Trial trial = Trials.with("layout=grid");

    assertThatThrownBy(trial.table(SamplerPorts.SITES, "Row,Column", "1,1", "2,2")::run)
        .hasMessageContaining("holes");
    assertThatThrownBy(trial.table(SamplerPorts.SITES, "Node", "a", "b")::run)
        .hasMessageContaining("no Row and Column");
  }

  @Test
  void tuningCanBeCancelled() {
    AtomicInteger looks = new AtomicInteger();
    Monitor cancelsSoon =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return looks.incrementAndGet() > 200;
          }

          @Override
          public void progress(double fraction, String message) {}
        };

    assertThatThrownBy(
            () ->
                Trials.lattice(64, 64, "coupling=0.7", "method=gibbs").threads(2).run(cancelsSoon))
        .isInstanceOf(CancellationException.class);
  }

  @Property(seed = "1", tries = 500)
  void damagedInputGivesSamplesOrAMessage(@ForAll long seed) {
    Random random = new Random(seed);
    // A named burn-in, since a chain is given a minute to leave a mode that damage has made deep.
    Trial trial =
        Trials.with(
            "burn-in=20",
            pick(ODD_SETTINGS, random),
            pick(ODD_SETTINGS, random),
            pick(ODD_SETTINGS, random));
    if (random.nextBoolean()) {
      trial.table(
          SamplerPorts.MODEL,
          damaged(
              random,
              "Term,Source,Estimate,Spins,Boundary",
              "field,,0.2,,",
              "coupling,,0.3,,",
              "covariate,water,-1,,"));
    }
    if (random.nextInt(6) == 0) {
      trial.table(IsingSettings.GRAPH, damaged(random, "Source,Target", "1,2", "2,3"));
    }
    if (random.nextInt(6) > 0) {
      trial.table(
          SamplerPorts.SITES,
          damaged(random, "Row,Column,water,seen", "1,1,0.5,1", "1,2,0,", "2,1,1,-1", "2,2,3,"));
    }

    try {
      Trial.Ran ran = trial.run();
      assertThat(ran.numbers("statistics", "Energy")).isNotEmpty();
      for (String port : ran.tables().keySet()) {
        assertThat(ran.lines(port)).noneMatch(line -> line.contains("NaN"));
      }
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).hasSizeGreaterThan(30).doesNotContain("null", "Exception");
    }
  }

  private static String[] damaged(Random random, String header, String... rows) {
    List<String> lines = new ArrayList<>(List.of(header));
    for (String row : rows) {
      String[] cells = row.split(",", -1);
      if (random.nextInt(6) == 0) {
        cells[random.nextInt(cells.length)] = pick(ODD_CELLS, random);
      }
      if (random.nextInt(10) > 0) {
        lines.add(String.join(",", cells));
      }
    }
    return lines.toArray(String[]::new);
  }

  private static String pick(List<String> texts, Random random) {
    return texts.get(random.nextInt(texts.size()));
  }
}
