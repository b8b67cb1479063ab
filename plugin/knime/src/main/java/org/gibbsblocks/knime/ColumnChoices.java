package org.gibbsblocks.knime;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;

/** The columns that a dialog offers for a setting. */
abstract class ColumnChoices implements StringChoicesProvider {
  /** Stored for a column that is not chosen: KNIME shows empty text as a choice not yet made. */
  static final String UNSET = "<default>";

  private final List<StringChoice> unset;
  private final int[] ports;

  /** One column of a port, or else what {@code unsetLabel} says. */
  ColumnChoices(String unsetLabel, int port) {
    unset = List.of(new StringChoice(UNSET, unsetLabel));
    ports = new int[] {port};
  }

  /** Any columns of these ports. */
  ColumnChoices(int... ports) {
    unset = List.of();
    this.ports = ports;
  }

  @Override
  public final List<StringChoice> computeState(NodeParametersInput input) {
    Stream<StringChoice> columns =
        Arrays.stream(ports)
            .mapToObj(input::getInTableSpec)
            .flatMap(spec -> spec.stream().flatMap(table -> Arrays.stream(table.getColumnNames())))
            .distinct()
            .map(name -> new StringChoice(name, name));
    return Stream.concat(unset.stream(), columns).toList();
  }
}
