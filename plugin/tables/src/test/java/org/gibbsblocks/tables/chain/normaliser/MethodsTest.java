package org.gibbsblocks.tables.chain.normaliser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MethodsTest {
  private static final String[][] COLUMNS = {
    {"summary", "Log Z"},
    {"summary", "Entropy"},
    {"marginals", "Probability"},
    {"marginals", "Future potential"},
    {"marginals", "On best path"},
    {"transitions", "Forward probability"},
    {"transitions", "Backward probability"}
  };

  private static void assertAgree(Ran ran, Ran expected) {
    for (String[] column : COLUMNS) {
      double[] actual = ran.numbers(column[0], column[1]);
      double[] wanted = expected.numbers(column[0], column[1]);
      assertThat(actual).hasSameSizeAs(wanted);
      for (int i = 0; i < wanted.length; i++) {
        if (Double.compare(actual[i], wanted[i]) != 0) {
          assertThat(actual[i]).as(column[1]).isCloseTo(wanted[i], within(1e-10));
        }
      }
    }
  }

  @Property(tries = 150, seed = "4", shrinking = ShrinkingMode.OFF)
  void methodsAgreeWhateverTheSpectrum(@ForAll Random random) {
    int states = random.nextInt(8) == 0 ? 13 : 2 + random.nextInt(4);
    int length = 3 + random.nextInt(300);
    double spread = new double[] {0.5, 1, 5, 30}[random.nextInt(4)];
    boolean symmetric = random.nextBoolean();
    double[][] pairs = new double[states][states];
    List<String> lines = new ArrayList<>(List.of(Chains.POTENTIALS));
    for (int a = 0; a < states; a++) {
      lines.add(length + ",," + a + "," + 30 * random.nextGaussian());
      for (int b = 0; b < states; b++) {
        boolean forbidden = a != b && random.nextInt(10) == 0;
        double drawn = forbidden ? Double.NEGATIVE_INFINITY : spread * random.nextGaussian();
        pairs[a][b] = symmetric && b < a ? pairs[b][a] : drawn;
        lines.add("," + a + "," + b + "," + pairs[a][b]);
      }
    }
    Trial trial =
        Chains.of(length, lines.toArray(String[]::new))
            .set("positions", "1, " + length / 2 + ", " + length)
            .set("cyclic", "" + (random.nextInt(4) == 0));
    Ran recursion = trial.set("method", "recursion").run();
    assertAgree(trial.set("method", "matrix-power").run(), recursion);
    Ran spectral = trial.set("method", "diagonalisation").run();
    assertAgree(spectral, recursion);
    Statistics.collect(spectral.texts("summary", "Method").get(0));
    Statistics.coverage(
        coverage -> {
          coverage.check("diagonalisation").percentage(share -> share > 15);
          coverage.check("matrix-power").percentage(share -> share > 15);
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ",a,a,1;,a,b,1;,b,b,1",
        ",a,a,1;,a,b,1;,b,b,1;,b,a,1e-24",
        ",a,b,2;,b,c,2;,c,a,2;,a,a,0.1;,b,b,0.2"
      })
  void defectiveIllConditionedAndComplexSpectraFallBack(String rows) {
    Trial trial = Chains.of(12, Chains.WEIGHTS, rows.replace(';', '\n'));
    Ran ran = trial.set("method", "diagonalisation").run();
    assertThat(ran.texts("summary", "Method")).containsExactly("matrix-power");
    assertThat(ran.report().warnings()).singleElement().asString().contains("matrix-power ran");
    assertAgree(ran, trial.set("method", "enumeration").run());
  }

  @ParameterizedTest
  @ValueSource(strings = {"recursion", "matrix-power", "diagonalisation", "enumeration"})
  void aPathThatUnderflowsEarlyDominatesLater(String method) {
    Ran ran =
        Chains.of(
                12,
                Chains.POTENTIALS,
                ",a,b,-Infinity\n,b,a,-Infinity",
                "1,,b,-1000\n2,,b,-1000\n3,,b,-1000\n10,,b,1000\n11,,b,1000\n12,,b,1002")
            .set("method", method)
            .run();
    assertThat(ran.figure("Log Z")).isCloseTo(Math.log1p(Math.exp(2)), within(1e-14));
    assertThat(ran.numbers("marginals", "Probability")[11])
        .isCloseTo(1 / (1 + Math.exp(-2)), within(1e-14));
  }

  @Test
  void manyStatesOnTheFastPathEqualEnumeration() {
    Random random = new Random(5);
    List<String> lines = new ArrayList<>(List.of(Chains.POTENTIALS));
    for (int cell = 0; cell < 14 * 14; cell++) {
      double far = random.nextInt(4) == 0 ? -1000 : 0;
      lines.add("," + cell / 14 + "," + cell % 14 + "," + (far + random.nextGaussian()));
    }
    lines.add("2,,3,1000");
    Trial trial = Chains.of(4, lines.toArray(String[]::new));
    assertAgree(trial.run(), trial.set("method", "enumeration").run());
  }

  @Test
  void roundingDoesNotPileUpOverALongRecursion() {
    Trial trial = Chains.paper(300_000).set("positions", "150000");
    Ran recursion = trial.set("method", "recursion").run();
    Ran power = trial.set("method", "matrix-power").run();
    assertAgree(recursion, power);
  }

  @Test
  void autoRecursesWhereEveryPositionDiffers() {
    Ran ran = Chains.unbounded(Chains.POTENTIALS, "1,,a,1", "2,,b,2", "3,,a,3").run();
    assertThat(ran.texts("summary", "Method")).containsExactly("recursion");
  }
}
