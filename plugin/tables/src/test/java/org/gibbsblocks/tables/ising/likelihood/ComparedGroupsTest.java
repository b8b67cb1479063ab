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
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.junit.jupiter.api.Test;

/** Groups that compare-column names: their models, and the tests of their difference. */
class ComparedGroupsTest {
  private static final String ITEMS = "layout=items compare-column=Sex ";

  /** With two items the test is that of no three-way interaction in a table of 2 x 2 x 2. */
  @Test
  void theLikelihoodRatioIsThatOfIterativeProportionalFitting() {
    int[] counts = {30, 12, 9, 25, 14, 22, 17, 11};
    List<String> data = new ArrayList<>(List.of("Sex,a,b,Freq"));
    IntStream.range(0, 8)
        .forEach(k -> data.add((k < 4 ? "f," : "m,") + k / 2 % 2 + "," + k % 2 + "," + counts[k]));
    double[] fitted = new double[8];
    Arrays.fill(fitted, 1);
    for (int step = 0; step < 600; step++) {
      int bit = 1 << (step % 3);
      double[] old = fitted.clone();
      Arrays.setAll(fitted, k -> old[k] * (counts[k] + counts[k ^ bit]) / (old[k] + old[k ^ bit]));
    }
    double deviance =
        IntStream.range(0, 8)
            .mapToDouble(k -> 2 * counts[k] * Math.log(counts[k] / fitted[k]))
            .sum();
    Trial.Ran ran = set(on(data), ITEMS + "frequency-column=Freq").run();
    assertThat(ran.texts("summary", "Model")).containsExactly("f", "m");
    assertThat(ran.numbers("summary", "Difference statistic"))
        .containsExactly(new double[] {deviance, deviance}, within(1e-7));
    assertThat(ran.figure("Difference df")).isEqualTo(1);
    assertThat(ran.figure("Difference p"))
        .isCloseTo(Erf.erfc(Math.sqrt(deviance / 2)), within(1e-10));
    assertThat(ran.report().view().json())
        .contains(String.format(Locale.ROOT, " %.2g.", ran.figure("Difference p")));
    double z =
        Math.log(30.0 * 25 * 22 * 17 / (12 * 9 * 14 * 11))
            / Math.sqrt(IntStream.of(counts).mapToDouble(n -> 1.0 / n).sum());
    assertThat(ran.numbers("model", "Difference p")[2])
        .isCloseTo(Erf.erfc(z / Math.sqrt(2)), within(1e-9));
  }

  @Test
  void twoMapsAreComparedUnderEveryEstimatorAndInEveryLayout() {
    List<String> first = map(1);
    List<String> second = map(2);
    List<String> sites = both(Tables.sites(first), Tables.sites(second));
    for (String estimator :
        List.of("exact", "compressed", "pseudo-likelihood", "coding", "monte-carlo draws=200")) {
      Trial.Ran ran = set(on(sites), "compare-column=Sex estimator=" + estimator).run();
      double[] alone =
          set(on(Tables.sites(second)), "estimator=" + estimator)
              .run()
              .numbers("model", "Estimate");
      double[] estimates = ran.numbers("model", "Estimate");
      double[] errors = ran.numbers("model", "Std. error");
      assertThat(Arrays.copyOfRange(estimates, 2, 4)).containsExactly(alone, within(1e-9));
      double z = (estimates[1] - estimates[3]) / Math.hypot(errors[1], errors[3]);
      assertThat(ran.figure("Difference statistic")).as(estimator).isCloseTo(z * z, within(0.3));
      assertThat(ran.figure("Difference df")).isEqualTo(1);
    }
    Tables.assertSameFit(
        set(on(both(Tables.grid(first), Tables.grid(second))), "compare-column=Sex layout=grid")
            .run(),
        set(on(sites), "compare-column=Sex").run());
  }

  @Test
  void theSamplersOutputIsComparedAsItIs() {
    List<String> sites = both(Tables.sites(map(1)), Tables.sites(map(2)));
    Trial.Ran fit = set(on(sites), "compare-column=Sex").run();
    IsingSamplerNode node = new IsingSamplerNode();
    Trial.Ran drawn =
        Trial.of(node)
            .table(node.info().inPorts().get(0), fit.table("model"))
            .table(node.info().inPorts().get(1), parse(sites))
            .set("samples", "3")
            .run();
    assertThat(drawn.texts("samples", "Sex")).isEqualTo(drawn.texts("samples", "Model"));
    Trial.Ran again = set(on(drawn.lines("samples")), "compare-column=Model").run();
    assertThat(again.numbers("summary", "Samples")).containsExactly(3, 3);
  }

  @Test
  void permutationsFindTheEdgeThatDiffersOnAnyThreads() {
    List<String> data = both(answers(300, 0, 0.8, 1), answers(300, 0, -0.2, 2));
    for (String method :
        List.of(
            "estimator=pseudo-likelihood",
            "penalty=lasso penalty-weight=5",
            "estimator=nodewise")) {
      Trial trial = set(on(data), ITEMS + "permutations=39 " + method);
      Trial.Ran ran = trial.run();
      assertThat(ran.figure("Difference p")).as(method).isEqualTo(1.0 / 40);
      double[] adjusted = ran.numbers("model", "Adjusted difference p");
      assertThat(adjusted[3]).isEqualTo(1.0 / 40);
      assertThat(Math.min(adjusted[4], adjusted[5])).isGreaterThan(0.05);
      assertThat(trial.threads(2).run().lines("model")).isEqualTo(ran.lines("model"));
    }
  }

  /** The groups share their couplings, and differ in size and fields. */
  @Test
  void theTestsKeepTheirLevel() {
    for (String method :
        List.of("estimator=exact", "estimator=pseudo-likelihood permutations=19")) {
      int rejected = 0;
      for (long seed = 0; seed < 100; seed++) {
        List<String> data =
            both(answers(200, 0, 0.3, 2 * seed), answers(120, 0.3, 0.3, 2 * seed + 1));
        rejected +=
            set(on(data), ITEMS + "marginals=false " + method).run().figure("Difference p") <= 0.2
                ? 1
                : 0;
      }
      // 20 are expected, with a standard deviation of 4.
      assertThat(rejected).as(method).isBetween(10, 30);
    }
  }

  @Test
  void aLevelThatOneGroupNeverChoseDoesNoHarm() {
    List<String> first = Tables.survey(150, 3, 4, 1);
    List<String> second = first.stream().map(line -> line.replaceFirst("^3,", "2,")).toList();
    for (String method : List.of("estimator=exact", "penalty=ridge permutations=19")) {
      Trial.Ran ran = set(on(both(first, second)), ITEMS + method).run();
      assertThat(ran.figure("Difference p")).as(method).isBetween(0.2, 1.0);
    }
  }

  /** The lowest level has no field of its own to rule it out. */
  @Test
  void aGroupThatNeverChoseTheLowestLevelIsFittedAsItIsAlone() {
    List<String> first = Tables.survey(150, 3, 4, 1);
    List<String> second = first.stream().map(line -> line.replaceFirst("^0,", "1,")).toList();
    for (String method :
        List.of("estimator=exact", "estimator=pseudo-likelihood permutations=19")) {
      Trial.Ran ran = set(on(both(first, second)), ITEMS + method).run();
      Trial.Ran alone = set(on(second), "layout=items spins=ordinal " + method).run();
      assertThat(ran.figure("Difference p")).as(method).isBetween(0.1, 1.0);
      for (String column : List.of("Log-likelihood", "Parameters")) {
        assertThat(ran.numbers("summary", column)[1]).isCloseTo(alone.figure(column), within(1e-6));
      }
      assertThat(last(ran.numbers("model", "Estimate"), 3))
          .containsExactly(last(alone.numbers("model", "Estimate"), 3), within(1e-6));
      double[] conditionals = alone.numbers("sites", "Conditional probability");
      assertThat(last(ran.numbers("sites", "Conditional probability"), conditionals.length))
          .containsExactly(conditionals, within(1e-6));
      IsingSamplerNode node = new IsingSamplerNode();
      List<String> drawn =
          Trial.of(node)
              .table(node.info().inPorts().get(0), ran.table("model"))
              .set("samples", "100")
              .set("layout", "items")
              .run()
              .texts("samples", "q1");
      assertThat(drawn.subList(100, 200)).containsOnly("1", "2", "3");
    }
  }

  private static double[] last(double[] values, int count) {
    return Arrays.copyOfRange(values, values.length - count, values.length);
  }

  /** A lasso shrinks the group with the stronger fields more. */
  @Test
  void aPenaltyDoesNotTurnFieldsIntoADifference() {
    List<String> data = both(answers(600, 0, 0.3, 1), answers(300, 0.6, 0.3, 2));
    Trial.Ran ran = set(on(data), ITEMS + "permutations=19 penalty=lasso penalty-weight=40").run();
    assertThat(ran.numbers("model", "Estimate")[3] - ran.numbers("model", "Estimate")[9])
        .isGreaterThan(0.15);
    assertThat(ran.figure("Difference p")).isGreaterThan(0.05);
  }

  @Test
  void whatCannotBeComparedIsRefused() {
    List<String> data = both(answers(40, 0, 0, 1), answers(40, 0, 0, 2));
    assertRefused(set(on(data.subList(0, 30)), ITEMS), "compare-column", "has 1");
    assertRefused(set(on(Tables.with(data, ",1,0,1")), ITEMS), "row 81", "group is missing");
    assertRefused(set(on(Tables.with(data, "x,1,-1,1")), ITEMS), "For the group \"x\"");
    assertRefused(set(on(data), ITEMS + "couplings=none"), "compares couplings");
    Trial.Ran fit = set(on(data), ITEMS).run();
    assertRefused(
        on(data.subList(0, 30)).table(DataSettings.MODEL, fit.table("model")), "group \"m\"");
  }

  /** Three items with one field, in a chain whose second coupling is 0.3. */
  private static List<String> answers(int count, double field, double first, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> lines = new ArrayList<>(List.of("a,b,c"));
    while (lines.size() <= count) {
      int[] x = random.ints(3, 0, 2).map(bit -> 2 * bit - 1).toArray();
      double exponent =
          field * (x[0] + x[1] + x[2] - 3)
              + first * x[0] * x[1]
              - Math.abs(first)
              + 0.3 * (x[1] * x[2] - 1);
      if (random.nextDouble() < Math.exp(exponent)) {
        lines.add(Tables.joined(3, k -> "" + x[k]));
      }
    }
    return lines;
  }

  private static List<String> map(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return IntStream.range(0, 30)
        .mapToObj(row -> Tables.joined(6, k -> "" + random.nextInt(2)).replace(",", ""))
        .toList();
  }

  private static List<String> both(List<String> first, List<String> second) {
    List<String> lines = new ArrayList<>(first);
    lines.addAll(second.subList(1, second.size()));
    return Tables.withColumn("Sex", row -> row < first.size() ? "f" : "m", lines);
  }
}
