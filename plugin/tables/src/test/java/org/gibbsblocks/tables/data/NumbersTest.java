package org.gibbsblocks.tables.data;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "12|12",
        "' -1.5e3 '|-1500",
        "0,25|0.25",
        "0,250|0.25",
        "1.250|1.25",
        "−2|-2",
        ".5|0.5",
        "-Inf|-Infinity"
      })
  void readsNumbersAsTyped(String text, double value) {
    assertThat(Numbers.parse(text, '.')).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1,250", "1,234.5", "1d", "0x1p3", "NaN", "12%", "1 000", "-", "1e"})
  void doesNotGuess(String text) {
    assertThat(Numbers.parse(text, '.')).isNaN();
  }

  @Property(seed = "1")
  void formattedNumbersReadBack(@ForAll long bits) {
    double value = Double.longBitsToDouble(bits) + 0.0;
    assertThat((Double) Numbers.parse(Numbers.format(value), '.')).isEqualTo((Double) value);
  }
}
