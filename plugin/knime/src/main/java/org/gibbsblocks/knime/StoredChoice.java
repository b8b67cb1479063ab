package org.gibbsblocks.knime;

import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.settings.Setting;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.persistence.NodeParametersPersistor;

/** Lets a dialog read a choice that older workflows hold as a Boolean, just as the node does. */
abstract class StoredChoice implements NodeParametersPersistor<String> {
  private final Setting<?> setting;

  StoredChoice(String node, String key) {
    setting =
        Nodes.byId(node).settings().stream()
            .filter(each -> each.key().equals(key))
            .findFirst()
            .orElseThrow();
  }

  @Override
  public final String load(NodeSettingsRO store) throws InvalidSettingsException {
    return StoredSettings.valueOf(setting, store).get(0);
  }

  @Override
  public final void save(String value, NodeSettingsWO store) {
    store.addString(setting.key(), value);
  }

  @Override
  public final String[][] getConfigPaths() {
    return new String[][] {{setting.key()}};
  }
}
