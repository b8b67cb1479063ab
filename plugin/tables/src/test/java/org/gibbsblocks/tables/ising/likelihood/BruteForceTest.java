package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;

/** Random typed models of every kind on small maps, against a sum over all configurations. */
class BruteForceTest {
  private static final List<String> DIRECTIONS =
      List.of("horizontal", "vertical", "diagonal", "antidiagonal");
  private static final int[][] STEPS = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};

  @Property(tries = 80, seed = "7")
  void theLikelihoodAndTheConditionalProbabilitiesAreExact(@ForAll long seed) {
    Toy toy = new Toy(new Random(seed));
    Trial.Ran ran =
        set(on(toy.data()), toy.settings()).table(DataSettings.MODEL, parse(toy.model())).run();

    assertThat(ran.figure("Log-likelihood"))
        .isCloseTo(Math.log(toy.weight(toy.values) / toy.weight(toy.ring())), within(1e-10));
    double[] conditional = ran.numbers("sites", "Conditional probability");
    double[] marginal = ran.numbers("sites", "Probability");
    // The middle site is on no ring, and the last state has the last of its rows.
    int middle = toy.columns + 1;
    int row = (middle + 1) * (toy.potts() ? toy.states : 1) - 1;
    assertThat(conditional[row]).isCloseTo(toy.lastState(middle, toy.values), within(1e-10));
    assertThat(marginal[row]).isCloseTo(toy.lastState(middle, toy.ring()), within(1e-10));
  }

  private static final class Toy {
    private static final int ROWS = 3;

    final String spins;
    final String boundary;
    final int states;
    final int columns;
    final int[] values;
    final double[] couplings;
    final double[] fields;

    Toy(Random random) {
      spins = List.of("-1/+1", "0/1", "potts").get(random.nextInt(3));
      boundary = List.of("free", "cylinder", "torus", "fixed").get(random.nextInt(4));
      states = potts() ? 3 : 2;
      columns = potts() ? 3 : 4;
      values =
          IntStream.range(0, ROWS * columns)
              .map(site -> random.nextInt(6) == 0 ? -1 : random.nextInt(states))
              .toArray();
      values[columns + 1] = random.nextInt(states);
      couplings = random.doubles(random.nextBoolean() ? 2 : 4, -1, 1).toArray();
      fields = random.doubles(ROWS, -1, 1).toArray();
    }

    boolean potts() {
      return spins.equals("potts");
    }

    String settings() {
      return "spins=" + spins + " boundary=" + boundary + " neighbours=" + 2 * couplings.length;
    }

    List<String> data() {
      String all =
          Arrays.stream(values)
              .mapToObj(value -> value < 0 ? "." : "" + value)
              .collect(Collectors.joining());
      return sites(
          IntStream.range(0, ROWS)
              .mapToObj(row -> all.substring(row * columns, (row + 1) * columns))
              .toList());
    }

    List<String> model() {
      String labels = potts() ? ",0|1|2" : ",0|1";
      List<String> lines = new ArrayList<>(List.of("Term,Source,State,Estimate,State labels"));
      for (int k = 0; k < couplings.length; k++) {
        lines.add(DIRECTIONS.get(k) + " coupling,,," + couplings[k] + labels);
      }
      for (int row = 0; row < ROWS; row++) {
        lines.add("row field," + (row + 1) + (potts() ? ",1," : ",,") + fields[row] + labels);
      }
      return lines;
    }

    /** The values that a fixed boundary holds. */
    int[] ring() {
      return IntStream.range(0, values.length)
          .map(
              site -> {
                boolean inner = site > columns && site < 2 * columns - 1;
                return boundary.equals("fixed") && !inner ? values[site] : -1;
              })
          .toArray();
    }

    double lastState(int site, int[] given) {
      int[] held = given.clone();
      held[site] = -1;
      double all = weight(held);
      held[site] = states - 1;
      return weight(held) / all;
    }

    /** The sum over every site that is -1. */
    double weight(int[] held) {
      for (int site = 0; site < held.length; site++) {
        if (held[site] < 0) {
          double sum = 0;
          for (int state = 0; state < states; state++) {
            held[site] = state;
            sum += weight(held);
          }
          held[site] = -1;
          return sum;
        }
      }
      return Math.exp(exponent(held));
    }

    private double exponent(int[] x) {
      double sum = 0;
      for (int site = 0; site < x.length; site++) {
        int row = site / columns;
        sum += fields[row] * (potts() ? x[site] % 2 : spin(x[site]));
        for (int k = 0; k < couplings.length; k++) {
          int down = row + STEPS[k][0];
          int across = site % columns + STEPS[k][1];
          down = boundary.equals("torus") ? Math.floorMod(down, ROWS) : down;
          across =
              boundary.equals("torus") || boundary.equals("cylinder") ? across % columns : across;
          if (down >= 0 && down < ROWS && across < columns) {
            int other = x[down * columns + across];
            sum +=
                couplings[k] * (potts() ? (other == x[site] ? 1 : 0) : spin(other) * spin(x[site]));
          }
        }
      }
      return sum;
    }

    private int spin(int state) {
      return spins.equals("0/1") ? state : 2 * state - 1;
    }
  }
}
