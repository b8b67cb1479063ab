package org.gibbsblocks.knime.settings;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.persistence.NodeParametersPersistor;

/**
 * The keys of the settings that an automatic choice has no use for, each between spaces. A field
 * without a control holds them, as KNIME hides controls only by the values of fields.
 */
public abstract class UnneededSettings extends DialogState<String> {
  protected UnneededSettings(NodeDefinition node) {
    super(node);
  }

  @Override
  final String state(
      DialogInputs inputs, NodeParametersInput tables, Map<String, List<String>> texts) {
    return inputs.preview(texts).stream()
        .flatMap(preview -> preview.unneeded().stream())
        .map(setting -> " " + setting.key() + " ")
        .collect(Collectors.joining());
  }

  public static final class NotStored implements NodeParametersPersistor<String> {
    @Override
    public String load(NodeSettingsRO store) {
      return "";
    }

    @Override
    public void save(String keys, NodeSettingsWO store) {}

    @Override
    public String[][] getConfigPaths() {
      return new String[0][];
    }
  }
}
