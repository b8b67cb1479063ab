package org.gibbsblocks.tables.node;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.execution.NodeRun;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Setting;

/** Everything that a node decides. It has no state, and hosts run it through {@link NodeRun}. */
public sealed interface NodeDefinition permits TableNode, AppendingNode {
  NodeInfo info();

  /** The node's own settings, in the dialog's order. */
  List<Section> ownSections();

  /** The node's own sections, and one with the settings that all nodes of its kind have. */
  default List<Section> sections() {
    List<Section> all = new ArrayList<>(ownSections());
    all.add(CommonSettings.section(info()));
    return all;
  }

  default List<Setting<?>> settings() {
    return sections().stream().flatMap(section -> section.settings().stream()).toList();
  }
}
