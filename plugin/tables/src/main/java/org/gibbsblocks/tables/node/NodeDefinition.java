package org.gibbsblocks.tables.node;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.execution.NodeRun;
import org.gibbsblocks.tables.settings.Setting;

/** Everything that a node decides. It has no state, and hosts run it through {@link NodeRun}. */
public sealed interface NodeDefinition permits TableNode, AppendingNode {
  NodeInfo info();

  /** The node's own settings, in the dialog's order. */
  List<Setting<?>> ownSettings();

  /** The node's own settings and those that all nodes of its kind have. */
  default List<Setting<?>> settings() {
    List<Setting<?>> all = new ArrayList<>(ownSettings());
    CommonSettings.missingValues(info()).ifPresent(all::add);
    all.add(CommonSettings.groupColumns(info()));
    all.add(CommonSettings.ON_FAILURE);
    return all;
  }
}
