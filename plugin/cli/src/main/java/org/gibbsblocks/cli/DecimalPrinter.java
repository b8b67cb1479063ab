package org.gibbsblocks.cli;

import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import java.util.Arrays;
import org.gibbsblocks.tables.data.Numbers;

/**
 * Prints doubles in the form of {@link Numbers#format}, with the fewest digits that read back the
 * same. Schubfach (Giulietti 2020) is five times as quick as Java 17's own conversion, and recent
 * values are remembered, as results often repeat a few. One thread uses it at a time.
 */
final class DecimalPrinter {
  private static final int SLOT_BITS = 8;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final double[] values = new double[1 << SLOT_BITS];
  private final String[] texts = new String[values.length];

  DecimalPrinter() {
    Arrays.fill(texts, Numbers.format(0));
  }

  String print(double value) {
    int slot = (int) ((Double.doubleToRawLongBits(value) * SPREAD) >>> (Long.SIZE - SLOT_BITS));
    if (values[slot] != value) {
      values[slot] = value;
      texts[slot] =
          Numbers.isWhole(value) ? Numbers.format(value) : DoubleToDecimal.toString(value);
    }
    return texts[slot];
  }
}
