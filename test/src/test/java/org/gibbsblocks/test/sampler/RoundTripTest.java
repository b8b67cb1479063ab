package org.gibbsblocks.test.sampler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A fitted model goes into the sampler unchanged, and the samples go back unchanged. Each refitted
 * parameter is held to five standard errors: one false alarm in 5,000 seeds over all of them.
 */
class RoundTripTest {
  private static final Path DATA = Available.ROOT.resolve("examples/data");

  @TempDir Path folder;

  private Command run(String name, String node, String options, String... more) {
    Stream<String> words = Arrays.stream(options.split(" ")).filter(word -> !word.isEmpty());
    return Command.ok(
        folder.resolve(name),
        Stream.of(Stream.of(node), words, Stream.of(more)).flatMap(s -> s).toArray(String[]::new));
  }

  private Command fit(String name, Path data, String options, String... more) {
    String[] all =
        Stream.concat(Stream.of("--data=" + data), Stream.of(more)).toArray(String[]::new);
    return run(name, "ising-likelihood", options + " --marginals=false", all);
  }

  private static void assertRecovers(Command refit, Command fit) {
    Map<List<String>, Double> truth = byTerm(fit, "Estimate");
    Map<List<String>, Double> errors = byTerm(refit, "Std. error");
    Map<List<String>, Double> estimates = byTerm(refit, "Estimate");
    assertThat(estimates).containsOnlyKeys(truth.keySet());
    errors.forEach(
        (term, error) ->
            assertThat(estimates.get(term)).isCloseTo(truth.get(term), within(5 * error)));
  }

  /** Sorting a term's names makes the two ways to write an edge one. */
  private static Map<List<String>, Double> byTerm(Command fit, String column) {
    return fit.rows("model").stream()
        .collect(
            Collectors.toMap(
                row ->
                    Stream.of("Term", "Source", "Target", "State").map(row::get).sorted().toList(),
                row -> Double.valueOf(row.get(column))));
  }

  /** The two nodes mean the same model if log P(x) = -energy - Log Z, up to a constant. */
  private void assertSameModel(Command fit, Command drawn) {
    double[] logP =
        fit("scores", drawn.file("samples"), "", "--model=" + fit.file("model"))
            .numbers("samples", "Log probability");
    double[] energy = drawn.numbers("statistics", "Energy");
    assertThat(logP).hasSameSizeAs(energy);
    for (int k = 0; k < logP.length; k++) {
      assertThat(logP[k] + energy[k]).isCloseTo(logP[0] + energy[0], within(1e-7));
    }
    assertThat(Arrays.stream(energy).distinct().count()).isGreaterThan(5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--covariates=Moisture --value-column=Disease",
        "--spins=0/1 --couplings=anisotropic --field-terms=per-row",
        "--neighbours=8 --couplings=anisotropic --estimator=pseudo-likelihood",
        "--boundary=fixed --covariates=Moisture",
        "--spins=potts --covariates=Moisture",
        "--positive-value=no --couplings=none"
      })
  void anOrchardOnItsOwnSites(String options) {
    Path orchard = DATA.resolve("orchard.csv");
    Command fit = fit("fit", orchard, options);
    Command drawn =
        run(
            "drawn",
            "ising-sampler",
            "--samples=20",
            "--model=" + fit.file("model"),
            "--sites=" + orchard);

    assertSameModel(fit, drawn);
    assertRecovers(fit("refit", drawn.file("samples"), options), fit);
  }

  @ParameterizedTest
  @CsvSource({
    "--boundary=torus, --spins=-1/+1, grid",
    "--boundary=cylinder --neighbours=8, --spins=0/1, items",
    "--spins=potts, --states=3, sites",
    "--spins=potts, --states=3, grid"
  })
  void aLatticeFromItsModelAlone(String options, String more, String layout) {
    Command data =
        run(
            "data",
            "ising-sampler",
            options + " --rows=4 --columns=9 --field=-0.2 --coupling=0.2 --samples=20",
            more);
    Command fit = fit("fit", data.file("samples"), options, more);
    Command drawn =
        run(
            "drawn",
            "ising-sampler",
            "--samples=100 --seed=2 --layout=" + layout,
            "--model=" + fit.file("model"));

    assertSameModel(fit, drawn);
    if (!layout.equals("items")) {
      assertRecovers(fit("refit", drawn.file("samples"), options, more), fit);
    }
  }

  @ParameterizedTest
  @CsvSource({"items, ''", "sites, --couplings=per-edge --field-terms=per-node"})
  void aQuestionnaire(String layout, String options) {
    Command fit = fit("fit", DATA.resolve("symptoms.csv"), "--layout=items");
    Command drawn =
        run(
            "drawn",
            "ising-sampler",
            "--samples=1500 --layout=" + layout,
            "--model=" + fit.file("model"));

    assertSameModel(fit, drawn);
    assertRecovers(fit("refit", drawn.file("samples"), options), fit);
  }

  @Test
  void aGraphThatOnlyTheModelHolds() {
    String graph = "--graph=" + DATA.resolve("karate.csv");
    Command data = run("data", "ising-sampler", "--field=0.1 --coupling=0.15 --samples=10", graph);
    Command fit = fit("fit", data.file("samples"), "", graph);
    Command drawn =
        run("drawn", "ising-sampler", "--samples=200 --seed=2", "--model=" + fit.file("model"));

    assertSameModel(fit, drawn);
    assertRecovers(fit("refit", drawn.file("samples"), "", graph), fit);
  }

  @Test
  void theEndiveField() {
    Command fit = fit("fit", Available.reference("ising/endive.csv"), "");
    Command drawn = run("drawn", "ising-sampler", "--samples=5", "--model=" + fit.file("model"));

    assertThat(drawn.rows("summary").get(0)).containsEntry("Exact", "true");
    assertRecovers(fit("refit", drawn.file("samples"), ""), fit);
  }
}
