package org.gibbsblocks.tables.chain.normaliser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.Trial.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples of Guyon and Hardouin 2009, hal-00397201. */
class PaperTest {
  @ParameterizedTest
  @ValueSource(strings = {"recursion", "matrix-power", "diagonalisation", "enumeration"})
  void theTableOfConstants(String method) {
    Ran ten = Chains.paper(10).set("method", method).run();
    Ran twenty = Chains.paper(20).set("method", method).set("positions", "10").run();
    assertThat(ten.figure("Z")).isCloseTo(3.6420e7, within(0.00005e7));
    assertThat(twenty.figure("Z")).isCloseTo(2.2611e15, within(0.00005e15));
    assertThat(twenty.figure("Log Z")).isCloseTo(closedForm(1, 0.7, 20), within(1e-10));
    assertThat(twenty.texts("summary", "Method")).containsExactly(method);
    assertThat(twenty.report().warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "recursion", "matrix-power", "diagonalisation"})
  void theTwoStateClosedForm(String method) {
    for (double alpha : new double[] {-2, 0.3, 1}) {
      for (double beta : new double[] {-1.5, 0, 0.7}) {
        for (int length : new int[] {2, 3, 57, 1000}) {
          Ran ran =
              Chains.of(length, Chains.POTENTIALS, ",,0,0", ",,1," + alpha, ",1,1," + beta)
                  .set("method", method)
                  .set("positions", "1")
                  .run();
          assertThat(ran.figure("Log Z")).isCloseTo(closedForm(alpha, beta, length), within(1e-10));
        }
      }
    }
  }

  /** The paper's last formula, with λ₂^(T-1) taken out. */
  private static double closedForm(double alpha, double beta, int length) {
    double a = Math.exp(alpha);
    double ab = Math.exp(alpha + beta);
    double root = Math.sqrt((1 - ab) * (1 - ab) + 4 * a);
    double small = (1 + ab - root) / 2;
    double large = (1 + ab + root) / 2;
    double ratio = Math.pow(small / large, length - 1);
    double bracket = (ratio * (large - 1) + (1 - small)) * (1 + a) + a * (1 + ab) * (1 - ratio);
    return (length - 1) * Math.log(large) + Math.log(bracket / root);
  }

  @ParameterizedTest
  @ValueSource(strings = {"recursion", "matrix-power", "diagonalisation", "enumeration"})
  void theFourStateChain(String method) {
    double alpha = 0.4;
    double beta = -0.9;
    double gamma = 1.3;
    double delta = 0.6;
    List<String> lines = new ArrayList<>(List.of(Chains.POTENTIALS));
    for (int z = 0; z < 4; z++) {
      lines.add(",," + z + "," + (alpha * (z & 1) + beta * (z >> 1) + (z == 3 ? gamma : 0)));
      for (int next = 0; next < 4; next++) {
        lines.add("," + z + "," + next + "," + delta * Integer.bitCount(z & next));
      }
    }
    for (int length : new int[] {2, 6}) {
      double z = 0;
      for (int xs = 0; xs < 1 << length; xs++) {
        for (int ys = 0; ys < 1 << length; ys++) {
          z +=
              Math.exp(
                  alpha * Integer.bitCount(xs)
                      + beta * Integer.bitCount(ys)
                      + gamma * Integer.bitCount(xs & ys)
                      + delta
                          * (Integer.bitCount(xs & (xs >> 1)) + Integer.bitCount(ys & (ys >> 1))));
        }
      }
      Ran ran = Chains.of(length, lines.toArray(String[]::new)).set("method", method).run();
      assertThat(ran.figure("Log Z")).isCloseTo(Math.log(z), within(1e-12));
      if (length > 2) {
        assertThat(ran.texts("summary", "Method")).containsExactly(method);
      }
    }
  }

  @Test
  void aBillionPositions() {
    Ran ran = Chains.paper(1_000_000_000).set("positions", "1").run();
    assertThat(ran.figure("Log Z"))
        .isCloseTo(Double.parseDouble("1794403024.8466557"), within(3e-7));
    assertThat(ran.figure("Z")).isNaN();
    assertThat(ran.texts("summary", "Method")).containsExactly("matrix-power");
  }
}
