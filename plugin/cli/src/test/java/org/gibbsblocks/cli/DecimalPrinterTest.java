package org.gibbsblocks.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.gibbsblocks.tables.data.Numbers;
import org.junit.jupiter.api.Test;

class DecimalPrinterTest {
  private final DecimalPrinter printer = new DecimalPrinter();

  @Test
  void newAndRepeatedValuesReadBackTheSame() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      double value =
          i % 2 == 0 ? Double.longBitsToDouble(random.nextLong()) : random.nextInt(600) / 7.0;
      assertThat((Double) Double.parseDouble(printer.print(value))).isEqualTo((Double) value);
    }
  }

  @Test
  void theFormIsThatOfOtherNumbers() {
    for (double value :
        new double[] {0, -0.0, -3, 1e15, 0x1p53, 0.1, 1e-4, Double.NEGATIVE_INFINITY}) {
      assertThat(printer.print(value)).isEqualTo(Numbers.format(value));
    }
  }
}
