package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.knime.core.data.DataColumnSpec;

/** Tables go to and from KNIME's own nodes, as these are by default. */
class BaseNodesTest {
  private static final Path DATA = Application.ROOT.resolve("examples/data");

  @TempDir Path folder;
  private Flow flow;

  @BeforeEach
  void open() throws Exception {
    flow = Flow.create();
  }

  @AfterEach
  void close() {
    flow.close();
  }

  @Test
  void aSampledMapJoinsItsData() throws Exception {
    Step.Output orchard = Base.reader(flow, "orchard.csv").out();
    Step fit = flow.add("ising-likelihood").set("value-column", "Disease").in("data", orchard);
    Step drawn = flow.add("ising-sampler").in("model", fit.out("model"));
    Step filled = flow.add("ising-sampler").in("model", fit.out("model")).in("sites", orchard);
    flow.run();
    for (Step.Output sites :
        List.of(drawn.out("samples"), filled.out("samples"), fit.out("sites"))) {
      assertThat(run(Base.joiner(flow, orchard, sites, "Row", "Column")).rows()).hasSize(480);
    }
  }

  @ParameterizedTest
  @CsvSource({"int,0,1,int", "flag,false,true,long", "real,0,1,real", "text,no,yes,text"})
  void sampledAnswersGoBelowTheDataAndRespondentsJoinIt(
      String type, String no, String yes, String idType) throws Exception {
    List<String> lines = new ArrayList<>();
    for (int person = 0; person < 20; person++) {
      StringBuilder line = new StringBuilder().append(101 + person);
      for (int item = 0; item < 3; item++) {
        line.append(',').append((person >> item & 1) == 1 ? yes : no);
      }
      lines.add(line.toString());
    }
    String header = "Respondent:" + idType + ",Tired:T,Sad:T,Tense:T".replace(":T", ":" + type);
    Step.Output answers = Base.table(flow, header, lines.toArray(String[]::new)).out();
    Step fit = flow.add("ising-likelihood").set("layout", "items").in("data", answers);
    Step drawn =
        flow.add("ising-sampler")
            .set("layout", "items")
            .set("samples", "30")
            .in("model", fit.out("model"));
    Step both = Base.concatenate(flow, answers, drawn.out("samples"));

    assertThat(run(both).column("Sad")).hasSize(50).containsOnly(no, yes);
    for (DataColumnSpec column : answers.spec()) {
      assertThat(both.out().spec().getColumnSpec(column.getName()).getType())
          .isEqualTo(column.getType());
    }
    Step joined =
        Base.joiner(flow, answers, List.of("Respondent"), fit.out("samples"), List.of("Sample"));
    assertThat(run(joined).rows()).hasSize(20);
  }

  @Test
  void aNetworksNodesAndSamplesJoinItsData() throws Exception {
    Step.Output members = Base.reader(flow, "karate-members.csv").out();
    Step fit =
        flow.add("sbm-vem").set("blocks", "2").in("edges", Base.reader(flow, "karate.csv").out());
    Step drawn =
        flow.add("sbm-sampler")
            .in("blocks", fit.out("blocks"))
            .in("memberships", fit.out("memberships"));
    flow.run();
    for (Step.Output nodes : List.of(fit.out("nodes"), drawn.out("nodes"))) {
      assertThat(run(Base.joiner(flow, members, nodes, "Node")).rows()).hasSize(34);
    }
  }

  @Test
  void aPivotedMapKeepsItsGap() throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(DATA.resolve("orchard.csv")));
    lines.removeIf(line -> line.matches("\\d+,2[0-2],.*"));
    Step.Output sites = read("gap.csv", lines, false);
    Step asSites = flow.add("ising-likelihood").set("value-column", "Disease").in("data", sites);
    flow.run();
    Step.Output grid = Base.pivot(flow, sites, "Row", "Column", "Disease").out();
    Step asGrid = flow.add("ising-likelihood").in("data", grid);
    flow.run();
    assertThat(grid.sheet().columns()).contains("23+First*(Disease)").hasSize(38);
    assertSameFigure(asGrid, asSites, "Log-likelihood");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anAdjacencyMatrixGivesTheFitOfItsEdges(boolean namesAsRowIds) throws Exception {
    List<String> edges = Files.readAllLines(DATA.resolve("karate.csv"));
    List<String> lines = new ArrayList<>();
    // The rows are in another order than the columns, so only their names can place them.
    for (int row = 35; row > 0; row--) {
      StringBuilder line = new StringBuilder(row == 35 ? "" : Integer.toString(row));
      for (int column = 1; column <= 34; column++) {
        boolean joined = edges.contains(row + "," + column) || edges.contains(column + "," + row);
        line.append(',').append(row == 35 ? column : joined ? 1 : 0);
      }
      lines.add(line.toString());
    }
    Step.Output members = Base.reader(flow, "karate-members.csv").out();
    Step wide =
        flow.add("sbm-vem")
            .in("edges", read("matrix.csv", lines, namesAsRowIds))
            .in("nodes", members);
    Step tall =
        flow.add("sbm-vem").in("edges", Base.reader(flow, "karate.csv").out()).in("nodes", members);
    flow.run();
    assertSameFigure(wide, tall, "ICL");
    assertThat(wide.out("nodes").sheet().column("Block"))
        .isEqualTo(tall.out("nodes").sheet().column("Block"));
    assertThat(run(Base.joiner(flow, members, wide.out("nodes"), "Node")).rows()).hasSize(34);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aTransitionMatrixScoresARowForEachSequence(boolean namesAsRowIds) throws Exception {
    List<String> matrix = List.of(",dry,wet", "wet,0.4,0.6", "dry,0.9,0.1");
    List<String> weeks = List.of("id,t1,t2,t3", "April,dry,dry,wet", "June,wet,wet,dry");
    Step chain =
        flow.add("chain-normaliser")
            .in("potentials", read("matrix.csv", matrix, namesAsRowIds))
            .in("sequences", read("weeks.csv", weeks, namesAsRowIds));
    flow.run();
    Sheet scores = chain.out("scores").sheet();
    assertThat(scores.column("Sequence"))
        .containsExactly("April", "April", "April", "June", "June", "June");
    Map.of(2, 0.5 * 0.9 * 0.1, 5, 0.5 * 0.6 * 0.4)
        .forEach(
            (row, probability) ->
                assertThat(scores.number("Log prefix probability", row))
                    .isCloseTo(Math.log(probability), within(1e-12)));
  }

  private Step.Output read(String name, List<String> lines, boolean hasRowIds) throws Exception {
    Step reader = Base.reader(flow, Files.write(folder.resolve(name), lines));
    return reader.set("settings/has_row_id", Boolean.toString(hasRowIds)).out();
  }

  private Sheet run(Step step) {
    flow.run();
    return step.out().sheet();
  }

  private static void assertSameFigure(Step step, Step expected, String figure) {
    assertThat(step.out("summary").sheet().number(figure, 0))
        .isCloseTo(expected.out("summary").sheet().number(figure, 0), within(1e-4));
  }
}
