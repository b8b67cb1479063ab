package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gibbsblocks.tables.sbm.Fixtures.assertRefused;
import static org.gibbsblocks.tables.sbm.Fixtures.sampler;
import static org.gibbsblocks.tables.sbm.Fixtures.shuffled;
import static org.gibbsblocks.tables.sbm.Fixtures.vem;
import static org.gibbsblocks.tables.sbm.Fixtures.vemOn;

import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the edges and nodes tables become a network. */
class EdgeTablesTest {
  private static final String ENDS = "Source,Target";
  private static final String WEIGHTED = "Source,Target,Weight";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a,b,1 b,c,1                 | undirected | bernoulli              | 2
          a,b,1 b,a,1 b,c,1 c,b,1     | undirected | bernoulli              | 2
          a,b,YES b,c,no c,a,True     | undirected | bernoulli              | 2
          a,b,1 a,b,1 b,c,1 c,c,0.5   | undirected | bernoulli              | 2
          a,x,1 b,x,1 b,y,1           | bipartite  | bernoulli              | 3
          a,b,2 b,c,3.0               | undirected | poisson                | 2
          a,b,2 b,a,2 b,c,3 c,b,      | undirected | poisson                | 1
          a,b,0.5 b,c,2 a,c,0         | undirected | gaussian               | 2
          a,b,-1 b,c,2 a,c,           | undirected | gaussian               | 2
          a,b,0.5 b,c,2               | undirected | zero-inflated-gaussian | 2
          """)
  void autoSettlesKindAndLaw(String rows, String kind, String law, int edges) {
    Trial.Ran fit = vem(WEIGHTED, rows.replace(' ', '\n')).run();
    assertThat(fit.texts("summary", "Network")).containsExactly(kind);
    assertThat(fit.texts("summary", "Law")).containsExactly(law);
    assertThat(fit.figure("Edges")).isEqualTo(edges);
  }

  @Test
  void aMixOfDirectionsAsks() {
    assertRefused(vem(ENDS, "a,b", "b,a", "b,c"), "setting network", "rows 1 and 2", "row 3");
    assertRefused(vem(WEIGHTED, "a,b,2", "b,a,3"), "setting network", "different weights");
    assertThat(vem(ENDS, "a,b", "b,a", "b,c").set("network", "directed").run().figure("Edges"))
        .isEqualTo(3);
    assertThat(vem(ENDS, "a,b", "b,a", "b,c").set("network", "undirected").run().figure("Edges"))
        .isEqualTo(2);
  }

  @Test
  void countsAddUpUnlessTheyMirrorEachOther() {
    assertThat(rate("a,b,2", "a,b,4", "b,c,3")).containsExactly(3);
    assertThat(rate("a,b,6", "b,a,6", "b,c,3", "c,b,3")).containsExactly(3);
    assertThat(rate("a,b,3", "b,a,3", "b,c,3")).containsExactly(3);
  }

  private static double[] rate(String... rows) {
    return vem(WEIGHTED, String.join("\n", rows))
        .set("network", "undirected")
        .set("blocks", "1")
        .run()
        .numbers("blocks", "Connectivity");
  }

  @Test
  void selfLoopsAreCounted() {
    assertThat(vem(ENDS, "a,a", "a,b", "b,c", "c,c").run().report().warnings())
        .containsExactly("Self-loops were left out: 2.");
  }

  @Test
  void badRowsAreNamed() {
    assertRefused(
        vem(WEIGHTED, "a,b,1", "b,c,-2").set("law", "poisson"), "row 2", "Weight", "count");
    assertRefused(
        vem(WEIGHTED, "a,b,1.5", "b,c,2").set("degree-corrected", "true"), "row 1", "count");
    assertRefused(vem(ENDS, "a,b", "b,"), "row 2", "Target", "missing");
    assertRefused(vem(WEIGHTED, "a,b,1.5", "b,c,1", "a,b,2"), "row 3", "row 1", "another weight");
    assertRefused(vem(WEIGHTED, "a,b,1", "b,c,many"), "row 2", "not a number");
    assertRefused(vem(WEIGHTED, "a,b,", "b,c,"), "every weight is missing");
    assertRefused(vem(ENDS, "a,b", "b,c").set("law", "gaussian"), "weight-column");
    assertRefused(
        vem(ENDS, "a,b", "b,c").table(VemPorts.NODES, "Node", "a", "a"), "row 2", "row 1");
  }

  @Test
  void namesAreKeys() {
    Trial.Ran fit = vem("From, to ,note", "1, 7,x", "1.0,007,y", "7,é,z", ",,").run();
    assertThat(fit.texts("nodes", "Node")).containsExactly("1", "007", "7", "é");
  }

  @Test
  void aTableOfSeveralBatchesIsReadWhole() {
    Trial.Ran fit = vem(ENDS, Fixtures.cliques("", 200, 190)).set("blocks", "2").threads(2).run();
    assertThat(fit.figure("Edges")).isEqualTo(19_900 + 17_955);
    assertThat(fit.numbers("blocks", "Connectivity")).containsExactly(1, 0, 0, 1);
    assertRefused(vem(ENDS, Fixtures.cliques("", 200), ",1"), "row 19901", "Source");
  }

  @Test
  void nodeColumnsPassThrough() {
    Trial.Ran fit =
        vem(ENDS, "a,b", "b,c")
            .table(VemPorts.NODES, "Age,id,Block", "40,z,p", "30,a,q")
            .set("blocks", "1")
            .run();
    assertThat(fit.lines("nodes"))
        .containsExactly(
            "Node,Side,Age,Block (input),Block,Probability",
            "a,,30,q,1,1",
            "b,,,,1,1",
            "c,,,,1,1",
            "z,,40,p,1,1");
  }

  @Test
  void sidesComeFromTheNodesTable() {
    Trial.Ran fit =
        vem(ENDS, "bee,rose", "fly,rose", "lily,bee")
            .table(
                VemPorts.NODES,
                "Node,Side",
                "bee,insect\nfly,insect\nant,insect\nrose,plant\nlily,plant")
            .set("network", "bipartite")
            .run();
    assertThat(fit.texts("nodes", "Node")).containsExactly("ant", "bee", "fly", "lily", "rose");
    assertThat(fit.texts("nodes", "Side"))
        .containsExactly("source", "source", "source", "target", "target");
    assertThat(fit.figure("Edges")).isEqualTo(3);
    assertRefused(vem(ENDS, "a,x").table(VemPorts.NODES, "Node", "a", "x", "b"), "row 3", "Side");
  }

  @Test
  void theTwoSidesMayShareNames() {
    Trial.Ran fit = vem(ENDS, "1,1", "1,2", "2,1").set("network", "bipartite").run();
    assertThat(fit.figure("Nodes")).isEqualTo(4);
    assertThat(fit.numbers("blocks", "Connectivity")).containsExactly(0.75);
  }

  @Test
  void severalSamplesAreNotRunTogether() {
    Trial.Ran samples = sampler().set("samples", "2").set("size", "45").run();
    assertRefused(vemOn(samples), "Sample", "group-columns");
    assertThat(vemOn(samples).set("group-columns", "Sample").run().numbers("summary", "Blocks"))
        .containsExactly(3, 3);
  }

  @ParameterizedTest
  @CsvSource({"undirected,poisson", "directed,zero-inflated-gaussian", "bipartite,gaussian"})
  void rowOrderAndThreadsChangeNothing(String kind, String law) {
    Trial.Ran sample =
        sampler()
            .set("size", "40")
            .set("network", kind)
            .set("law", law)
            .set("within-share", "0.6")
            .run();
    Trial.Ran plain = vemOn(sample).run();
    Trial.Ran other =
        vem(shuffled(sample.lines("edges")))
            .table(VemPorts.NODES, shuffled(sample.lines("nodes")))
            .threads(3)
            .run();
    for (String port : List.of("nodes", "memberships", "blocks", "selection", "trace")) {
      assertThat(other.lines(port)).isEqualTo(plain.lines(port));
    }
  }

  @Test
  void aLoneColumnOfAnyNameListsTheNodesUnlessItsHeaderIsAmiss() {
    Trial trial = Fixtures.vem("Source,Target", "a,b", "b,c");

    assertThat(trial.table(VemPorts.NODES, "Species", "a", "b", "c", "d").run().figure("Nodes"))
        .isEqualTo(4);
    Fixtures.assertRefused(trial.table(VemPorts.NODES, "a", "b", "c"), "no Node column");
    Fixtures.assertRefused(
        trial.table(VemPorts.NODES, "My survey", "Node", "a", "b", "c"), "no Node column");
  }

  @Test
  void namesThatAreOnlyUnobservedAreTold() {
    Trial.Ran ran = vem(ENDS, "a,b", "b,c").table(VemPorts.UNOBSERVED, ENDS, "a,cc").run();

    assertThat(ran.report().warnings()).singleElement().asString().contains("\"cc\"");
  }
}
