package org.gibbsblocks.test.knime.inside;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knime.core.data.DataType;
import org.knime.core.data.def.BooleanCell;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.NodeSettingsWO;

/** KNIME's own nodes, set up for the tests and the examples. */
final class Base {
  private Base() {}

  static Step add(Flow flow, String factory) throws Exception {
    return flow.addFactory("org.knime.base.node." + factory);
  }

  /** A CSV Reader of a copy of the file in the workflow's own data folder. */
  static Step reader(Flow flow, Path csv) throws Exception {
    Path data = Files.createDirectories(flow.folder().resolve("data"));
    Files.copy(csv, data.resolve(csv.getFileName()));
    Step reader = add(flow, "io.filehandling.csv.reader.CSVTableReaderNodeFactory");
    return locate(reader, "RELATIVE", "knime.workflow.data", csv.getFileName().toString());
  }

  /** A CSV Reader of a file of examples/data. */
  static Step reader(Flow flow, String example) throws Exception {
    return reader(flow, Application.ROOT.resolve("examples/data").resolve(example));
  }

  /** Sets a node's one file, wherever this version of KNIME keeps it among the settings. */
  static Step locate(Step step, String fileSystem, String specifier, String path) throws Exception {
    return step.edit(
        model -> {
          NodeSettings location = locations(model).findFirst().orElseThrow();
          location.addBoolean("location_present", true);
          location.addString("file_system_type", fileSystem);
          location.addString("file_system_specifier", specifier);
          location.addString("path", path);
        });
  }

  private static Stream<NodeSettings> locations(NodeSettings settings) {
    if (settings.containsKey("file_system_type") && settings.containsKey("path")) {
      return Stream.of(settings);
    }
    return settings.keySet().stream()
        .map(settings::getEntry)
        .filter(NodeSettings.class::isInstance)
        .flatMap(entry -> locations((NodeSettings) entry));
  }

  /** A Table Creator. Lines are comma-separated; a header is "Name" or "Name:int" and so on. */
  static Step table(Flow flow, String header, String... lines) throws Exception {
    List<String> columns = List.of(header.split(",", -1));
    String[] values = String.join(",", lines).split(",", -1);
    int[] filled = IntStream.range(0, values.length).filter(i -> !values[i].isEmpty()).toArray();
    return add(flow, "io.tablecreator.TableCreator2NodeFactory")
        .edit(
            model -> {
              model.addIntArray(
                  "rowIndices", IntStream.of(filled).map(i -> i / columns.size()).toArray());
              model.addIntArray(
                  "columnIndices", IntStream.of(filled).map(i -> i % columns.size()).toArray());
              model.addStringArray(
                  "values", IntStream.of(filled).mapToObj(i -> values[i]).toArray(String[]::new));
              NodeSettingsWO all = model.addNodeSettings("columnProperties");
              for (int index = 0; index < columns.size(); index++) {
                describe(all.addNodeSettings(Integer.toString(index)), columns.get(index));
              }
            });
  }

  private static void describe(NodeSettingsWO column, String header) {
    String[] parts = (header + ":text").split(":", -1);
    DataType type =
        switch (parts[1]) {
          case "int" -> IntCell.TYPE;
          case "long" -> LongCell.TYPE;
          case "real" -> DoubleCell.TYPE;
          case "flag" -> BooleanCell.TYPE;
          case "date" -> LocalDateCellFactory.TYPE;
          default -> StringCell.TYPE;
        };
    column.addBoolean("UserSetValues", true);
    column.addString("MissValuePattern", "");
    column.addString("FormatParameter", null);
    column.addBoolean("ReadPossValsFromFile", false);
    column.addBoolean("SkipThisColumn", false);
    column.addString("ColumnName", parts[0]);
    column.addDataType("ColumnClass", type);
  }

  /** The paper's chain: states 0 and 1, with alpha 1 and beta 0.7. */
  static Step paperChain(Flow flow) throws Exception {
    return table(flow, "Previous state:int,State:int,Potential:real", ",0,0", ",1,1", "1,1,0.7");
  }

  /** An inner join on columns of the same names, in which values of unlike types never match. */
  static Step joiner(Flow flow, Step.Output left, Step.Output right, String... columns)
      throws Exception {
    return joiner(flow, left, List.of(columns), right, List.of(columns));
  }

  static Step joiner(
      Flow flow, Step.Output left, List<String> leftKeys, Step.Output right, List<String> rightKeys)
      throws Exception {
    return add(flow, "preproc.joiner3.Joiner3NodeFactory")
        .in(1, left)
        .in(2, right)
        .edit(
            model -> {
              NodeSettingsWO criteria = model.addNodeSettings("matchingCriteria");
              for (int index = 0; index < leftKeys.size(); index++) {
                NodeSettingsWO pair = criteria.addNodeSettings(Integer.toString(index));
                choose(pair.addNodeSettings("leftTableColumnV2"), leftKeys.get(index));
                choose(pair.addNodeSettings("rightTableColumnV2"), rightKeys.get(index));
              }
            });
  }

  private static void choose(NodeSettingsWO choice, String column) {
    choice.addString("regularChoice", column);
    choice.addString("specialChoice_Internals", null);
  }

  static Step concatenate(Flow flow, Step.Output top, Step.Output bottom) throws Exception {
    return add(flow, "preproc.append.row.AppendedRowsNodeFactory").in(1, top).in(2, bottom);
  }

  /** A Pivot with its default column names, such as "23+First*(Disease)". */
  static Step pivot(Flow flow, Step.Output table, String group, String pivot, String text)
      throws Exception {
    return add(flow, "preproc.pivot.Pivot2NodeFactory")
        .in(1, table)
        .set("grouByColumns/InclList", group)
        .set("pivotColumns/InclList", pivot)
        .edit(
            model -> {
              NodeSettings cells = model.getNodeSettings("aggregationColumn");
              cells.addStringArray("columnNames", text);
              cells.addDataTypeArray("columnTypes", StringCell.TYPE);
              cells.addStringArray("aggregationMethod", "First");
              cells.addBooleanArray("inclMissingVals", false);
            });
  }

  /** Aggregates one column in each of these ways. */
  static Step groupBy(
      Flow flow,
      Step.Output table,
      List<String> groups,
      String column,
      DataType type,
      String... methods)
      throws Exception {
    return add(flow, "preproc.groupby.GroupByNodeFactory")
        .in(1, table)
        .set("grouByColumns/InclList", groups.toArray(String[]::new))
        .edit(
            model -> {
              NodeSettings figures = model.getNodeSettings("aggregationColumn");
              figures.addStringArray(
                  "columnNames",
                  Collections.nCopies(methods.length, column).toArray(String[]::new));
              figures.addDataTypeArray(
                  "columnTypes",
                  Collections.nCopies(methods.length, type).toArray(DataType[]::new));
              figures.addStringArray("aggregationMethod", methods);
              figures.addBooleanArray("inclMissingVals", new boolean[methods.length]);
            });
  }

  static Step loopStart(Flow flow, Step.Output rows) throws Exception {
    return add(flow, "meta.looper.variable.start.LoopStartVariable3NodeFactory").in(1, rows);
  }

  static Step loopEnd(Flow flow, Step.Output body) throws Exception {
    return add(flow, "meta.looper.LoopEndDynamicNodeFactory")
        .set("addIterationColumn", "false")
        .in(1, body);
  }

  static Step appendVariable(Flow flow, String variable, Step.Output table) throws Exception {
    return add(flow, "flowvariable.appendvariabletotable4.AppendVariableToTable4NodeFactory")
        .set("filter/manualFilter/manuallySelected", variable)
        .in(2, table);
  }
}
