package org.gibbsblocks.tables.chain.normaliser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.gibbsblocks.core.chain.ChainMethod;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.SmallChain;
import org.gibbsblocks.tables.data.Option;

/** Every column of every output, by every method, against the definition. */
class BruteForceTest {
  private static final int GAP = -1;

  @Property(tries = 250, seed = "3", shrinking = ShrinkingMode.OFF)
  void everyOutputEqualsEnumeration(@ForAll Random random, @ForAll ChainMethod method) {
    SmallChain chain = new SmallChain(random);
    Trial trial = chain.trial(new ChainNormaliserNode()).set("method", Option.idOf(method));
    if (chain.paths().isEmpty()) {
      assertThatThrownBy(trial::run).isInstanceOf(Refusal.class).hasMessageContaining(end(chain));
      return;
    }
    List<int[]> sequences = sequences(chain, random);
    Ran ran = trial.table(ChainNormaliserNode.SEQUENCES, lines(sequences)).run();
    checkSummary(chain, ran);
    checkMarginals(chain, ran);
    checkTransitions(chain, ran);
    checkScores(chain, sequences, ran);

    int position = 1 + random.nextInt(chain.length);
    Ran one = trial.set("positions", "" + position).run();
    checkMarginals(chain, one);
    checkTransitions(chain, one);
    assertThat(one.texts("marginals", "On best path"))
        .isEqualTo(
            ran.texts("marginals", "On best path")
                .subList((position - 1) * chain.states, position * chain.states));
    checkBestPath(chain, ran);
  }

  private static String end(SmallChain chain) {
    int reached = 0;
    for (int t = 1; t <= chain.length; t++) {
      int to = t;
      reached +=
          chain.sequences().stream().anyMatch(z -> chain.energy(z, 1, to).isPresent()) ? 1 : 0;
    }
    if (chain.cyclic) {
      return "no allowed path";
    }
    return reached == 0 ? "no state is allowed at position 1" : "ends at position " + reached + " ";
  }

  private static void checkSummary(SmallChain chain, Ran ran) {
    assertClose(chain, "Log Z", ran.figure("Log Z"), chain.logZ());
    assertClose(
        chain,
        "Z",
        Math.log(ran.figure("Z")),
        fitsDouble(chain.logZ()) ? chain.logZ() : Double.NaN);
    double entropy = Arrays.stream(chain.logProbabilities()).map(log -> -log * Math.exp(log)).sum();
    assertClose(chain, "Entropy", ran.figure("Entropy"), entropy);
    assertThat(ran.figure("Length")).isEqualTo(chain.length);
    assertThat(ran.figure("States")).isEqualTo(chain.states);
    assertThat(ran.table("marginals").rowBound()).isEqualTo((long) chain.length * chain.states);
    assertThat(ran.table("transitions").rowBound())
        .isEqualTo((chain.length - (chain.cyclic ? 0L : 1L)) * chain.states * chain.states);
  }

  private static boolean fitsDouble(double log) {
    return log >= Math.log(Double.MIN_NORMAL) && log <= Math.log(Double.MAX_VALUE);
  }

  private static void checkMarginals(SmallChain chain, Ran ran) {
    ran.table("marginals")
        .forEach(
            row -> {
              int t = (int) row.cell(0).number();
              int state = (int) row.cell(1).number();
              double log = chain.logProbability(z -> z[t] == state, z -> true);
              assertShare(chain, "marginal " + t, row.cell(2).number(), log);
              List<BigDecimal> futures =
                  chain.sequences().stream()
                      .filter(z -> z[t] == state && IntStream.range(1, t).allMatch(s -> z[s] == 0))
                      .flatMap(z -> chain.energy(z, t + 1, chain.length).stream())
                      .toList();
              double future = chain.isMarkov() ? SmallChain.logSum(futures) : Double.NaN;
              assertClose(chain, "θ* " + t, row.cell(3).number(), future);
            });
  }

  private static void checkBestPath(SmallChain chain, Ran ran) {
    List<String> flags = ran.texts("marginals", "On best path");
    int[] marked =
        IntStream.range(0, flags.size()).filter(i -> flags.get(i).equals("true")).toArray();
    assertThat(Arrays.stream(marked).map(i -> i / chain.states).toArray())
        .isEqualTo(IntStream.range(0, chain.length).toArray());
    double log =
        chain.logProbability(
            z -> Arrays.stream(marked).allMatch(i -> z[1 + i / chain.states] == i % chain.states),
            z -> true);
    assertClose(
        chain, "best path", log, Arrays.stream(chain.logProbabilities()).max().orElseThrow());
  }

  private static void checkTransitions(SmallChain chain, Ran ran) {
    ran.table("transitions")
        .forEach(
            row -> {
              int t = (int) row.cell(0).number();
              Predicate<int[]> from = z -> z[chain.before(t, 1)] == row.cell(1).number();
              Predicate<int[]> to = z -> z[t] == row.cell(2).number();
              double joint = chain.logProbability(from.and(to), z -> true);
              assertShare(chain, "joint " + t, row.cell(3).number(), joint);
              assertShare(
                  chain, "forward " + t, row.cell(4).number(), chain.logProbability(to, from));
              assertShare(
                  chain, "backward " + t, row.cell(5).number(), chain.logProbability(from, to));
            });
  }

  private static List<int[]> sequences(SmallChain chain, Random random) {
    List<int[]> sequences = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      int[] z =
          i < 2
              ? chain.paths().get(random.nextInt(chain.paths().size())).z().clone()
              : random.ints(chain.length + 1, 0, chain.states).toArray();
      for (int t = 1; t <= chain.length && i % 2 == 1; t++) {
        z[t] = random.nextBoolean() ? GAP : z[t];
      }
      sequences.add(z);
    }
    return sequences;
  }

  private static String[] lines(List<int[]> sequences) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < sequences.size(); i++) {
      for (int t = 1; t < sequences.get(i).length; t++) {
        int state = sequences.get(i)[t];
        if (state != GAP || t % 3 == 0) {
          lines.add(0, i + "," + t + "," + (state == GAP ? "" : state));
        }
      }
    }
    lines.add(0, "Sequence,Position,State");
    return lines.toArray(String[]::new);
  }

  private static void checkScores(SmallChain chain, List<int[]> sequences, Ran ran) {
    assertThat(ran.table("scores").rowBound())
        .isEqualTo(
            sequences.stream()
                .flatMapToInt(z -> Arrays.stream(z).skip(1))
                .filter(state -> state != GAP)
                .count());
    ran.table("scores")
        .forEach(
            row -> {
              int[] seen = sequences.get((int) row.cell(0).number());
              int t = (int) row.cell(1).number();
              assertThat(row.cell(2).number()).isEqualTo(seen[t]);
              Predicate<int[]> prefix = agrees(seen, s -> s <= t);
              assertClose(
                  chain,
                  "prefix " + t,
                  row.cell(3).number(),
                  chain.logProbability(prefix, z -> true));
              double givenFuture = chain.logProbability(prefix, agrees(seen, s -> s > t));
              double givenRest =
                  chain.logProbability(z -> z[t] == seen[t], agrees(seen, s -> s != t));
              // A Markov chain's laws (1) and (3) hold even where a far part is impossible.
              if (chain.isMarkov()) {
                int next = nearest(seen, t, 1);
                int previous = nearest(seen, t, -1);
                givenFuture = chain.logProbability(prefix, agrees(seen, s -> s == next));
                givenRest =
                    chain.logProbability(
                        z -> z[t] == seen[t], agrees(seen, s -> s == previous || s == next));
              }
              assertClose(chain, "given future " + t, row.cell(4).number(), givenFuture);
              assertShare(chain, "given neighbours " + t, row.cell(5).number(), givenRest);
            });
  }

  private static int nearest(int[] seen, int position, int direction) {
    int s = position + direction;
    while (s >= 1 && s < seen.length && seen[s] == GAP) {
      s += direction;
    }
    return s;
  }

  private static Predicate<int[]> agrees(int[] seen, IntPredicate positions) {
    return z ->
        IntStream.range(1, seen.length)
            .filter(positions)
            .allMatch(s -> seen[s] == GAP || z[s] == seen[s]);
  }

  /** Small probabilities must have their digits too. */
  private static void assertShare(SmallChain chain, String what, double actual, double log) {
    if (log < -700) {
      assertThat(actual).as("%s of %s", what, chain).isBetween(0.0, 1e-300);
    } else {
      assertClose(chain, what, Math.log(actual), log);
    }
  }

  private static void assertClose(SmallChain chain, String what, double actual, double expected) {
    if (Double.isFinite(expected)) {
      assertThat(actual)
          .as("%s of %s", what, chain)
          .isCloseTo(expected, within(1e-10 + 1e-14 * Math.abs(expected)));
    } else {
      assertThat(Double.valueOf(actual))
          .as("%s of %s", what, chain)
          .isEqualTo(Double.valueOf(expected));
    }
  }
}
