package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.junit.jupiter.api.Test;

/** Samples from a default fit are as dense and as heavy as the data, even with hubs. */
class ReplicaTotalsTest {
  @Test
  void unevenDegreesAndOverdispersedWeightsComeBackInSamples() {
    Random random = new Random(1);
    double[] activity = random.doubles(80).map(u -> 0.1 + u * u).toArray();
    StringJoiner rows = new StringJoiner("\n");
    double total = 0;
    for (int i = 0; i < activity.length; i++) {
      for (int j = 0; j < i; j++) {
        if (random.nextDouble() < activity[i] * activity[j]) {
          int weight = 1 + (int) (6 * random.nextExponential());
          rows.add(i + "," + j + "," + weight);
          total += weight;
        }
      }
    }
    Trial.Ran fit = Fixtures.vem("Source,Target,Weight", rows.toString()).run();
    assertThat(fit.texts("summary", "Law")).containsExactly("negative-binomial");
    assertThat(fit.texts("summary", "Degree corrected")).containsExactly("true");

    Trial.Ran replicas =
        Fixtures.sampler()
            .table(SbmSamplerNode.BLOCKS, fit.table("blocks"))
            .table(SbmSamplerNode.MEMBERSHIPS, fit.table("memberships"))
            .set("samples", "40")
            .run();
    assertThat(replicas.figure("Mean edges")).isCloseTo(fit.figure("Edges"), withinPercentage(3));
    assertThat(replicas.figure("Mean total weight")).isCloseTo(total, withinPercentage(3));
  }

  @Test
  void everyStartOfACorrectedFitExpectsTheEdgesExceptUnderIcl() {
    String[] edges = {"Source,Target", Fixtures.cliques("", 7, 6, 3), "1,8", "1,9", "1,14", "2,17"};
    Trial.Ran given = Fixtures.vem(edges).set("degree-corrected", "true").set("blocks", "2").run();
    List<Trial> trials =
        List.of(
            Fixtures.vem(edges).set("degree-corrected", "true").set("blocks", "2"),
            Fixtures.vem(edges).table(VemPorts.START, given.table("blocks")),
            Fixtures.vem(edges)
                .table(VemPorts.NODES, given.table("nodes"))
                .set("initial-block-column", "Block")
                .set("degree-corrected", "true"));
    for (Trial trial : trials) {
      assertThat(expectedEdges(trial.run()))
          .isCloseTo(given.figure("Edges"), withinPercentage(0.3));
      assertThat(expectedEdges(trial.set("criterion", "icl").run()))
          .isLessThan(0.8 * given.figure("Edges"));
    }
  }

  private static double expectedEdges(Trial.Ran fit) {
    return Fixtures.sum(
        Fixtures.predictor(fit, "Source,Target", Fixtures.cliques("", 17)).run(),
        "pairs",
        "Edge probability");
  }
}
