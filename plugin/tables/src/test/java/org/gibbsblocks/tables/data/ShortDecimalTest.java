package org.gibbsblocks.tables.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShortDecimalTest {
  @Test
  void aShortDecimalIsRoundedAsTheLibraryRoundsIt() {
    Random random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      long digits = random.nextLong() >> (4 + random.nextInt(60));
      String text = BigDecimal.valueOf(digits, random.nextInt(17)).toPlainString();
      assertThat(Numbers.parse(text, '.')).as(text).isEqualTo(Double.parseDouble(text));
    }
    assertThat(Numbers.parse("1.2.3", '.')).isNaN();
  }
}
