package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.sbm.Fixtures.assertRefused;
import static org.gibbsblocks.tables.sbm.Fixtures.predictor;
import static org.gibbsblocks.tables.sbm.Fixtures.sampler;
import static org.gibbsblocks.tables.sbm.Fixtures.shuffled;
import static org.gibbsblocks.tables.sbm.Fixtures.sum;
import static org.gibbsblocks.tables.sbm.Fixtures.vem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.sbm.diagnostics.SbmDiagnosticsNode;
import org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode;
import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.junit.jupiter.api.Test;

/** Layers and covariates, from the tables through the fit to the nodes that take it. */
class LayersAndCovariatesTest {
  private static final int NODES = 40;

  /** Friends are of one parity and rivals are not, so that the two together have no blocks. */
  private static String[] layered(String column) {
    Random random = new Random(1);
    List<String> rows = new ArrayList<>(List.of("Source,Target," + column));
    for (int i = 0; i < NODES; i++) {
      for (int j = i + 1; j < NODES; j++) {
        for (String layer : List.of("friend", "rival")) {
          if (random.nextDouble() < (((i + j) % 2 == 0) == layer.equals("friend") ? 0.5 : 0.05)) {
            rows.add(i + "," + j + "," + layer);
          }
        }
      }
    }
    return rows.toArray(String[]::new);
  }

  private static int age(int node) {
    return 20 + node * 7 % 11;
  }

  private static String[] nodes() {
    return Stream.concat(
            Stream.of("Node,Age,Club,Class"),
            IntStream.range(0, NODES)
                .mapToObj(
                    node -> node + "," + age(node) + "," + "abc".charAt(node % 3) + "," + node % 3))
        .toArray(String[]::new);
  }

  /** Every pair. Blocks are the parities; Twice is collinear, and Hint is 1 for edges alone. */
  private static String[] allPairs() {
    Random random = new Random(2);
    List<String> rows = new ArrayList<>(List.of("Source,Target,Weight,Km,Twice,Hint,One"));
    for (int i = 0; i < NODES; i++) {
      for (int j = i + 1; j < NODES; j++) {
        int km = random.nextInt(10);
        double logit =
            ((i + j) % 2 == 0 ? 2.5 : -1)
                - 0.3 * km
                - 0.2 * Math.abs(age(i) - age(j))
                + (i % 3 == j % 3 ? 1 : 0);
        int edge = random.nextDouble() * (1 + Math.exp(-logit)) < 1 ? 1 : 0;
        rows.add(
            i + "," + j + "," + edge + "," + km + "," + (2 * km + 1) + "," + edge * (j % 2) + ",1");
      }
    }
    return rows.toArray(String[]::new);
  }

  private static Trial withCovariates(String[] edges, String... names) {
    return vem(edges)
        .table(VemPorts.NODES, nodes())
        .set("covariates", names)
        .set("blocks", "2")
        .set("degree-corrected", "false");
  }

  private static Trial replicas(Trial.Ran fit) {
    return sampler()
        .table(SbmSamplerNode.BLOCKS, fit.table("blocks"))
        .table(SbmSamplerNode.MEMBERSHIPS, fit.table("memberships"));
  }

  private static Trial topPairs(Trial.Ran fit, String[] edges) {
    return Trial.of(new SbmPredictorNode())
        .table(SbmPredictorNode.BLOCKS, fit.table("blocks"))
        .table(SbmPredictorNode.MEMBERSHIPS, fit.table("memberships"))
        .table(SbmPredictorNode.EDGES, edges)
        .set("top", "5");
  }

  private static Trial diagnostics(Trial.Ran fit, String[] edges) {
    return Trial.of(new SbmDiagnosticsNode())
        .table(SbmDiagnosticsNode.BLOCKS, fit.table("blocks"))
        .table(SbmDiagnosticsNode.MEMBERSHIPS, fit.table("memberships"))
        .table(SbmDiagnosticsNode.EDGES, edges)
        .set("simulations", "99");
  }

  private static void assertParities(Trial.Ran fit) {
    double[] blocks = fit.numbers("nodes", "Block");
    IntStream.range(0, NODES).forEach(node -> assertThat(blocks[node]).isEqualTo(1 + node % 2));
  }

  @Test
  void layersThatCancelGiveTheirCommonBlocks() {
    for (String criterion : List.of("evidence", "icl")) {
      Trial.Ran fit = vem(layered("Relation")).set("criterion", criterion).run();
      assertParities(fit);
      assertThat(fit.texts("blocks", "Layer")).hasSize(8).containsOnly("friend", "rival");
    }
    assertThat(vem(layered("Layer")).set("ignored-columns", "Layer").run().figure("Blocks"))
        .isEqualTo(1);
    assertRefused(vem(layered("Type")), "layer-column");
    assertThat(
            vem(shuffled(List.of(layered("Type"))))
                .set("layer-column", "Type")
                .run()
                .lines("blocks"))
        .isEqualTo(vem(layered("Layer")).run().lines("blocks"));
  }

  @Test
  void aPairIsLeftOutOfOneLayerOrOfAll() {
    Trial.Ran fit =
        vem(layered("Layer"))
            .table(VemPorts.UNOBSERVED, "Source,Target,Layer", "0,1,Rival", "2,3,")
            .run();
    assertThat(fit.figure("Unobserved pairs")).isEqualTo(3);
    assertRefused(
        vem(layered("Layer")).table(VemPorts.UNOBSERVED, "Source,Target,Layer", "0,1,foe"),
        "\"foe\" is no layer");
    assertRefused(
        vem("Source,Target,Layer", "1,2,a", "2,3,b", "1,3,"), "row 3", "layer is missing");
    assertRefused(vem("Source,Target,Relation", "1,2,1", "2,3,0", "1,3,1"), "weight-column");
  }

  @Test
  void thePredictorDoesNotTakeUnobservedPairsForZeros() {
    int firstUnseen = 28;
    List<String> unseen = new ArrayList<>(List.of("Source,Target,Layer"));
    for (int j = firstUnseen; j < NODES; j++) {
      for (int i = 0; i < j; i++) {
        unseen.add(i + "," + j + ",friend");
      }
    }
    List<String> hidden = unseen.subList(1, unseen.size());
    String[] all = layered("Layer");
    String[] edges = Arrays.stream(all).filter(row -> !hidden.contains(row)).toArray(String[]::new);
    String[] pairs = unseen.toArray(String[]::new);
    Trial.Ran fit = vem(edges).table(VemPorts.UNOBSERVED, pairs).run();
    assertParities(fit);
    double[] predicted =
        predictor(fit, pairs)
            .table(SbmPredictorNode.EDGES, edges)
            .table(SbmPredictorNode.UNOBSERVED, pairs)
            .run()
            .numbers("pairs", "Edge probability");
    double truth = all.length - edges.length;
    assertThat(Arrays.stream(predicted).sum()).isCloseTo(truth, within(0.3 * truth));
    assertRefused(
        predictor(fit, pairs).table(SbmPredictorNode.EDGES, edges),
        "left out " + hidden.size() + " pairs");
  }

  @Test
  void theQuestionOfDirectionsSaysThatLayersShareThem() {
    assertRefused(
        vem("Source,Target,Layer", "1,2,advice", "2,1,advice", "2,3,advice", "1,3,kin"),
        "holds for all layers");
  }

  @Test
  void theOtherNodesTakeLayers() {
    String[] edges = layered("Layer");
    Trial.Ran fit = vem(edges).run();
    double[] gamma = fit.numbers("blocks", "Connectivity");
    Trial.Ran predicted =
        predictor(fit, "Source,Target,Layer", "0,2,friend", "0,2,rival", "0,2,other").run();
    assertThat(
            predicted.texts("pairs", "Edge probability").stream()
                .limit(2)
                .mapToDouble(Double::parseDouble)
                .toArray())
        .containsExactly(new double[] {gamma[0], gamma[4]}, within(1e-4));
    assertThat(predicted.cells("pairs", "Edge probability").get(2).isMissing()).isTrue();
    assertRefused(predictor(fit, "Source,Target", "0,2"), "Layer column");
    assertThat(replicas(fit).set("samples", "40").run().figure("Mean edges"))
        .isCloseTo(edges.length - 1, within(9.0));
    assertParities(Fixtures.vemOn(replicas(fit).run()).run());
    assertParities(vem(edges).table(VemPorts.START, fit.table("blocks")).run());
    Trial.Ran top = topPairs(fit, edges).run();
    for (int row = 0; row < 10; row++) {
      boolean alike =
          (top.numbers("pairs", "Source")[row] + top.numbers("pairs", "Target")[row]) % 2 == 0;
      assertThat(top.texts("pairs", "Layer").get(row)).isEqualTo(alike ? "friend" : "rival");
    }
    assertThat(diagnostics(fit, edges).run().figure("Fit p")).isGreaterThan(0.05);
  }

  @Test
  void covariatesOfPairsAndNodesGetTheirEffects() {
    Trial.Ran fit = withCovariates(allPairs(), "Km", "Age", "Club").run();
    assertParities(fit);
    assertThat(fit.texts("effects", "Term"))
        .containsExactly("Km", "Age (difference)", "Club (same value)");
    double[] planted = {-0.3, -0.2, 1};
    for (int k = 0; k < 3; k++) {
      assertThat(fit.numbers("effects", "Estimate")[k])
          .isCloseTo(planted[k], within(3 * fit.numbers("effects", "Std. error")[k]));
    }
    Trial.Ran numbered =
        withCovariates(shuffled(List.of(allPairs())), "Km", "Age")
            .set("same-value-covariates", "Class")
            .run();
    assertThat(numbered.numbers("effects", "Estimate"))
        .isEqualTo(fit.numbers("effects", "Estimate"));
  }

  /**
   * At the estimates, the expected weights match the data in their total and along each covariate.
   */
  @Test
  void predictionsAndSamplesHaveTheEffects() {
    String[] edges = allPairs();
    for (String law : List.of("bernoulli", "poisson", "gaussian")) {
      Trial.Ran fit =
          withCovariates(edges, "Km", "Age")
              .set("law", law)
              .set("degree-corrected", "" + !law.equals("gaussian"))
              .run();
      Trial.Ran predicted = predictor(fit, edges).run();
      double alongKm =
          ArrayAlgebra.dot(predicted.numbers("pairs", "Km"), predicted.numbers("pairs", "Weight"));
      assertThat(sum(predicted, "pairs", "Expected weight"))
          .isCloseTo(sum(predicted, "pairs", "Weight"), within(0.5));
      assertThat(
              ArrayAlgebra.dot(
                  predicted.numbers("pairs", "Km"), predicted.numbers("pairs", "Expected weight")))
          .isCloseTo(alongKm, within(2.0));
      Trial.Ran drawn = replicas(fit).table(SbmSamplerNode.PAIRS, edges).set("samples", "30").run();
      assertThat(
              ArrayAlgebra.dot(drawn.numbers("edges", "Km"), drawn.numbers("edges", "Weight")) / 30)
          .isCloseTo(alongKm, within(40.0));
    }
  }

  @Test
  void theOtherNodesSayWhereTheyNeedCovariates() {
    String[] edges = allPairs();
    Trial.Ran fit = withCovariates(edges, "Km", "Age", "Club").run();
    assertRefused(replicas(fit), "pairs input");
    assertRefused(replicas(fit).table(SbmSamplerNode.PAIRS, edges).set("size", "10"), "own nodes");
    assertRefused(predictor(fit, "Source,Target", "0,1"), "effect of \"Km\"");
    assertRefused(
        vem(edges).table(VemPorts.START, fit.table("blocks")).set("ignored-columns", "Hint"),
        "covariates");
    assertThat(
            predictor(fit, "Source,Target,Km", "0,1,")
                .run()
                .cells("pairs", "Expected weight")
                .get(0)
                .isMissing())
        .isTrue();
    Trial.Ran again =
        Fixtures.vemOn(replicas(fit).table(SbmSamplerNode.PAIRS, edges).run())
            .set("covariates", "Km", "Age", "Club")
            .run();
    assertThat(again.numbers("effects", "Estimate")[0]).isCloseTo(-0.3, within(0.15));

    Trial.Ran all = predictor(fit, edges).run();
    double[] weights = all.numbers("pairs", "Weight");
    double[] chances = all.numbers("pairs", "Edge probability");
    String[] respelt = fit.lines("blocks").toArray(String[]::new);
    respelt[0] = respelt[0].replace(' ', '.');
    assertThat(
            predictor(fit, edges)
                .table(SbmPredictorNode.BLOCKS, respelt)
                .run()
                .numbers("pairs", "Edge probability"))
        .isEqualTo(chances);
    double[] best =
        IntStream.range(0, weights.length)
            .filter(row -> weights[row] == 0)
            .mapToDouble(row -> -chances[row])
            .sorted()
            .limit(5)
            .map(chance -> -chance)
            .toArray();
    assertThat(topPairs(fit, edges).run().numbers("pairs", "Edge probability"))
        .containsExactly(best, within(1e-12));
    assertThat(diagnostics(fit, edges).run().figure("Fit p")).isGreaterThan(0.05);
  }

  @Test
  void covariatesThatGiveNoEffectAreRefusedWithTheCause() {
    String[] edges = allPairs();
    assertRefused(
        withCovariates(Arrays.copyOf(edges, 700), "Km"),
        "81 of the 780 pairs have no row",
        "no covariate");
    assertRefused(withCovariates(edges, "Km", "Twice"), "\"Twice\"", "collinear with \"Km\"");
    assertRefused(withCovariates(edges, "One"), "same for every pair");
    assertRefused(withCovariates(edges, "Km", "Hint"), "\"Hint\", which separates");
    assertRefused(withCovariates(edges, "Miles"), "no column \"Miles\"");
    edges[5] = "0,5,0,,1,0,1";
    assertRefused(withCovariates(edges, "Km"), "row 5", "covariate is missing");
    assertThat(
            withCovariates(edges, "Km")
                .table(VemPorts.UNOBSERVED, "Source,Target", "5,0")
                .run()
                .figure("Unobserved pairs"))
        .isEqualTo(1);
    String[] nodes = nodes();
    nodes[3] = "2,,c,2";
    assertRefused(withCovariates(edges, "Age").table(VemPorts.NODES, nodes), "row 3", "missing");
    nodes[3] = "2,-99,c,2";
    assertRefused(withCovariates(edges, "Age").table(VemPorts.NODES, nodes), "looks like a code");
    String[] many =
        Stream.concat(
                Stream.of("Node,Age"),
                IntStream.range(0, 5002).mapToObj(node -> node + "," + age(node)))
            .toArray(String[]::new);
    assertRefused(
        vem("Source,Target", "1,2", "2,3").table(VemPorts.NODES, many).set("covariates", "Age"),
        "12,500,000 pairs");
  }

  @Test
  void aCovariateThatTheBlocksSpellOutHasNoEstimate() {
    String[] nodes =
        Stream.concat(
                Stream.of("Node,Parity"),
                IntStream.range(0, NODES)
                    .mapToObj(node -> node + (node % 2 == 0 ? ",even" : ",odd")))
            .toArray(String[]::new);
    Random random = new Random(4);
    double[] byOddEnds = {0.9, 0.45, 0.1};
    List<String> edges = new ArrayList<>(List.of("Source,Target"));
    for (int i = 0; i < NODES; i++) {
      for (int j = 0; j < i; j++) {
        if (random.nextDouble() < byOddEnds[i % 2 + j % 2]) {
          edges.add(i + "," + j);
        }
      }
    }
    Trial.Ran fit =
        vem(edges.toArray(String[]::new))
            .table(VemPorts.NODES, nodes)
            .set("covariates", "Parity")
            .set("degree-corrected", "false")
            .run();
    assertParities(fit);
    assertThat(fit.cells("effects", "Estimate").stream().map(Cell::isMissing))
        .containsExactly(true);
    assertThat(fit.numbers("blocks", "Effect of Parity")).containsOnly(0);
  }

  @Test
  void aBipartiteColumnOfOneSideIsThatSidesNumber() {
    Random random = new Random(3);
    List<String> edges = new ArrayList<>(List.of("Source,Target,Weight"));
    List<String> nodes = new ArrayList<>(List.of("Node,Side,Size"));
    for (int i = 0; i < 20; i++) {
      nodes.addAll(List.of("p" + i + ",source," + i, "b" + i + ",target,"));
      for (int j = 0; j < 20; j++) {
        edges.add(
            "p"
                + i
                + ",b"
                + j
                + ","
                + (random.nextDouble() * (1 + Math.exp(2 - 0.2 * i)) < 1 ? 1 : 0));
      }
    }
    Trial trial =
        vem(edges.toArray(String[]::new))
            .table(VemPorts.NODES, nodes.toArray(String[]::new))
            .set("covariates", "Size");
    Trial.Ran fit = trial.run();
    assertThat(fit.texts("effects", "Term")).containsExactly("Size (source)");
    assertThat(fit.numbers("effects", "Estimate")[0]).isCloseTo(0.2, within(0.06));
    assertThat(replicas(fit).set("samples", "50").run().figure("Mean edges"))
        .isCloseTo(fit.figure("Edges"), within(5.0));
    assertRefused(trial.set("degree-corrected", "true"), "degree correction");
  }
}
