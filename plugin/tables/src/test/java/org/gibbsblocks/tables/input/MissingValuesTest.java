package org.gibbsblocks.tables.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gibbsblocks.tables.data.Cells;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MissingValuesTest {
  @ParameterizedTest
  @CsvSource({
    "1 2 3 -9999, -9999",
    "0 1 9, 9",
    "1 2 3 4 5 8 9, 8",
    "1 2 3 4 5 97 98 99, 97",
    "0 1 2 255, 255",
    "1 2 3 -1, -1",
    "1 2 3 -3.4e38, -3.4e38",
    "1 -9999, -9999",
    "1 2 3 cloud, cloud",
    "oak ash -9999, -9999",
    "oak ash nodata, nodata"
  })
  void findsACodeAmongClasses(String classes, String code) {
    assertThat(MissingValues.DEFAULT.suspectAmong(List.of(classes.split(" ")))).contains(code);
    assertThat(MissingValues.parse("None").suspectAmong(List.of(classes.split(" ")))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-1 1",
        "-1 0 1",
        "-2 -1 0 1 2",
        "0 255",
        "0 128 255",
        "1 2 3 4 5 6 7 8 9",
        "1 3 5 7 9",
        "11 21 41 42 81 95",
        "0 1-5 6+",
        "0 1 2+",
        "+ - 0",
        "none mild severe"
      })
  void leavesRealClassesAlone(String classes) {
    assertThat(MissingValues.DEFAULT.suspectAmong(List.of(classes.split(" ")))).isEmpty();
  }

  @Test
  void aCodeMatchesInEverySpelling() {
    MissingValues codes = MissingValues.parse("-9999, No answer");
    assertThat(List.of(Cells.text("-9999.0"), Cells.real(-9999), Cells.text(" no answer")))
        .allMatch(codes::contains);
    assertThat(List.of(Cells.text("9999"), Cells.text("no"))).noneMatch(codes::contains);
  }
}
