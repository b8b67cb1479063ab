package org.gibbsblocks.tables.selection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.InPort;
import org.junit.jupiter.api.Test;

/** RowIDs are "in 1", "out 1" and so on. */
class SelectionMapTest {
  @Test
  void aSiteIsFoundUnderTheUsersColumnNamesInOneSampleOrInAll() {
    List<String> lines = new ArrayList<>(List.of("sick,x,replicate,y"));
    for (int k = 0; k < 24; k++) {
      lines.add(Integer.bitCount(k * 37) % 2 + "," + k % 4 * 5 + ",s" + k / 12 + "," + k / 4 % 3);
    }
    SelectionMap map = fit(Trial.parse(lines.toArray(String[]::new)), "sites");

    assertThat(map.inputIdsOfPlaces(List.of("\ts1\t2\t10"))).containsExactly("in 23");
    assertThat(map.inputIdsOfPlaces(List.of("\t\t2\t10"))).containsExactly("in 11", "in 23");
    assertThat(map.placesOfInput(Set.of("in 23", "unknown"))).containsExactly("\ts1\t2\t10");
    assertThat(map.outputIdsOfInput(Set.of("in 23"))).containsExactly("out 23");
    assertThat(map.inputIdsOfOutput(Set.of("out 5"))).containsExactly("in 5");
  }

  @Test
  void anItemSelectsItsOutputRowsAndNoRespondent() {
    MemoryTable answers = Trial.parse("a,b", "0,0", "0,1", "1,0", "1,1");
    SelectionMap map = fit(answers, "items");

    Set<String> held = map.inputIdsOfPlaces(List.of("\t\tb\t"));
    assertThat(held).hasSize(4).noneMatch(id -> id.startsWith("in "));
    assertThat(map.outputIdsOfInput(held)).containsExactly("out 2", "out 4", "out 6", "out 8");
    assertThat(map.outputIdsOfInput(Set.of("in 1"))).isEmpty();
  }

  @Test
  void sidesAndGroupsTellNodesOfOneNameApart() {
    MemoryTable edges =
        Trial.parse("Year,Source,Target", "7,1,1", "7,1,2", "7,2,2", "8,1,2", "8,2,1");
    Trial.Ran ran =
        Trial.of(Nodes.byId("sbm-vem"))
            .table(InPort.required("edges", ""), edges)
            .set("network", "bipartite")
            .set("group-columns", "Year")
            .run();
    SelectionMap map =
        new SelectionMap(ran.report().places().orElseThrow(), ids("out", ran.table("nodes")), null);
    String place = "Year = 8\t\t1\t" + ran.texts("nodes", "Side").get(6);

    Set<String> held = map.inputIdsOfPlaces(List.of(place));
    assertThat(map.outputIdsOfInput(held)).containsExactly("out 7");
    assertThat(map.placesOfInput(held)).containsExactly(place);
  }

  private static SelectionMap fit(MemoryTable data, String layout) {
    Table input = ids("in", data);
    Trial.Ran ran =
        Trial.of(Nodes.byId("ising-likelihood"))
            .table(InPort.optional("data", ""), input)
            .set("layout", layout)
            .run();
    PlaceColumns columns = PlaceColumns.parse(ran.report().places().orElseThrow().json());
    return new SelectionMap(
        columns, ids("out", ran.table("sites")), columns.inputHasPlaces() ? input : null);
  }

  /** With RowIDs, and columns that know their origin, as KNIME's tables have them. */
  private static Table ids(String prefix, MemoryTable table) {
    Schema schema = table.schema();
    MemoryTable named =
        new MemoryTable(
            new Schema(
                IntStream.range(0, schema.size())
                    .mapToObj(
                        i ->
                            new Column(
                                schema.column(i).name(),
                                schema.column(i).type(),
                                new Column.Origin("data", i)))
                    .toList()));
    table.forEach(
        row ->
            named.add(
                row.number(),
                prefix + " " + row.number(),
                IntStream.range(0, schema.size()).mapToObj(row::cell).toArray(Cell[]::new)));
    return named;
  }
}
