package org.gibbsblocks.tables.chain.normaliser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Chains of 10^15 positions whose laws are known in closed form. */
class LongChainTest {
  private static final long T = 1_000_000_000_000_000L;
  private static final long MIDDLE = T / 2;
  private static final String NEVER = "-Infinity";

  private static Ran middle(Trial trial, String method) {
    return trial.set("positions", "" + MIDDLE).set("method", method).run();
  }

  private static void assertMarginals(Ran ran, double... expected) {
    assertThat(ran.numbers("marginals", "Probability")).containsExactly(expected, within(1e-11));
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "diagonalisation"})
  void theMiddleHasTheStationaryLaw(String method) {
    double a = Math.exp(1);
    double ab = Math.exp(1.7);
    double root = (1 + ab + Math.sqrt((1 - ab) * (1 - ab) + 4 * a)) / 2;
    double one = (root - 1) * (root - 1) / (a + (root - 1) * (root - 1));
    Ran ran = middle(Chains.paper(T), method);
    assertMarginals(ran, 1 - one, one);
    assertThat(ran.texts("summary", "Method"))
        .containsExactly(method.replace("auto", "matrix-power"));
    assertThat(ran.texts("marginals", "Position")).containsOnly("500000000000000");
    assertThat(ran.texts("marginals", "On best path")).containsExactly("false", "true");
    assertThat(ran.numbers("transitions", "Forward probability")[3])
        .isCloseTo(ab / root, within(1e-11));
    double rate = Math.log(root) - one - 0.7 * one * ab / root;
    assertThat(ran.figure("Entropy")).isCloseTo(T * rate, withinPercentage(1e-10));
    assertMarginals(middle(Chains.paper(T).set("cyclic", "true"), method), 1 - one, one);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "diagonalisation"})
  void aPeriodicChainKeepsItsPhasesInBalance(String method) {
    // A chain of even length alternates a, {b, c} or {b, c}, a. Only the open end tells them apart.
    Ran ran =
        middle(
            Chains.of(T, Chains.WEIGHTS, ",a,b,0.37", ",a,c,1.9", ",b,a,2.3", ",c,a,0.11"), method);
    double loop = 0.37 * 2.3 + 1.9 * 0.11;
    double inA = (2.3 + 0.11) / (2.3 + 0.11 + 0.37 + 1.9);
    assertMarginals(ran, inA, (1 - inA) * 0.37 * 2.3 / loop, (1 - inA) * 1.9 * 0.11 / loop);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "diagonalisation"})
  void aMarkovChainWithTwoClosedClassesStaysNormalised(String method) {
    Trial chain =
        Chains.of(
            T,
            Chains.PROBABILITIES,
            "1,,a,0.25\n1,,b,0\n1,,c,0.25\n1,,d,0.5",
            ",a,a,0.3\n,a,b,0.7\n,b,a,0.6\n,b,b,0.4\n,c,c,1\n,d,d,0.9\n,d,a,0.02\n,d,c,0.08");
    Ran ran = middle(chain, method);
    assertThat(ran.figure("Log Z")).isCloseTo(0, within(1e-11));
    assertMarginals(ran, 0.35 * 6 / 13, 0.35 * 7 / 13, 0.65, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "diagonalisation"})
  void aDefectiveChainSwitchesAtAUniformPosition(String method) {
    Trial chain = Chains.of(T, Chains.POTENTIALS, ",,a,0.3", ",,b,0.3", ",b,a," + NEVER);
    Ran ran = chain.set("positions", "" + T / 4).set("method", method).run();
    assertMarginals(ran, 0.75, 0.25);
    assertThat(ran.figure("Entropy")).isCloseTo(Math.log(T + 1.0), within(1e-10));
    assertThat(ran.texts("summary", "Method")).containsExactly("matrix-power");
  }

  @Test
  void theStateThatLeadsAllTheWayMayBeADeadEnd() {
    Trial chain =
        Chains.of(
            T,
            Chains.POTENTIALS,
            ",,a,1e9\n,,b,-1000\n,,c,-999\n" + T + ",,a," + NEVER,
            ",a,b," + NEVER + "\n,a,c," + NEVER + "\n,b,a," + NEVER + "\n,c,a," + NEVER);
    Ran ran = middle(chain, "auto");
    assertMarginals(ran, 0, 1 / (1 + Math.E), Math.E / (1 + Math.E));
    assertThat(ran.texts("marginals", "On best path")).containsExactly("false", "false", "true");
  }

  @Test
  void aTinyEntropyKeepsItsDigits() {
    Ran ran = middle(Chains.of(T, Chains.POTENTIALS, ",,a,0", ",,b,-40"), "auto");
    assertThat(ran.figure("Entropy")).isCloseTo(T * 41 * Math.exp(-40), within(1e-12));
    assertThat(ran.figure("Log Z")).isCloseTo(T * Math.exp(-40), within(1e-12));
  }

  @Test
  void aFewPositionsOfTheirOwnActAsInAShortChain() {
    List<Ran> runs = new ArrayList<>();
    for (long length : new long[] {400, T}) {
      long at = length / 2;
      runs.add(
          Chains.of(
                  length,
                  Chains.POTENTIALS + ",Lag",
                  ",,0,0,\n,,1,0.2,\n,1,1,0.7,\n,1,1,-0.4,2",
                  at + ",,1,-3,\n" + (at + 2) + ",0,1,-1000,")
              .table(
                  ChainNormaliserNode.SEQUENCES,
                  "Position,State\n1,0\n" + (at - 1) + ",1\n" + (at + 1) + ",0\n" + length + ",1")
              .set("positions", "1, " + (at - 3) + "-" + (at + 3) + ", " + length)
              .set("method", length == T ? "auto" : "recursion")
              .run());
    }
    for (String[] column :
        new String[][] {
          {"marginals", "Probability"},
          {"marginals", "On best path"},
          {"transitions", "Joint probability"},
          {"scores", "Log prefix probability"},
          {"scores", "Log probability given future"},
          {"scores", "Probability given neighbours"}
        }) {
      assertThat(runs.get(1).numbers(column[0], column[1]))
          .as(column[1])
          .containsExactly(runs.get(0).numbers(column[0], column[1]), within(1e-11));
    }
  }

  @Test
  void theBestPathIsOneSequenceAmongEquallyGoodOnes() {
    Trial alternating = Chains.of(T, Chains.POTENTIALS, ",a,b,1", ",b,a,1");
    for (long position : new long[] {1, 2, 77_777_777_777L, MIDDLE, T - 1, T}) {
      Ran ran = alternating.set("positions", "" + position).run();
      assertThat(ran.texts("marginals", "On best path").get(0)).isEqualTo("" + (position % 2 == 1));
    }
  }
}
