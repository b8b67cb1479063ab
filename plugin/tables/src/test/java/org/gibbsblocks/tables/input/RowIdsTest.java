package org.gibbsblocks.tables.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowIdsTest {
  private static final String PATH = "Source,Target/a,b/b,c/c,d/d,e/e,f";
  private static final String ANSWERS = "RowID,q1,q2/ann,0,0/bob,0,1/cy,1,0/di,1,1/ed,1,1/flo,0,0";

  /** The first table has its first column as RowIDs, and then as a column. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "sbm-vem; node-column; nodes=RowID,Age/a,1/b,2/c,3/d,4/e,5/f,6/g,7 edges=" + PATH,
        "sbm-vem; source-column; edges=RowID,Target/a,b/b,c/c,a/d,a",
        "sbm-vem; node-column; nodes=RowID,G/a,1/b,1/c,2/d,2 edges=G,From,To/1,a,b/2,c,d group-columns=G",
        "ising-likelihood; node-column; data=RowID,Value/a,0/b,0/c,1/d,1/e,0/f,1 graph=" + PATH,
        "ising-likelihood; sample-column; data=" + ANSWERS + " layout=items",
        "ising-sampler; node-column; sites=RowID,Age/a,1/b,2/c,3/d,4/e,5/f,6 graph=" + PATH,
        "hidden-potts; row-column; data=RowID,A,B,C/5,0.1,0.3,5.2/6,0.2,5.1,4.9/7,0,5.4,5 layout=grid states=2",
        "chain-learner; sequence-column; sequences=RowID,t1,t2,t3/s,a,b,a/t,b,b,a/u,a,a,b",
      })
  void theRowIdsServeAsAColumnWould(String node, String setting, String use) {
    Trial.Ran byId = trial(node, use, true).set(setting, RowIds.CHOICE).run();
    Trial.Ran byColumn = trial(node, use, false).set(setting, "RowID").run();
    for (String port : byColumn.tables().keySet()) {
      for (String column : byColumn.table(port).schema().names()) {
        if (!column.equals("Input RowID")) {
          assertThat(byId.texts(port, column)).as(column).isEqualTo(byColumn.texts(port, column));
        }
      }
    }
  }

  @Test
  void respondentsKeepTheirRowIdsWithoutAnySetting() {
    Trial.Ran fit = trial("ising-likelihood", "data=" + ANSWERS + " layout=items", true).run();
    assertThat(fit.texts("samples", "Sample")).containsExactly("1", "2", "3", "4", "5", "6");
    assertThat(fit.texts("samples", "Input RowID"))
        .containsExactly("ann", "bob", "cy", "di", "ed", "flo");
    assertThat(fit.texts("sites", "Input RowID")).startsWith("ann", "ann", "bob");
  }

  @Test
  void streamedRowsGainNoColumnForTheirRowIds() {
    String use =
        "pairs=Id,Target/a,b/b,b memberships=Node,Block,Probability/a,1,1/b,2,1"
            + " blocks=Source_block,Target_block,Connectivity/1,1,0.5/1,2,0.25/2,2,0.75";
    Trial.Ran ran = trial("sbm-predictor", use, true).set("source-column", RowIds.CHOICE).run();
    assertThat(ran.lines("pairs").get(0)).startsWith("Target,Edge probability");
    assertThat(ran.numbers("pairs", "Expected weight")[0]).isEqualTo(0.25);
  }

  @Test
  void aColumnCalledRowIdIsAnotherThing() {
    String use = "nodes=Id,RowID/a,1/b,2/c,3/d,4/e,5/f,6 edges=" + PATH;
    Trial.Ran fit = trial("sbm-vem", use, true).set("node-column", RowIds.CHOICE).run();
    assertThat(fit.texts("nodes", "Node")).containsExactly("a", "b", "c", "d", "e", "f");
    assertThat(fit.texts("nodes", "RowID")).containsExactly("1", "2", "3", "4", "5", "6");
  }

  private static Trial trial(String node, String use, boolean withIds) {
    Trial trial = Trial.of(Nodes.byId(node));
    for (String word : use.split(" ", -1)) {
      String[] sides = word.split("=", 2);
      if (sides[1].contains("/")) {
        MemoryTable table = Trial.parse(sides[1].split("/", -1));
        boolean first = use.startsWith(word);
        trial.table(InPort.optional(sides[0], ""), withIds && first ? withIds(table) : table);
      } else {
        trial.set(sides[0], sides[1]);
      }
    }
    return trial;
  }

  private static MemoryTable withIds(MemoryTable table) {
    int size = table.schema().size();
    MemoryTable moved = new MemoryTable(new Schema(table.schema().columns().subList(1, size)));
    table.forEach(
        row ->
            moved.add(
                row.number(),
                row.cell(0).text(),
                IntStream.range(1, size).mapToObj(row::cell).toArray(Cell[]::new)));
    return moved;
  }
}
