package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gibbsblocks.tables.sbm.Fixtures.predictor;
import static org.gibbsblocks.tables.sbm.Fixtures.sampler;
import static org.gibbsblocks.tables.sbm.Fixtures.vem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;
import org.junit.jupiter.api.Test;

/** Tiny and lopsided networks give a fit that the other nodes take, or a refusal: never a fault. */
class OddCovariatesTest {
  private static final int CASES = 40;

  @Test
  void everyFitCanBeUsed() {
    int fitted = 0;
    for (int seed = 0; seed < CASES; seed++) {
      Random random = new Random(7919L * seed + 1);
      random.nextLong();
      String kind = pick(random, "undirected", "directed", "bipartite");
      String law =
          pick(
              random,
              "bernoulli",
              "poisson",
              "negative-binomial",
              "gaussian",
              "zero-inflated-gaussian");
      String[] edges = edges(kind, law, random);
      Trial trial =
          vem(edges)
              .set("covariates", "X")
              .set("network", kind)
              .set("law", law)
              .set("criterion", pick(random, "evidence", "icl"));
      trial.set(
          "degree-corrected", law.contains("gaussian") ? "auto" : pick(random, "auto", "true"));
      Trial.Ran fit;
      try {
        fit = (random.nextInt(3) == 0 ? trial.set("blocks", "2") : trial).run();
      } catch (Refusal refusal) {
        assertThat(refusal).as("case " + seed).hasMessageFindingMatch("covariates|every weight");
        continue;
      }
      fitted++;
      assertThat(fit.figure("ELBO"))
          .as("case " + seed)
          .isBetween(-1e30, law.contains("gaussian") ? 1e30 : 0.01);
      assertThat(fit.texts("selection", "Selected")).as("case " + seed).containsOnlyOnce("true");
      assertThat(Arrays.stream(predictor(fit, edges).run().numbers("pairs", "Edge probability")))
          .as("case " + seed)
          .allMatch(chance -> chance >= 0 && chance <= 1);
      Trial.Ran drawn =
          sampler()
              .table(SbmSamplerNode.BLOCKS, fit.table("blocks"))
              .table(SbmSamplerNode.MEMBERSHIPS, fit.table("memberships"))
              .table(SbmSamplerNode.PAIRS, edges)
              .run();
      assertThat(drawn.numbers("edges", "X")).as("case " + seed).hasSize(edges.length - 1);
    }
    assertThat(fitted).isGreaterThan(CASES / 2);
  }

  @Test
  void aCovariateKeepsItsNameInASample() {
    String[] edges = {
      "Source,Target,Weight,_x", "a,b,1,1", "a,c,0,2", "a,d,1,3", "b,c,0,1", "b,d,1,2", "c,d,0,4"
    };
    Trial.Ran fit =
        vem(edges)
            .set("covariates", "_x")
            .set("blocks", "1")
            .set("network", "undirected")
            .set("degree-corrected", "false")
            .run();
    Trial.Ran drawn =
        sampler()
            .table(SbmSamplerNode.BLOCKS, fit.table("blocks"))
            .table(SbmSamplerNode.MEMBERSHIPS, fit.table("memberships"))
            .table(SbmSamplerNode.PAIRS, edges)
            .run();

    assertThat(drawn.lines("edges").get(0)).endsWith(",_x");
  }

  private static String[] edges(String kind, String law, Random random) {
    int size = 3 + random.nextInt(8);
    int layers = 1 + random.nextInt(2);
    double density = Double.parseDouble(pick(random, "0.1", "0.5", "0.95"));
    double scale = Double.parseDouble(pick(random, "1", "1e-9", "1e12"));
    double heavy = Double.parseDouble(pick(random, "1", "1", "5"));
    List<String> rows = new ArrayList<>(List.of("Source,Target,Weight,Layer,X"));
    for (int layer = 0; layer < layers; layer++) {
      for (int i = 0; i < size; i++) {
        for (int j = kind.equals("undirected") ? i + 1 : 0; j < size; j++) {
          double x = Math.exp(heavy * random.nextGaussian());
          double amount =
              law.contains("gaussian")
                  ? scale * random.nextGaussian()
                  : Math.ceil(Math.exp(heavy * random.nextGaussian()));
          String weight =
              random.nextInt(12) == 0 ? "" : random.nextDouble() < density ? "" + amount : "0";
          if (kind.equals("bipartite") || i != j) {
            rows.add(
                i
                    + ","
                    + (kind.equals("bipartite") ? size + j : j)
                    + ","
                    + weight
                    + ","
                    + layer
                    + ","
                    + scale * x);
          }
        }
      }
    }
    return rows.toArray(String[]::new);
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
