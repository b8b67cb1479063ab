package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode;
import org.junit.jupiter.api.Test;

/** SBM Predictor with a network, and without pairs. */
class MissingLinksTest {
  /** Two cliques, of which one lacks the edge 2-5, and a bridge 1-9. */
  private static final String[] EDGES = {
    "Source,Target", Fixtures.cliques("", 8, 7).replace("\n2,5\n", "\n"), "1,9"
  };

  private static final Trial.Ran FIT = Fixtures.vem(EDGES).set("blocks", "2").run();

  private static Trial predictor() {
    return Trial.of(new SbmPredictorNode())
        .table(SbmPredictorNode.MEMBERSHIPS, FIT.table("memberships"))
        .table(SbmPredictorNode.BLOCKS, FIT.table("blocks"));
  }

  private static Trial withEdges() {
    return predictor().table(SbmPredictorNode.EDGES, EDGES);
  }

  @Test
  void theGapInACliqueIsTheLikeliestLinkAndTheBridgeTheLeastExpected() {
    Trial.Ran missing = withEdges().run();
    assertThat(missing.lines("pairs").get(1)).startsWith("1,2,5,").endsWith(",6,");
    assertThat(missing.numbers("pairs", "Rank")).hasSize(8 * 7);

    Trial.Ran odd = withEdges().set("rank", "unexpected").set("top", "1").run();
    assertThat(odd.lines("pairs"))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("1,1,9,")
        .endsWith(",0,1");
  }

  @Test
  void eachNodeHasItsOwnList() {
    Trial.Ran ran = withEdges().set("per-node", "true").set("top", "2").threads(2).run();
    assertThat(ran.texts("pairs", "Node")).hasSize(30).isEqualTo(ran.texts("pairs", "Source"));
    assertThat(ran.lines("pairs").get(3)).startsWith("2,1,2,5,");
    assertThat(ran.lines("pairs").get(4)).startsWith("2,2,2,");
  }

  @Test
  void givenPairsGetTheFiguresOfTheRankingAndKeepThoseOfTheModel() {
    String[] pairs = {"Source,Target", "5,2", "3,nobody"};
    double[] alone =
        predictor().table(SbmPredictorNode.PAIRS, pairs).run().numbers("pairs", "Edge probability");
    Trial.Ran given = withEdges().table(SbmPredictorNode.PAIRS, pairs).run();
    Trial.Ran plain =
        withEdges().table(SbmPredictorNode.PAIRS, pairs).set("shared-neighbours", "false").run();

    assertThat(given.numbers("pairs", "Model probability")).isEqualTo(alone);
    assertThat(plain.numbers("pairs", "Edge probability")).isEqualTo(alone);
    assertThat(given.numbers("pairs", "Edge probability")[0])
        .isNotEqualTo(alone[0])
        .isCloseTo(withEdges().run().numbers("pairs", "Edge probability")[0], within(1e-12));
  }

  @Test
  void withoutEdgesEveryPairIsRanked() {
    Trial.Ran ran = predictor().set("top", "1000").run();
    assertThat(ran.lines("pairs"))
        .hasSize(1 + 15 * 7)
        .startsWith("Rank,Source,Target,Edge probability,Expected weight");
  }

  @Test
  void manyRowsAtOnceGetWhatEachGetsAlone() {
    List<String> rows = new ArrayList<>(List.of("Source,Target"));
    new Random(1).ints(300, 0, 17 * 17).forEach(pair -> rows.add(pair / 17 + "," + pair % 17));
    List<String> together =
        predictor().table(SbmPredictorNode.PAIRS, rows.toArray(String[]::new)).run().lines("pairs");

    assertThat(together).hasSameSizeAs(rows);
    for (int row = 1; row < rows.size(); row += 7) {
      // An empty row makes the rows beside it go one by one.
      assertThat(
              predictor()
                  .table(SbmPredictorNode.PAIRS, "Source,Target", rows.get(row), ",")
                  .run()
                  .lines("pairs")
                  .get(1))
          .isEqualTo(together.get(row));
    }
  }
}
