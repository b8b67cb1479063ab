package org.gibbsblocks.test.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real networks, against blockmodels 1.1.5 and against sums done here pair by pair. */
class ReferenceNetworksTest {
  @TempDir Path folder;

  private static Path file(String network, String part) {
    return Available.reference("sbm/" + network + "." + part + ".csv");
  }

  private Command fit(String network, String... settings) {
    Stream<String> inputs =
        Stream.of(
            "sbm-vem", "--edges=" + file(network, "edges"), "--nodes=" + file(network, "nodes"));
    return Command.ok(
        folder.resolve("fit"), Stream.concat(inputs, Stream.of(settings)).toArray(String[]::new));
  }

  /** The two large networks, which blockmodels did not finish, are fitted with the first seed. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void iclIsAtLeastThatOfBlockmodels(int seed) {
    List<Double> gains = new ArrayList<>();
    for (Map<String, String> row : Command.read(Available.reference("sbm/blockmodels.csv"))) {
      if (seed == 1 || Boolean.parseBoolean(row.get("finished"))) {
        Command fit =
            fit(
                row.get("network"),
                "--network=" + row.get("kind"),
                "--law=" + row.get("law"),
                "--criterion=icl",
                "--degree-corrected=false",
                "--seed=" + seed);
        double gain = fit.figure("ICL") - Double.parseDouble(row.get("icl"));
        assertThat(gain).as(row.toString()).isGreaterThan(-0.001);
        double[] trace = fit.numbers("trace", "ELBO");
        for (int at = 1; at < trace.length; at++) {
          assertThat(trace[at])
              .isGreaterThanOrEqualTo(trace[at - 1] - 1e-11 * Math.abs(trace[at - 1]));
        }
        gains.add(gain);
      }
    }
    assertThat(gains).filteredOn(gain -> gain >= 0.1).hasSizeGreaterThan(gains.size() / 2);
  }

  @Test
  void degreeCorrectionFindsTheParties() {
    List<Map<String, String>> nodes =
        fit("polblogs_lcc", "--degree-corrected=true", "--blocks=2").rows("nodes");
    double both = pairsAlike(nodes, row -> row.get("label") + "/" + row.get("Block"));
    double parties = pairsAlike(nodes, row -> row.get("label"));
    double blocks = pairsAlike(nodes, row -> row.get("Block"));
    double chance = parties * blocks / pairsAlike(nodes, row -> "");
    assertThat((both - chance) / ((parties + blocks) / 2 - chance)).isGreaterThanOrEqualTo(0.78);
  }

  /** Importance sampling over the propensities and rates gives -201.0 for this partition. */
  @Test
  void theKarateClubIsTwoFactions() {
    Command fit = fit("karate");
    assertThat(fit.figure("Blocks")).isEqualTo(2);
    assertThat(fit.figure("Log evidence"))
        .isEqualTo(fit("karate", "--degree-corrected=true").figure("Log evidence"))
        .isCloseTo(-201, within(2.5));
  }

  private static double pairsAlike(
      List<Map<String, String>> rows, Function<Map<String, String>, String> label) {
    return rows.stream()
        .collect(Collectors.groupingBy(label, Collectors.counting()))
        .values()
        .stream()
        .mapToDouble(count -> count * (count - 1) / 2.0)
        .sum();
  }

  @Test
  void frenchBlogsElboIsTheDenseSum() {
    Command fit = fit("frenchblog", "--degree-corrected=false");
    int blocks = (int) fit.figure("Blocks") + 1;
    double[] proportions = new double[blocks];
    double[][] connectivity = new double[blocks][blocks];
    for (Map<String, String> row : fit.rows("blocks")) {
      int source = Integer.parseInt(row.get("Source block"));
      proportions[source] = Double.parseDouble(row.get("Source proportion"));
      connectivity[source][Integer.parseInt(row.get("Target block"))] =
          Double.parseDouble(row.get("Connectivity"));
    }
    Map<String, double[]> tau = new HashMap<>();
    double elbo = 0;
    for (Map<String, String> row : fit.rows("memberships")) {
      int block = Integer.parseInt(row.get("Block"));
      double share = Double.parseDouble(row.get("Probability"));
      tau.computeIfAbsent(row.get("Node"), node -> new double[blocks])[block] = share;
      elbo += share * Math.log(proportions[block] / share);
    }
    Set<String> edges = edges("frenchblog");
    for (String pair : pairs("frenchblog")) {
      double[] one = tau.get(pair.substring(0, pair.indexOf(',')));
      double[] other = tau.get(pair.substring(pair.indexOf(',') + 1));
      for (int cell = 0; cell < blocks * blocks; cell++) {
        double share = one[cell / blocks] * other[cell % blocks];
        double p = connectivity[cell / blocks][cell % blocks];
        elbo += share > 0 ? share * Math.log(edges.contains(pair) ? p : 1 - p) : 0;
      }
    }
    assertThat(fit.figure("ELBO")).isCloseTo(elbo, within(1e-5));
  }

  @Test
  void hiddenFootballPairsArePredicted() throws IOException {
    Random random = new Random(1);
    List<String> hidden =
        pairs("football").stream().filter(pair -> random.nextInt(5) == 0).toList();
    Path table =
        Files.write(
            folder.resolve("hidden.csv"),
            Stream.concat(Stream.of("Source,Target"), hidden.stream()).toList());
    Command fit = fit("football", "--unobserved=" + table);
    double[] predicted =
        Command.ok(
                folder.resolve("predicted"),
                "sbm-predictor",
                "--memberships=" + fit.file("memberships"),
                "--blocks=" + fit.file("blocks"),
                "--pairs=" + table)
            .numbers("pairs", "Edge probability");
    double density = fit.figure("Edges") / (pairs("football").size() - hidden.size());
    Set<String> edges = edges("football");
    double loss = 0;
    double plainLoss = 0;
    for (int pair = 0; pair < predicted.length; pair++) {
      boolean edge = edges.contains(hidden.get(pair));
      loss -= Math.log(edge ? predicted[pair] : 1 - predicted[pair]);
      plainLoss -= Math.log(edge ? density : 1 - density);
    }
    assertThat(loss).isLessThan(0.9 * plainLoss);
  }

  /** The pairs of a network whose nodes are numbered from 1, the smaller number first. */
  private static List<String> pairs(String network) {
    int nodes = Command.read(file(network, "nodes")).size();
    List<String> pairs = new ArrayList<>();
    for (int a = 1; a <= nodes; a++) {
      for (int b = a + 1; b <= nodes; b++) {
        pairs.add(a + "," + b);
      }
    }
    return pairs;
  }

  private static Set<String> edges(String network) {
    return Command.read(file(network, "edges")).stream()
        .flatMap(
            row ->
                Stream.of(
                    row.get("source") + "," + row.get("target"),
                    row.get("target") + "," + row.get("source")))
        .collect(Collectors.toSet());
  }
}
