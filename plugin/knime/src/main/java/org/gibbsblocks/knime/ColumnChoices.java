package org.gibbsblocks.knime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.StringChoice;

/** The columns that a dialog offers for a setting of one column or of several. */
abstract class ColumnChoices extends Choices {
  /** Stored for a column that is not chosen: KNIME shows empty text as a choice not yet made. */
  static final String UNSET = "<default>";

  private final List<InPort> ports;
  private final Setting<?> setting;

  ColumnChoices(String nodeId, String key) {
    NodeDefinition node = Nodes.byId(nodeId);
    ports = node.info().inPorts();
    setting =
        node.settings().stream().filter(any -> any.key().equals(key)).findFirst().orElseThrow();
  }

  @Override
  final List<StringChoice> offered(NodeParametersInput input) {
    if (setting instanceof ColumnSetting column) {
      Optional<Header> header = header(column.port(), input);
      StringChoice unset = new StringChoice(UNSET, "(" + whileUnset(column, header) + ")");
      return Stream.concat(Stream.of(unset), columns(header.stream())).toList();
    }
    List<InPort> offered = ((ColumnListSetting) setting).ports();
    return columns(offered.stream().flatMap(port -> header(port, input).stream())).toList();
  }

  private Optional<Header> header(InPort port, NodeParametersInput input) {
    return input
        .getInTableSpec(ports.indexOf(port))
        .map(spec -> new Header(port, InputSpecs.schemaOf(port, spec)));
  }

  private static Stream<StringChoice> columns(Stream<Header> headers) {
    return headers
        .flatMap(header -> header.schema().names().stream())
        .distinct()
        .map(name -> new StringChoice(name, name));
  }

  /**
   * Names a column only where no other fits at all: among several, the node may go by more than one
   * name. Where none fits, it may find the column another way, or do without it.
   */
  private static String whileUnset(ColumnSetting column, Optional<Header> header) {
    ColumnGuess guess = column.guess();
    String said = column.about().unset();
    if (guess == null) {
      return said.isEmpty() ? "none" : said;
    }
    if (header.isEmpty()) {
      return "automatic";
    }
    List<Field> others = new ArrayList<>(header.get().fields());
    List<Field> best = guess.bestAmong(header.get(), others);
    if (best.isEmpty()) {
      return said.isEmpty() ? "automatic" : said;
    }
    others.removeAll(best);
    boolean alone = best.size() == 1 && guess.bestAmong(header.get(), others).isEmpty();
    return alone ? "guessed: " + best.get(0).name() : "automatic";
  }
}
