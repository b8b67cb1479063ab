package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.grid;
import static org.gibbsblocks.tables.ising.likelihood.Tables.node;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;

/** Whatever is done to tables and settings, the node gives sound figures or a message. */
class DamagedInputTest {
  private static final List<String> JUNK =
      List.of(
          "",
          " ",
          "NA",
          "NaN",
          "0",
          "1",
          "2",
          "-1",
          "0.5",
          "yes",
          "2e9",
          "1e308",
          "-1e40",
          "1e-320",
          "Infinity",
          "r1c1",
          "q1",
          "Row",
          "Value",
          "Sample",
          "Model",
          "8",
          "torus",
          "potts",
          "field",
          "coupling",
          "</script>",
          "a|b",
          "значение");

  private static final List<String> SETTINGS =
      List.of(
          "layout=sites",
          "layout=grid",
          "layout=items",
          "spins=0/1",
          "spins=potts",
          "states=3",
          "neighbours=8",
          "boundary=torus",
          "boundary=fixed",
          "couplings=none",
          "couplings=per-edge",
          "couplings=anisotropic",
          "field-terms=none",
          "field-terms=per-row",
          "field-terms=per-node",
          "estimator=coding",
          "estimator=pseudo-likelihood",
          "coding-set=3",
          "penalty=ridge",
          "penalty=lasso",
          "penalty-weight=2",
          "covariates=water",
          "missing-covariates=drop-site",
          "missing-covariates=neighbour-mean",
          "positive-value=0",
          "marginals=false",
          "rows=3 columns=4",
          "group-columns=Row on-failure=missing",
          "sample-column=water",
          "node-column=water",
          "item-columns=q1");

  private static final List<String> MAP_DATA =
      withColumn("water", row -> row * 7 % 5, sites(MAP.subList(0, 4)));
  private static final List<String> SURVEY = withColumn("Sample", row -> row, survey(40, 3, 2, 1));
  private static final List<String> GRAPH = List.of("Source,Target", "q1,q2", "q2,q3");

  private static final List<Case> CASES =
      List.of(
          new Case(MAP_DATA, "covariates=water"),
          new Case(grid(MAP), "layout=grid"),
          new Case(SURVEY, "layout=items"));

  private static final List<List<String>> MODELS =
      CASES.stream().map(one -> set(on(one.data), one.settings).run().lines("model")).toList();

  private record Case(List<String> data, String settings) {}

  @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
  @Property(tries = 600, seed = "4")
  void theOutcomeIsAResultOrAMessage(@ForAll long seed) {
    Statistics.collect(runs(seed));
    Statistics.coverage(
        outcomes -> {
          outcomes.check(true).percentage(share -> share > 20);
          outcomes.check(false).percentage(share -> share > 20);
        });
  }

  private static boolean runs(long seed) {
    Random random = new Random(seed);
    int index = random.nextInt(CASES.size());
    int ports = random.nextInt(4);
    try {
      Trial trial = set(node(), CASES.get(index).settings);
      if (ports != 0) {
        trial.table(DataSettings.DATA, damaged(CASES.get(index).data, random));
      }
      if (ports < 2) {
        trial.table(
            DataSettings.MODEL, damaged(MODELS.get(random.nextInt(5) == 0 ? 0 : index), random));
      }
      if (random.nextInt(index == 2 ? 2 : 12) == 0) {
        trial.table(IsingSettings.GRAPH, damaged(GRAPH, random));
      }
      for (int k = random.nextInt(4); k > 0; k--) {
        set(trial, SETTINGS.get(random.nextInt(SETTINGS.size())));
      }
      assertSound(trial.run());
      return true;
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).doesNotContain("null", "Exception").endsWith(".");
      return false;
    }
  }

  private static void assertSound(Trial.Ran ran) {
    for (String column : List.of("Probability", "Conditional probability")) {
      present(ran, "sites", column).forEach(p -> assertThat(p).isBetween(0.0, 1 + 1e-9));
    }
    present(ran, "samples", "Log probability")
        .forEach(p -> assertThat(p).isFinite().isLessThan(1e-9));
    present(ran, "model", "Estimate").forEach(value -> assertThat(value).isFinite());
    present(ran, "model", "Std. error")
        .forEach(value -> assertThat(value).isFinite().isNotNegative());
  }

  private static DoubleStream present(Trial.Ran ran, String port, String column) {
    return ran.cells(port, column).stream()
        .filter(cell -> !cell.isMissing())
        .mapToDouble(Cell::number);
  }

  private static MemoryTable damaged(List<String> clean, Random random) {
    List<String> lines = new ArrayList<>(clean);
    for (int harm = random.nextInt(3); harm > 0 && lines.size() > 1; harm--) {
      int row = 1 + random.nextInt(lines.size() - 1);
      switch (random.nextInt(8)) {
        case 0 -> lines.remove(row);
        case 1 -> lines.add(lines.get(row));
        case 2 -> lines.subList(row, lines.size()).clear();
        default -> {
          int at = random.nextInt(6) == 0 ? 0 : row;
          String[] cells = lines.get(at).split(",", -1);
          cells[random.nextInt(cells.length)] = JUNK.get(random.nextInt(JUNK.size()));
          lines.set(at, String.join(",", cells));
        }
      }
    }
    return parse(lines);
  }
}
