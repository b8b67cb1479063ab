package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.junit.jupiter.api.Test;

/**
 * Text covariates, classes of edges and the best map, against enumeration and through the model
 * table.
 */
class LevelsAndClassesTest {
  private static final List<String> SOILS = List.of("sand", "clay", "loam");
  private static final List<String> ESTIMATORS =
      List.of("exact", "compressed", "pseudo-likelihood", "coding", "monte-carlo draws=200");
  private static final int RING = 8;

  @Test
  void levelsGiveTheFitOfTheirIndicators() {
    List<String> data = map(k -> SOILS.get(k * k / 7 % 3));
    List<String> coded =
        Tables.withColumn("loam", k -> data.get(k).startsWith("loam") ? 1 : 0, data);
    coded = Tables.withColumn("sand", k -> data.get(k).startsWith("sand") ? "yes" : "no", coded);
    for (String estimator : ESTIMATORS) {
      Trial.Ran fit = set(on(data), "covariates=soil estimator=" + estimator).run();
      assertThat(fit.texts("model", "Target")).containsExactly("", "loam", "sand", "");
      Tables.assertSameFit(
          fit, set(on(coded), "covariates=loam+sand estimator=" + estimator).run());
    }
  }

  @Test
  void newDataMayLackALevelButNotBringOne() {
    Trial.Ran fit = set(on(map(k -> SOILS.get(k % 3))), "covariates=soil").run();
    double[] estimates = fit.numbers("model", "Estimate");
    Trial alone = on("Row,Column,soil", "1,1,sand").table(DataSettings.MODEL, fit.table("model"));
    assertThat(alone.run().numbers("sites", "Probability")[0])
        .isCloseTo(1 / (1 + Math.exp(-2 * (estimates[0] + estimates[2]))), within(1e-12));
    List<String> peat = List.of("Row,Column,soil", "1,1,clay", "1,2,peat");
    assertRefused(on(peat).table(DataSettings.MODEL, fit.table("model")), "row 2", "peat", "soil");
    assertRefused(sampler(fit.lines("model"), peat), "row 2", "peat", "soil");
  }

  @Test
  void aStrayWordOrAUnitDoesNotMakeNumbersText() {
    assertRefused(
        set(on(map(k -> k == 9 ? "wet" : k % 3)), "covariates=soil"), "row 9", "not a number");
    assertRefused(set(on(map(k -> k % 4 + " cm")), "covariates=soil"), "row 1", "not a number");
    assertRefused(
        set(on(map(k -> k % 9 > 2 ? "trace" : k % 9)), "covariates=soil"), "not a number");
    assertRefused(set(on(map(k -> "clay")), "covariates=soil"), "same level");
  }

  @Test
  void classesLevelsAndTheBestMapAgreeWithEnumeration() {
    List<String> model =
        List.of(
            "Term,Source,Target,Estimate",
            "covariate,soil,clay,0",
            "covariate,soil,loam,0.3",
            "covariate,soil,sand,-0.45",
            "class coupling,near,,0.4",
            "class coupling,far,,-0.35");
    IntToDoubleFunction exponent = x -> exponent(x, new double[] {0, 0.3, -0.45, -0.35, 0.4});
    List<String> data = new ArrayList<>(List.of("Node,soil,Value"));
    IntStream.range(0, RING)
        .forEach(
            k -> data.add(k + "," + SOILS.get(k % 3) + "," + (k == 0 ? "1" : k == 1 ? "0" : "")));
    Trial.Ran ran =
        set(on(data), "edge-class-column=Type")
            .table(DataSettings.MODEL, parse(model))
            .table(IsingSettings.GRAPH, parse(ring()))
            .run();
    assertThat(ran.figure("Log Z")).isCloseTo(logZ(exponent), within(1e-10));
    double most =
        IntStream.range(0, 1 << RING)
            .filter(x -> x % 4 == 1)
            .mapToDouble(exponent)
            .max()
            .orElseThrow();
    List<String> flags = ran.texts("sites", "On best map");
    int best = IntStream.range(0, RING).map(k -> flags.get(k).equals("true") ? 1 << k : 0).sum();
    assertThat(best % 4).isEqualTo(1);
    assertThat(exponent.applyAsDouble(best)).isCloseTo(most, within(1e-12));
    assertThat(ran.figure("Best map exponent")).isCloseTo(most, within(1e-12));
    assertThat(ran.texts("summary", "Best map proved")).containsExactly("true");
  }

  @Test
  void aFitOfClassesIsAMaximumAndReachesTheSampler() {
    SplittableRandom random = new SplittableRandom(3);
    int[] samples = random.ints(60, 0, 1 << RING).toArray();
    List<String> data = new ArrayList<>(List.of("Sample,Node,soil,Value"));
    for (int s = 0; s < samples.length; s++) {
      for (int k = 0; k < RING; k++) {
        data.add(s + "," + k + "," + SOILS.get(k % 3) + "," + (samples[s] >> k & 1));
      }
    }
    Trial trial =
        set(on(data), "covariates=soil edge-class-column=Type")
            .table(IsingSettings.GRAPH, parse(ring()));
    Trial.Ran fit = trial.run();
    assertThat(fit.texts("model", "Source")).containsExactly("", "soil", "soil", "far", "near");
    double[] estimates = fit.numbers("model", "Estimate");
    double most = logLikelihood(samples, estimates);
    assertThat(fit.figure("Log-likelihood")).isCloseTo(most, within(1e-8));
    for (int k = 0; k < 2 * estimates.length; k++) {
      double[] moved = estimates.clone();
      moved[k / 2] += k % 2 == 0 ? 1e-4 : -1e-4;
      assertThat(logLikelihood(samples, moved)).isLessThan(most);
    }
    // With the model's own list of edges, and with the graph connected again.
    Trial sampler = sampler(fit.lines("model"), data.subList(0, RING + 1));
    for (int turn = 0; turn < 2; turn++) {
      Trial.Ran drawn = sampler.run();
      double[] values = drawn.numbers("samples", "Value");
      int x = IntStream.range(0, RING).map(k -> (int) values[k] << k).sum();
      assertThat(-drawn.numbers("statistics", "Energy")[0])
          .isCloseTo(exponent(x, estimates), within(1e-10));
      sampler.table(IsingSettings.GRAPH, parse(ring()));
    }
    assertRefused(
        sampler.table(IsingSettings.GRAPH, parse(Tables.with(ring(), "0,4,across"))), "across");
    assertRefused(sampler.table(IsingSettings.GRAPH, "Source,Target", "0,1"), "edge-class-column");
    assertRefused(
        trial.table(IsingSettings.GRAPH, parse(Tables.with(ring(), "1,0,far"))),
        "row 17",
        "one class");
  }

  private static Trial sampler(List<String> model, List<String> sites) {
    IsingSamplerNode node = new IsingSamplerNode();
    return Trial.of(node)
        .table(node.info().inPorts().get(0), parse(model))
        .table(node.info().inPorts().get(1), parse(sites));
  }

  private static List<String> map(IntFunction<Object> soil) {
    SplittableRandom random = new SplittableRandom(2);
    List<String> rows =
        IntStream.range(0, 16)
            .mapToObj(row -> Tables.joined(6, k -> "" + random.nextInt(2)).replace(",", ""))
            .toList();
    return Tables.withColumn("soil", soil, Tables.sites(rows));
  }

  private static List<String> ring() {
    List<String> lines = new ArrayList<>(List.of("Source,Target,Type"));
    for (int k = 0; k < RING; k++) {
      lines.addAll(List.of(k + "," + (k + 1) % RING + ",near", k + "," + (k + 2) % RING + ",far"));
    }
    return lines;
  }

  /** Of the ring whose spins are the bits, by field, loam, sand, far and near. */
  private static double exponent(int bits, double[] values) {
    IntToDoubleFunction spin = k -> 2 * (bits >> (k % RING) & 1) - 1;
    double[] ofSoil = {values[2], 0, values[1]};
    return IntStream.range(0, RING)
        .mapToDouble(
            k ->
                spin.applyAsDouble(k)
                    * (values[0]
                        + ofSoil[k % 3]
                        + values[3] * spin.applyAsDouble(k + 2)
                        + values[4] * spin.applyAsDouble(k + 1)))
        .sum();
  }

  private static double logZ(IntToDoubleFunction exponent) {
    return Math.log(IntStream.range(0, 1 << RING).mapToDouble(exponent).map(Math::exp).sum());
  }

  private static double logLikelihood(int[] samples, double[] values) {
    return Arrays.stream(samples).mapToDouble(x -> exponent(x, values)).sum()
        - samples.length * logZ(x -> exponent(x, values));
  }
}
