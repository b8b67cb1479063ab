package org.gibbsblocks.test.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.gibbsblocks.core.ising.fit.EdgeRule;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.model.Graph;

/**
 * The table of docs/methods/questionnaires.md: which edges of planted networks each lasso finds.
 */
public final class PlantedNetworks {
  private static final int NETWORKS = 6;
  private static final int SWEEPS = 8;

  /** Couplings for spins 0/1 from 0.3 to 1.2 in size, a fifth of them negative. */
  private record Network(double[][] couplings, double[] fields) {
    static Network of(int items, double degree, Random random) {
      double[][] couplings = new double[items][items];
      double[] fields = random.doubles(items, -1.5, 0.5).toArray();
      for (int a = 0; a < items; a++) {
        for (int b = 0; b < a; b++) {
          if (random.nextDouble() < degree / (items - 1)) {
            couplings[a][b] = random.nextDouble(0.3, 1.2) * (random.nextInt(5) == 0 ? -1 : 1);
            couplings[b][a] = couplings[a][b];
          }
        }
      }
      return new Network(couplings, fields);
    }

    /** By a Gibbs chain of its own. The fields hold where the neighbours' mean is 0.4. */
    List<byte[]> draw(int respondents, Random random) {
      List<byte[]> rows = new ArrayList<>();
      byte[] answers = new byte[fields.length];
      for (int sweep = -100; rows.size() < respondents; sweep++) {
        for (int item = 0; item < answers.length; item++) {
          double odds = fields[item];
          for (int other = 0; other < answers.length; other++) {
            odds += couplings[item][other] * (answers[other] - 0.4);
          }
          answers[item] = (byte) (random.nextDouble() * (1 + Math.exp(-odds)) < 1 ? 1 : 0);
        }
        if (sweep >= 0 && sweep % SWEEPS == 0) {
          rows.add(answers.clone());
        }
      }
      return rows;
    }
  }

  /** The sums over the networks for one estimator. */
  private static final class Tally {
    private double planted;
    private double found;
    private double spurious;
    private double squaredError;

    void add(Network network, double[] estimates) {
      Graph pairs = Graph.complete(network.fields.length);
      for (int edge = 0; edge < estimates.length; edge++) {
        double truth = network.couplings[pairs.source(edge)][pairs.target(edge)];
        planted += truth != 0 ? 1 : 0;
        found += truth != 0 && estimates[edge] != 0 ? 1 : 0;
        spurious += truth == 0 && estimates[edge] != 0 ? 1 : 0;
        squaredError += (estimates[edge] - truth) * (estimates[edge] - truth);
      }
    }

    String cell() {
      return String.format(
          Locale.ROOT,
          "%.0f / %.0f / %.2f",
          100 * found / planted,
          100 * spurious / planted,
          Math.sqrt(squaredError / planted));
    }
  }

  private PlantedNetworks() {}

  public static void main(String[] args) {
    System.out.println(
        "| items | degree | respondents | joint | nodewise, AND | nodewise, OR |\n|---|---|---|---|---|---|");
    for (int[] shape : new int[][] {{30, 3}, {30, 6}, {60, 4}}) {
      for (int respondents : new int[] {250, 1000, 4000}) {
        Tally joint = new Tally();
        Tally and = new Tally();
        Tally or = new Tally();
        for (int seed = 0; seed < NETWORKS; seed++) {
          Random random = new Random(seed);
          Network network = Network.of(shape[0], shape[1], random);
          List<byte[]> rows = network.draw(respondents, random);
          joint.add(
              network, ItemWork.couplings(rows, Estimator.PSEUDO_LIKELIHOOD, EdgeRule.AND, 1));
          and.add(network, ItemWork.couplings(rows, Estimator.NODEWISE, EdgeRule.AND, 1));
          or.add(network, ItemWork.couplings(rows, Estimator.NODEWISE, EdgeRule.OR, 1));
        }
        System.out.printf(
            Locale.ROOT,
            "| %d | %d | %d | %s | %s | %s |%n",
            shape[0],
            shape[1],
            respondents,
            joint.cell(),
            and.cell(),
            or.cell());
      }
    }
  }
}
