package org.gibbsblocks.knime.settings;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.StateProvider;

/**
 * Something that KNIME computes anew when a choice or a column changes in a dialog. The compiler
 * may give computeState a bridge that declares an x-internal exception, which nothing loads.
 */
public abstract class DialogState<S> implements StateProvider<S> {
  private final NodeDefinition node;
  private @Nullable DialogValues values;

  DialogState(NodeDefinition node) {
    this.node = node;
  }

  /** Names the controls that it depends on. */
  protected abstract DialogValues follow(DialogValues values);

  abstract S state(
      DialogInputs inputs, NodeParametersInput tables, Map<String, List<String>> texts);

  @Override
  public final void init(StateProviderInitializer initializer) {
    values = follow(new DialogValues(initializer));
  }

  @Override
  public final S computeState(NodeParametersInput input) {
    return state(DialogInputs.of(node), input, Objects.requireNonNull(values).texts());
  }
}
