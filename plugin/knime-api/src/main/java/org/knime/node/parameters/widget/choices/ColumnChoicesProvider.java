package org.knime.node.parameters.widget.choices;

import java.util.List;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.StateProvider;

public interface ColumnChoicesProvider extends StateProvider<List<TypedStringChoice>> {
  @Override
  default List<TypedStringChoice> computeState(NodeParametersInput input) {
    return null;
  }
}
