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
      String text = BigDecimal.valueOf(digits, random.nextInt(26)).toPlainString();
      assertThat(Numbers.parse(text, '.')).as(text).isEqualTo(Double.parseDouble(text));
    }
    assertThat(Numbers.parse("1.2.3", '.')).isNaN();
  }

  /** A leading space sends a text past the quick path, to the patterns. */
  @Test
  void theQuickPathReadsWhatThePatternsRead() {
    Random random = new Random(2);
    String letters = "0019--+..,eEd";
    for (int i = 0; i < 50_000; i++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(7), 0, letters.length())
          .forEach(k -> text.append(letters.charAt(k)));
      assertThat((Double) Numbers.parse(text.toString(), '.'))
          .as("%s", text)
          .isEqualTo((Double) Numbers.parse(" " + text, '.'));
    }
  }
}
