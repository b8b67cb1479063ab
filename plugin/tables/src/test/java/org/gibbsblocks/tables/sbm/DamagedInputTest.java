package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.sbm.diagnostics.SbmDiagnosticsNode;
import org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode;
import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;
import org.gibbsblocks.tables.sbm.vem.SbmVemNode;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.Setting;

/** Damaged tables and settings give finite results or a message, and nothing else. */
class DamagedInputTest {
  private static final List<String> JUNK =
      List.of(
          "",
          "NA",
          "0",
          "1",
          "2",
          "3",
          "7",
          "-1",
          "0.5",
          "1e-300",
          "1e15",
          "1e90",
          "1e300",
          "Infinity",
          "x",
          "true",
          "source",
          "target",
          "Block",
          "Weight",
          "poisson",
          "gaussian",
          "directed",
          "bipartite");
  private static final List<String> KINDS = List.of("undirected", "directed", "bipartite");

  @Property(tries = 400, seed = "1")
  void vem(@ForAll long seed) {
    Random random = new Random(seed);
    Trial.Ran sample = sample(random);
    List<String> edges = sample.lines("edges");
    Map<InPort, List<String>> tables =
        Map.of(
            VemPorts.EDGES, edges,
            VemPorts.NODES, sample.lines("nodes"),
            VemPorts.UNOBSERVED, edges.subList(0, Math.min(3, edges.size())),
            VemPorts.START, fit(sample, random).lines("blocks"));
    attempt(new SbmVemNode(), tables, random);
  }

  @Property(tries = 300, seed = "2")
  void sampler(@ForAll long seed) {
    Random random = new Random(seed);
    Trial.Ran sample = sample(random);
    Trial.Ran fit = fit(sample, random);
    attempt(
        new SbmSamplerNode(),
        Map.of(
            SbmSamplerNode.PAIRS,
            sample.lines("edges"),
            SbmSamplerNode.BLOCKS,
            fit.lines("blocks"),
            SbmSamplerNode.MEMBERSHIPS,
            fit.lines("memberships")),
        random);
  }

  @Property(tries = 300, seed = "3")
  void predictor(@ForAll long seed) {
    Random random = new Random(seed);
    Trial.Ran sample = sample(random);
    Trial.Ran fit = fit(sample, random);
    attempt(
        new SbmPredictorNode(),
        Map.of(
            SbmPredictorNode.BLOCKS, fit.lines("blocks"),
            SbmPredictorNode.MEMBERSHIPS, fit.lines("memberships"),
            SbmPredictorNode.PAIRS, sample.lines("edges"),
            SbmPredictorNode.EDGES, sample.lines("edges"),
            SbmPredictorNode.UNOBSERVED, sample.lines("edges").stream().limit(3).toList()),
        random);
  }

  @Property(tries = 100, seed = "4")
  void diagnostics(@ForAll long seed) {
    Random random = new Random(seed);
    Trial.Ran sample = sample(random);
    Trial.Ran fit = fit(sample, random);
    attempt(
        new SbmDiagnosticsNode(),
        Map.of(
            SbmDiagnosticsNode.BLOCKS, fit.lines("blocks"),
            SbmDiagnosticsNode.MEMBERSHIPS, fit.lines("memberships"),
            SbmDiagnosticsNode.EDGES, sample.lines("edges"),
            SbmDiagnosticsNode.UNOBSERVED, sample.lines("edges").stream().limit(3).toList()),
        random);
  }

  private static Trial.Ran sample(Random random) {
    return Fixtures.sampler()
        .set("size", "" + (6 + random.nextInt(5)))
        .set("block-count", "2")
        .set("mean-degree", "2")
        .set("network", pick(KINDS, random))
        .set("law", Option.idOf(pick(List.of(Law.values()), random)))
        .set("seed", "" + random.nextInt())
        .run();
  }

  private static Trial.Ran fit(Trial.Ran sample, Random random) {
    boolean corrected = sample.texts("summary", "Law").contains("poisson") && random.nextBoolean();
    return Fixtures.vemOn(sample)
        .set("blocks", "2")
        .set("restarts", "1")
        .set("degree-corrected", "" + corrected)
        .run();
  }

  private static void attempt(
      NodeDefinition node, Map<InPort, List<String>> tables, Random random) {
    Trial trial = Trial.of(node);
    for (InPort port : node.info().inPorts()) {
      if (!port.optional() || random.nextBoolean()) {
        trial.table(port, damaged(tables.get(port), random));
      }
    }
    for (int changes = random.nextInt(3); changes > 0; changes--) {
      Setting<?> setting =
          pick(
              node.ownSections().stream().flatMap(section -> section.settings().stream()).toList(),
              random);
      trial.set(
          setting.key(),
          setting instanceof ChoiceSetting<?> choice
              ? Option.idOf(pick(choice.options(), random))
              : pick(JUNK.subList(0, random.nextBoolean() ? 7 : JUNK.size()), random));
    }
    try {
      Trial.Ran ran = trial.run();
      for (String port : ran.tables().keySet()) {
        for (String column :
            List.of("ELBO", "ICL", "Connectivity", "Variance", "Expected weight")) {
          if (ran.table(port).schema().names().contains(column)) {
            assertThat(ran.texts(port, column)).doesNotContain("NaN", "Infinity", "-Infinity");
          }
        }
      }
      if (ran.tables().containsKey("trace")) {
        double[] trace = ran.numbers("trace", "ELBO");
        for (int at = 1; at < trace.length; at++) {
          assertThat(trace[at])
              .isGreaterThanOrEqualTo(trace[at - 1] - 1e-11 * (1 + Math.abs(trace[at - 1])));
        }
      }
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).endsWith(".").doesNotContain("null", "NaN");
    }
  }

  private static String[] damaged(List<String> lines, Random random) {
    List<List<String>> rows = new ArrayList<>();
    lines.forEach(line -> rows.add(new ArrayList<>(Arrays.asList(line.split(",", -1)))));
    for (int harms = random.nextInt(3); harms > 0 && rows.size() > 1; harms--) {
      int row = 1 + random.nextInt(rows.size() - 1);
      int column = random.nextInt(rows.get(0).size());
      String junk = pick(JUNK, random);
      switch (random.nextInt(7)) {
        case 0 -> rows.remove(row);
        case 1 -> rows.add(new ArrayList<>(rows.get(row)));
        case 2 -> rows.forEach(cells -> cells.remove(column));
        case 3 -> rows.subList(1, rows.size()).forEach(cells -> cells.set(column, junk));
        case 4 -> rows.subList(row, rows.size()).clear();
        default -> rows.get(row).set(column, junk);
      }
    }
    return rows.stream().map(cells -> String.join(",", cells)).toArray(String[]::new);
  }

  private static <T> T pick(List<T> values, Random random) {
    return values.get(random.nextInt(values.size()));
  }
}
