package org.knime.node.parameters.widget.number;

public interface NumberInputWidgetValidation {
  abstract class MinValidation {
    protected abstract double getMin();
  }

  abstract class MaxValidation {
    protected abstract double getMax();
  }
}
