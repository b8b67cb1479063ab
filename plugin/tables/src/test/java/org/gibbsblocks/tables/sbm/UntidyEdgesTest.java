package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.sbm.Fixtures.assertRefused;

import java.util.Arrays;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.read.WideMatrixTest;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edge tables as people bring them give the network that was meant, or a remedy. */
class UntidyEdgesTest {
  /** The figures are nodes, edges, unobserved pairs, and the mean weight of a pair. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          i,j;1,2;2,3                                       | undirected bernoulli 3 2 0 2/3
          from,to,source;1,2,mail;2,3,survey                | undirected bernoulli 3 2 0 2/3
          Source,Target,Type;1,2,Directed;2,3,directed      | directed bernoulli 3 2 0 2/6
          Source,Target,Directed;1,2,TRUE;2,3,TRUE          | directed bernoulli 3 2 0 2/6
          Source,Target,Type;a,x,Undirected;b,x,Undirected  | bipartite bernoulli 3 2 0 2/2
          Source,Target,Id;1,2,70;2,3,12                    | undirected bernoulli 3 2 0 2/3
          Source,Target,Visits;1,2,4;2,3,2                  | undirected poisson 3 2 0 6/3
          Source,Target,Tie;1,2,yes;2,3,no                  | undirected bernoulli 3 1 0 1/3
          from,to,ok;1,2,1;1,3,0;1,4,0;2,3,0;2,4,0;3,4,1    | undirected bernoulli 4 2 0 2/6
          Name,a,b,c,d;a,0,1,0,0;b,1,0,1,0;c,0,1,0,0;d,0,0,0,0 | undirected bernoulli 4 2 0 2/6
          a,b,c;-,2,0;2,-,1;0,1,-                           | undirected poisson 3 2 0 3/3
          a,b,c;9,2,0;2,9,1;0,1,9                           | undirected poisson 3 2 0 3/3
          a,b,c;,,;2,,;0,1,                                 | undirected poisson 3 2 0 3/3
          a,b,c;0,2,0;0,0,1;0,0,0                           | undirected poisson 3 2 0 3/3
          V1,V2,V3,V4;0,1,1,0;1,0,0,0;0,0,0,0;0,0,0,0       | directed bernoulli 4 3 0 3/12
          V1,V2;1,2;2,3                                     | undirected bernoulli 3 2 0 2/3
          node1,node2,node3;0,1,1;1,0,0;1,0,0               | undirected bernoulli 3 2 0 2/3
          h,i,j;0,1,1;1,0,0;1,0,0                           | undirected bernoulli 3 2 0 2/3
          Source,a,b,c;a,0,1,NA;b,1,0,0;c,NA,0,0            | undirected bernoulli 3 1 1 1/2
          a,b,c;,1,;1,,1;,1,                                | undirected bernoulli 3 2 0 2/3
          a,b,c;1,.5,-.25;.5,1,.5;-.25,.5000000000001,1     | undirected gaussian 3 3 0 0.75/3
          a,b,c;0,.5,0;.5,0,1.5;0,1.5,0                     | undirected zero-inflated-gaussian 3 2 0 1/1
          Plant,x,y,z;a,2,0,0;b,0,0,0                       | bipartite poisson 5 1 0 2/6
          Plant,x,y,z;a,2,,;b,,1,                           | bipartite poisson 5 2 0 3/6
          x,y,z;1,0,1;0,0,1                                 | bipartite bernoulli 5 3 0 3/6
          Row names,0,1,2;0,1,0,1;1,0,1,0                   | bipartite bernoulli 5 3 0 3/6
          """)
  void theNetworkThatWasMeantIsRead(String lines, String expected) {
    Trial.Ran fit = vem(lines).run();
    String[] figures = expected.split("[ /]", -1);

    assertThat(
            Stream.of("Network", "Law", "Nodes", "Edges", "Unobserved pairs")
                .map(column -> fit.texts("summary", column).get(0)))
        .containsExactly(Arrays.copyOf(figures, 5));
    assertThat(fit.numbers("blocks", "Connectivity")[0])
        .isCloseTo(Double.parseDouble(figures[5]) / Double.parseDouble(figures[6]), within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          from,to,src,dst;1,2,3,4                           | source-column
          Source,Target,Corr;a,b,0.3;b,c,0.2                | weight-column
          Source,Target,Late;a,b,;b,c,2;c,d,3               | ignored-columns
          Source,Target,Real;a,b,TRUE;b,c,FALSE             | ignored-columns
          from,to,ok;1,2,x;1,3,;1,4,;2,3,;2,4,;3,4,x        | which pairs are edges
          from,to,w,Tie;1,2,3,1;2,3,4,0                     | which pairs are edges
          Source,Target,Sample;a,b,1;b,c,2                  | group-columns
          Source,Target,Weight,Type;a,b,1,friend;b,c,1,foe  | group-columns
          Source,Target,Type;a,b,Directed;b,c,Undirected    | row 2
          Source,Target,Weight;a,b,positive;b,c,negative    | not a number
          Source,Target;03,13;13,3                          | leading zeros
          Source,Target;1,2;2,3;3,NaN                       | row 3
          Source,Target;1,2;2,3;n/a,1                       | missing-values
          Source,Target;1,2;2,3;-,1                         | missing-values
          Source,Target;a,b;b,c;#DIV/0!,a                   | missing-values
          Source,Target;1,2;2,3;3,-1                        | missing-values
          Source,Target;1,2;2,3;3,9999                      | missing-values
          Source,Target;1,2;Source,Target;2,3               | row 2
          Source,Target,Weight;a,b,2;b,c,-9999;a,c,1        | missing-values
          a,b,c;0,1,-99;1,0,2;-99,2,0                       | missing-values
          user,item,stars;1,7,5;1,8,3;2,7,4;3,9,1           | source-column
          Row names,p,q,r;1,4,7,5;2,4,8,3;3,5,7,4;4,6,9,1   | layout
          plant,bee,hours;a,x,1;b,y,2                       | source-column
          id,source,target,z;source,0,1,1;target,1,0,0;z,1,0,0 | layout
          V1,V2,V3;0,1,1;1,0,0;1,0,0                        | layout
          V1,V2,V3;1,2,4;2,3,1                              | weight-column
          ego,alter,x,y;0,1,1,0;1,0,0,1;1,0,0,0;0,1,0,0     | layout
          Name,1,2,3;1,0,1,1;2,1,0,0                        | set network
          Name,a,b,d;a,0,1,1;b,1,0,0;c,1,0,0                | set network
          """)
  void whatCouldBeAnotherNetworkStopsTheNode(String lines, String remedy) {
    assertRefused(vem(lines), remedy);
  }

  @Test
  void theRemediesWork() {
    String layers = "Source,Target,Layer,Hours;a,b,1,2;b,c,2,4";
    assertThat(rate(vem(layers).set("ignored-columns", "Layer", "Hours"))).isEqualTo(2.0 / 3);
    assertThat(rate(vem(layers).set("ignored-columns", "Layer").set("weight-column", "Hours")))
        .isEqualTo(2);
    assertThat(rate(vem("from,to,Hours;a,b,2;b,c,4").set("law", "bernoulli"))).isEqualTo(2.0 / 3);
    assertThat(rate(vem("Name,p,q;a,2,3;b,4,7").set("layout", "matrix"))).isEqualTo(4);
    assertThat(rate(vem("Site,Soil,p,q,r;a,wet,0,3,0;b,dry,3,0,0").set("ignored-columns", "Soil")))
        .isEqualTo(1);
    assertThat(rate(vem("from,to;01,1;02,2").set("network", "bipartite"))).isEqualTo(0.5);
    assertThat(rate(vem("Name,1,2;1,1,1;2,0,1").set("network", "bipartite"))).isEqualTo(0.75);
  }

  @Test
  void codesAreMissingOnceTheyAreNamed() {
    Trial ends = vem("Source,Target;1,2;4,NaN;2,3");
    Trial.Ran fit = ends.set("missing-values", "NaN").run();
    assertThat(fit.texts("nodes", "Node")).containsExactly("1", "2", "3", "4");
    assertThat(fit.figure("Edges")).isEqualTo(2);
    assertThat(ends.set("missing-values", "none").run().texts("nodes", "Node")).contains("NaN");

    fit = vem("from,to,w;1,2,99;2,99,3;1,99,1").set("missing-values", "99").run();
    assertThat(fit.texts("nodes", "Node")).containsExactly("1", "2", "99");
    assertThat(fit.figure("Unobserved pairs")).isEqualTo(1);
  }

  @Test
  void theOtherTablesNamesAreCheckedToo() {
    String edges = "Source,Target;1,2;2,3";
    assertRefused(vem(edges).table(VemPorts.NODES, "Node", "01", "02", "03"), "leading zeros");
    assertRefused(vem(edges).table(VemPorts.NODES, "Node", "1", "2", "3", "-"), "nodes", "code");
    assertRefused(vem(edges).table(VemPorts.UNOBSERVED, "i,j", "1,3", "2,NaN"), "NaN", "code");
  }

  @Test
  void aLoneWordAmongManyNumbersIsNoNode() {
    assertRefused(Fixtures.vem("from,to", Fixtures.cliques("", 25), "refused,1"), "missing-values");
  }

  @Test
  void namesThatOnlyResembleCodesAreNodes() {
    assertThat(vem("from,to;Nan,Nil;Nil,Na;Na,missing").run().figure("Nodes")).isEqualTo(4);
    assertThat(vem("from,to;998,999;997,998").run().figure("Nodes")).isEqualTo(3);
  }

  @Test
  void aTimeIsPassedByWithAWarningAndTheSummaryHasTheRoles() {
    Trial.Ran fit = vem("from,to,year;a,b,2001;b,c,2003").run();

    assertThat(fit.report().warnings()).singleElement().asString().contains("year");
    assertThat(fit.texts("summary", "Column roles"))
        .containsExactly("edges: Source = from, Target = to, not used = year");
  }

  @Test
  void aMatrixMayHaveItsNamesInTheRowIds() {
    MemoryTable table = Trial.parse("x,y,z", "1,0,2", "0,0,0");
    Trial.Ran fit =
        vem("x").table(VemPorts.EDGES, WideMatrixTest.withRowIds(table, "a", "b")).run();

    assertThat(fit.texts("nodes", "Node")).containsExactly("a", "b", "x", "y", "z");
  }

  @Test
  void theNodesOfAMatrixHaveTheTypeOfTheNodesTable() {
    MemoryTable nodes = new MemoryTable(Schema.of(Column.integer("Node")));
    nodes.add(new Cell[] {Cells.whole(1)});
    Trial.Ran fit = vem("1,2,3;0,1,1;1,0,0;1,0,0").table(VemPorts.NODES, nodes).run();

    assertThat(fit.table("nodes").schema().column(0).type()).isEqualTo(ColumnType.INT);
    assertRefused(vem("1,2,c;0,1,1;1,0,0;1,0,0").table(VemPorts.NODES, nodes), "\"c\"", "text");
  }

  private static Trial vem(String lines) {
    return Fixtures.vem(lines.split(";", -1)).set("blocks", "1");
  }

  private static double rate(Trial trial) {
    return trial.run().numbers("blocks", "Connectivity")[0];
  }
}
