package org.gibbsblocks.knime.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gibbsblocks.tables.input.RowIds;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.knime.core.data.DataColumnSpec;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.ColumnChoicesProvider;
import org.knime.node.parameters.widget.choices.TypedStringChoice;

/** The columns that a dialog offers for a setting of one column or of several. */
public abstract class ColumnChoices extends DialogState<List<TypedStringChoice>>
    implements ColumnChoicesProvider {
  /** Stored for a column that is not chosen: KNIME shows empty text as a choice not yet made. */
  public static final String UNSET = "<default>";

  private final Setting<?> setting;

  protected ColumnChoices(StoredControl<?> control) {
    super(control.node);
    setting = control.setting;
  }

  @Override
  final List<TypedStringChoice> state(
      DialogInputs inputs, NodeParametersInput tables, Map<String, List<String>> texts) {
    List<String> chosen = new ArrayList<>(Objects.requireNonNull(texts.get(setting.key())));
    if (setting instanceof ColumnListSetting list) {
      return offered(inputs.columns(list.ports(), list.kind(), chosen));
    }
    ColumnSetting column = (ColumnSetting) setting;
    Optional<String> automatic =
        inputs.preview(texts).flatMap(preview -> preview.automaticColumn(column));
    automatic.ifPresent(chosen::add);
    if (column.kind() == ColumnKind.NUMBER) {
      chosen.addAll(inputs.startingWithNumbers(column.port(), tables));
    }
    List<TypedStringChoice> columns =
        offered(inputs.columns(List.of(column.port()), column.kind(), chosen));
    List<TypedStringChoice> choices = new ArrayList<>();
    choices.add(
        columns.stream()
            .filter(any -> automatic.equals(Optional.of(any.id())))
            .map(taken -> new TypedStringChoice(UNSET, "Automatic: " + taken.id(), taken.type()))
            .findFirst()
            .orElse(
                new TypedStringChoice(UNSET, column.guess() == null ? "None" : "Automatic", null)));
    if (column.kind() == ColumnKind.KEY || chosen.contains(RowIds.CHOICE)) {
      choices.add(new TypedStringChoice(RowIds.CHOICE, "RowID", null));
    }
    choices.addAll(columns);
    return choices;
  }

  private static List<TypedStringChoice> offered(List<DataColumnSpec> columns) {
    return columns.stream().map(TypedStringChoice::fromColSpec).toList();
  }
}
