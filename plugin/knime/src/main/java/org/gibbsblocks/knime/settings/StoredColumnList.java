package org.gibbsblocks.knime.settings;

import java.util.List;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;

/**
 * KNIME's column filter for a list of names. A pattern or a type is stored as the columns that it
 * matches now.
 */
public abstract class StoredColumnList extends StoredControl<ColumnFilter> {
  protected StoredColumnList(String nodeId, String key) {
    super(nodeId, key);
  }

  @Override
  protected final ColumnFilter control(List<String> texts) {
    return new ColumnFilter(texts.toArray(String[]::new));
  }

  @Override
  protected final List<String> texts(ColumnFilter control) {
    // Those chosen by hand, in their order, even while the input has no columns yet.
    String[] byHand = control.getMissingSelected(List.of());
    if (byHand.length > 0) {
      return List.of(byHand);
    }
    ColumnListSetting list = (ColumnListSetting) setting;
    return List.of(
        control.filter(DialogInputs.of(node).columns(list.ports(), list.kind(), List.of())));
  }
}
