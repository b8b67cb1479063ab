package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.node;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.gibbsblocks.tables.ising.sampler.SamplerPorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Samples have the column types of the fitted data, and these are known before any row is read. */
class ColumnTypesTest {
  private static MemoryTable typed(List<String> lines, ColumnType... types) {
    MemoryTable text = parse(lines);
    List<String> names = text.schema().names();
    MemoryTable table =
        new MemoryTable(
            new Schema(
                IntStream.range(0, types.length)
                    .mapToObj(k -> Column.of(names.get(k), types[k]))
                    .toList()));
    text.forEach(
        row ->
            table.add(
                IntStream.range(0, types.length)
                    .mapToObj(
                        k ->
                            types[k] == ColumnType.FLAG
                                ? Cells.flag(row.cell(k).number() == 1)
                                : row.cell(k))
                    .toArray(Cell[]::new)));
    return table;
  }

  private static Trial sampler(Trial.Ran fit) {
    return Trial.of(new IsingSamplerNode()).table(SamplerPorts.MODEL, fit.table("model"));
  }

  private static List<ColumnType> types(Schema schema, String... names) {
    return Stream.of(names)
        .map(name -> schema.column(schema.names().indexOf(name)).type())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"INT,INT,INT", "LONG,REAL,FLAG", "TEXT,INT,REAL"})
  void aMapsSamplesJoinTheMap(ColumnType row, ColumnType column, ColumnType value) {
    MemoryTable data = typed(sites(MAP), row, column, value);
    Trial sampler = sampler(node().table(DataSettings.DATA, data).run());

    assertThat(
            types(
                sampler.configure().schema(SamplerPorts.SAMPLES).orElseThrow(),
                "Row",
                "Column",
                "Value"))
        .containsExactly(row, column, value);
    assertThat(
            types(
                sampler.table(SamplerPorts.SITES, data).run().table("samples").schema(),
                "Row",
                "Column",
                "Value"))
        .containsExactly(row, column, value);
  }

  @Test
  void wholeCoordinatesComeBackWhateverTheirStep() {
    List<String> lines = List.of("Row,Column,Value", "1,0,1", "1,33,1", "1,67,0", "1,100,0");
    Trial.Ran fit =
        node()
            .table(DataSettings.DATA, typed(lines, ColumnType.INT, ColumnType.INT, ColumnType.INT))
            .run();
    assertThat(sampler(fit).run().texts("samples", "Column"))
        .containsExactly("0", "33", "67", "100");
  }

  @ParameterizedTest
  @CsvSource({"INT,INT", "INT,FLAG", "TEXT,REAL"})
  void answersAndRespondentsKeepTheirTypes(ColumnType id, ColumnType answer) {
    MemoryTable data =
        typed(
            withColumn("Respondent", row -> row, survey(60, 3, 2, 1)), id, answer, answer, answer);
    Trial.Ran fit = node().table(DataSettings.DATA, data).run();
    Trial.Ran again =
        node().table(DataSettings.DATA, data).table(DataSettings.MODEL, fit.table("model")).run();

    assertThat(types(fit.table("samples").schema(), "Sample")).containsExactly(id);
    assertThat(types(again.table("samples").schema(), "Sample")).containsExactly(id);
    assertThat(
            types(
                sampler(again).set("layout", "items").run().table("samples").schema(),
                "Sample",
                "q1",
                "q3"))
        .containsExactly(id, answer, answer);
  }

  @Test
  void anExampleShowsThatCoordinatesAreNotWhole() {
    Trial.Ran fit = on("Row,Column,Value", "1,1,1", "1,1.5,1", "1,2,0", "1,2.5,0").run();
    assertThat(fit.texts("model", "Example column")).containsExactly("1.5", "");
  }

  @Test
  void aStateThatDoesNotFitItsTypeIsRefused() {
    List<String> model = List.of("Term,Estimate,State labels,Example value", "field,0,oak|pine,1");
    Trial sampler =
        Trial.of(new IsingSamplerNode())
            .table(
                SamplerPorts.MODEL,
                typed(model, ColumnType.TEXT, ColumnType.REAL, ColumnType.TEXT, ColumnType.INT));
    assertRefused(set(sampler, "rows=2 columns=2"), "\"oak\"", "Example columns");
  }
}
