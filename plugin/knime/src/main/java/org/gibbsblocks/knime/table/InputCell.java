package org.gibbsblocks.knime.table;

import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Numbers;
import org.knime.core.data.DataCell;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;

/** A KNIME cell of any type. As in a CSV file, empty text is missing; and so is NaN. */
public record InputCell(DataCell original) implements Cell {
  @Override
  public boolean isMissing() {
    if (original instanceof DoubleCell real) {
      return Double.isNaN(real.getDoubleValue());
    }
    return original instanceof StringCell text ? text.toString().isEmpty() : original.isMissing();
  }

  @Override
  public String text() {
    if (isMissing()) {
      return "";
    }
    return original instanceof DoubleCell real
        ? Numbers.format(real.getDoubleValue())
        : original.toString();
  }

  @Override
  public double number() {
    // The usual cells first: testing for a final class is far cheaper than for an interface.
    if (original instanceof IntCell whole) {
      return whole.getIntValue();
    }
    if (original instanceof DoubleCell real) {
      return real.getDoubleValue();
    }
    return original instanceof DoubleValue value
        ? value.getDoubleValue()
        : Numbers.parse(text(), '.');
  }

  @Override
  public String numberHint() {
    return "The String to Number node converts such text, and makes missing what it cannot read.";
  }
}
