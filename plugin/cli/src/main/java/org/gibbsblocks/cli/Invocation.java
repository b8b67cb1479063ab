package org.gibbsblocks.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.execution.NodeRun;
import org.gibbsblocks.tables.execution.Report;
import org.gibbsblocks.tables.input.ColumnNotFound;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.Setting;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** One command: a node, its files and its settings. */
record Invocation(
    NodeDefinition node,
    Map<InPort, InputFile> files,
    Map<String, List<String>> settings,
    Path folder,
    boolean picture,
    int threads) {

  static Invocation of(NodeDefinition node, ParseResult parsed) {
    Map<InPort, InputFile> files = new LinkedHashMap<>();
    for (InPort port : node.info().inPorts()) {
      for (String file : values(parsed, port.name())) {
        files.put(
            port,
            InputFile.of(
                Arguments.path(file), option -> forPort(values(parsed, option), port, node)));
      }
    }
    Map<String, List<String>> settings = new HashMap<>();
    for (Setting<?> setting : node.settings()) {
      List<String> values = values(parsed, setting.key());
      if (!values.isEmpty()) {
        boolean codes = setting.key().equals(MissingValues.KEY);
        settings.put(setting.key(), codes ? List.of(String.join(",", values)) : values);
      }
    }
    int cores = Runtime.getRuntime().availableProcessors();
    int threads = parsed.matchedOptionValue("--" + NodeOptions.THREADS, cores);
    if (threads < 1) {
      throw new Refusal("--threads must be at least 1.");
    }
    Path folder = Arguments.path(values(parsed, NodeOptions.OUT).get(0));
    boolean picture = parsed.matchedOptionValue("--" + NodeOptions.PICTURE, false);
    return new Invocation(node, files, settings, folder, picture, Math.min(threads, cores));
  }

  void run(PrintWriter out, PrintWriter err) {
    Map<InPort, Table> tables = new HashMap<>();
    files.forEach((port, file) -> tables.put(port, file.open()));
    NodeRun configured = configure(tables);
    for (Setting<?> idle : configured.settings().idle()) {
      err.println("Warning: --" + idle.key() + " does not apply with these inputs and settings.");
    }
    List<Path> inputs = files.values().stream().map(InputFile::path).toList();
    try (OutputFolder outputs = OutputFolder.stage(folder, node.info(), picture, inputs)) {
      Report report =
          Run.with(
              threads, new ConsoleProgress(err), run -> configured.execute(tables, outputs, run));
      if (picture) {
        outputs.addPicture(report.picture().png(warning -> err.println("Warning: " + warning)));
      }
      outputs.publish(report.view());
      report.warnings().forEach(warning -> err.println("Warning: " + warning));
      SummaryText.print(report, out);
      err.println("Wrote " + String.join(", ", outputs.fileNames()) + " in " + folder);
    }
  }

  private NodeRun configure(Map<InPort, Table> tables) {
    Map<InPort, Schema> schemas = new HashMap<>();
    tables.forEach((port, table) -> schemas.put(port, table.schema()));
    try {
      return NodeRun.configure(node, withListsSplit(schemas.values()), schemas);
    } catch (ColumnNotFound e) {
      throw new Refusal(
          e.getMessage()
              + " If these are not the file's columns, give --delimiter, --skip for lines above the header,"
              + " or --header=false where there is none. A header that starts with # or % needs its first name in quotes.");
    }
  }

  /** Commas part the columns of a list, unless they are part of a column's name. */
  private Map<String, List<String>> withListsSplit(Collection<Schema> schemas) {
    Map<String, List<String>> split = new HashMap<>(settings);
    Function<String, Stream<String>> names =
        text ->
            schemas.stream().allMatch(schema -> schema.indicesOf(text).isEmpty())
                ? Stream.of(text.split(",", -1))
                : Stream.of(text);
    for (Setting<?> setting : node.settings()) {
      if (setting instanceof ColumnListSetting) {
        split.computeIfPresent(
            setting.key(), (key, texts) -> texts.stream().flatMap(names).toList());
      }
    }
    return split;
  }

  private static List<String> values(ParseResult parsed, String name) {
    OptionSpec option = parsed.matchedOption("--" + name);
    if (option == null) {
      return List.of();
    }
    return option.isMultiValue()
        ? List.of(option.<String[]>getValue())
        : List.of(option.<String>getValue());
  }

  /** Of values such as "2" and "data:1", the one meant for this port. */
  private static Optional<String> forPort(List<String> values, InPort port, NodeDefinition node) {
    String prefix = port.name() + ":";
    Stream<String> own =
        values.stream()
            .filter(value -> value.startsWith(prefix))
            .map(value -> value.substring(prefix.length()));
    Stream<String> general =
        values.stream()
            .filter(
                value ->
                    node.info().inPorts().stream()
                        .noneMatch(any -> value.startsWith(any.name() + ":")));
    return Stream.concat(own, general).findFirst();
  }
}
