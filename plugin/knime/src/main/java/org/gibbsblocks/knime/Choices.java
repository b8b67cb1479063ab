package org.gibbsblocks.knime;

import java.util.List;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;

/**
 * A dialog's drop-down list. The compiler gives computeState a bridge that declares an x-internal
 * exception, so only this class overrides it. Nothing loads that exception.
 */
abstract class Choices implements StringChoicesProvider {
  abstract List<StringChoice> offered(NodeParametersInput input);

  @Override
  public final List<StringChoice> computeState(NodeParametersInput input) {
    return offered(input);
  }
}
