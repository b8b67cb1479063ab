package org.gibbsblocks.tables.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.gibbsblocks.tables.read.KeyIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest {
  @ParameterizedTest
  @CsvSource({
    "1.0,1",
    "' 1 ',1",
    "+1,1",
    "-3.00,-3",
    "1e+05,100000",
    "0.000000000000000000e+00,0",
    "1.0E7,10000000",
    "TRUE,true",
    "Zoe\u0301,Zoé",
    "'\u00a0a',a"
  })
  void spellingsOfOneValueShareAKey(String spelling, String key) {
    assertThat(Keys.of(spelling)).isEqualTo(key);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"007", "1.10", "2E10", "9007199254740993", "12345678901234567890123", "NA", "Ab"})
  void textThatResemblesANumberStaysAsItIs(String text) {
    assertThat(Keys.of(text)).isEqualTo(text);
  }

  @Test
  void typedCellsHaveTheKeysOfTheirText() {
    assertThat(
            Stream.of(
                    Cells.real(1), Cells.whole(1), Cells.real(0.5), Cells.flag(true), Cells.MISSING)
                .map(Keys::of))
        .containsExactly("1", "1", "0.5", "true", "");
  }

  @Test
  void numbersSortBySizeAndBeforeText() {
    KeyIndex index = new KeyIndex();
    Stream.of("b", "10", "a", "9", "-1", "007", "7").forEach(index::add);
    assertThat(index.sort()).containsExactly(6, 4, 5, 3, 0, 1, 2);
    assertThat(index.keys())
        .containsExactly("-1", "007", "7", "9", "10", "a", "b")
        .isSortedAccordingTo(Keys.ORDER);
  }
}
