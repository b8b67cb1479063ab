package org.gibbsblocks.cli;

import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.picture.Picture;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.WholeSetting;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A node's options and their help, made from its ports and settings. */
final class NodeOptions {
  static final String OUT = "out";
  static final String PICTURE = "picture";
  static final String THREADS = "threads";
  static final String DELIMITER = "delimiter";
  static final String DECIMAL = "decimal";
  static final String SKIP = "skip";
  static final String HEADER = "header";
  static final String ENCODING = "encoding";

  private static final int HELP_WIDTH = 100;

  private NodeOptions() {}

  static OptionSpec help() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Shows this help.")
        .build();
  }

  static CommandSpec of(NodeDefinition node) {
    NodeInfo info = node.info();
    CommandSpec spec = CommandSpec.create();
    spec.usageMessage()
        .width(HELP_WIDTH)
        .longOptionsMaxWidth(30)
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .header(literal(info.name() + ": " + info.tagline()))
        .description(literal(info.description()), "")
        .footerHeading("%nOutputs:%n")
        .footer(
            info.outPorts().stream()
                .flatMap(NodeOptions::lines)
                .map(NodeOptions::literal)
                .toArray(String[]::new));
    for (InPort port : info.inPorts()) {
      String help = (port.optional() ? "Optional. " : "") + port.help();
      spec.addOption(option(port.name(), "FILE", help).required(!port.optional()).build());
    }
    spec.addOption(option(OUT, "DIR", "The folder for the outputs.").required(true).build());
    if (!info.view().isEmpty()) {
      String help = "Also writes " + OutputFolder.PICTURE + ". " + Picture.HELP;
      spec.addOption(OptionSpec.builder("--" + PICTURE).description(help).build());
    }
    node.settings().forEach(setting -> spec.addOption(option(setting)));
    spec.addOption(
        option(THREADS, "N", "The most threads to use. Default: one a core.")
            .type(int.class)
            .build());
    spec.addOption(
        fileOption(
            DELIMITER,
            "CHAR",
            "What separates values, such as ; or tab. Default: found from the file."));
    spec.addOption(
        fileOption(
            DECIMAL,
            "CHAR",
            "The decimal mark. Default: a comma in files with semicolons, else a point."));
    spec.addOption(
        fileOption(SKIP, "N", "Lines above the header, other than comments (# or %). Default: 0."));
    spec.addOption(
        fileOption(HEADER, "true|false", "With false, the columns are V1, V2, ... Default: true."));
    spec.addOption(fileOption(ENCODING, "NAME", "Such as windows-1252 or UTF-16. Default: UTF-8."));
    return spec.addOption(help());
  }

  private static Stream<String> lines(OutPort port) {
    return Stream.concat(
        Stream.of(port.name() + ".csv: " + port.help()),
        port.columns().stream().map(columns -> "  " + columns));
  }

  private static OptionSpec option(Setting<?> setting) {
    String key = setting.key();
    String help = setting.about().help();
    if (setting instanceof ChoiceSetting<?> choice) {
      OptionSpec.Builder builder =
          option(
              key,
              "CHOICE",
              help + " One of " + Option.list(choice.type()) + "; the first is the default.");
      return (choice.isSwitch() ? builder.arity("0..1").fallbackValue("true") : builder).build();
    }
    if (setting instanceof FlagSetting flag) {
      return option(key, "true|false", help + " Default: " + flag.defaultValue() + ".")
          .arity("0..1")
          .fallbackValue("true")
          .build();
    }
    if (setting instanceof ColumnListSetting) {
      return option(key, "COLUMN", help).type(String[].class).build();
    }
    if (key.equals(MissingValues.KEY)) {
      return option(key, "CODE", help).type(String[].class).build();
    }
    if (setting instanceof WholeSetting || setting instanceof RealSetting) {
      return option(key, "N", help + " Default: " + setting.defaultValue() + ".").build();
    }
    return option(key, setting instanceof ColumnSetting ? "COLUMN" : "VALUE", help).build();
  }

  private static OptionSpec fileOption(String name, String label, String help) {
    return option(name, "[PORT:]" + label, help).type(String[].class).build();
  }

  private static OptionSpec.Builder option(String name, String label, String help) {
    return OptionSpec.builder("--" + name)
        .type(String.class)
        .paramLabel(label)
        .description(literal(help));
  }

  // picocli reads help as a format string.
  private static String literal(String text) {
    return text.replace("%", "%%");
  }
}
