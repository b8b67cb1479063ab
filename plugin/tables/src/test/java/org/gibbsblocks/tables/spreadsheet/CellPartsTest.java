package org.gibbsblocks.tables.spreadsheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CellPartsTest {
  @Test
  void anyTextComesBackFromItsPartsInAnyOrder() {
    Random random = new Random(1);
    List<String> letters = List.of("a", " ", "]", "\n", "\uD83C\uDF33", "|");
    for (int length = 60; length < 400; length++) {
      String text =
          random
              .ints(length, 0, letters.size())
              .mapToObj(letters::get)
              .collect(Collectors.joining());
      List<String> cells = new ArrayList<>(CellParts.split(text, 60));
      Collections.shuffle(cells, random);
      CellParts parts = new CellParts();
      for (String cell : cells) {
        assertThat(cell).hasSizeLessThan(60);
        byte[] saved = cell.getBytes(StandardCharsets.UTF_8);
        assertThat(parts.add(new String(saved, StandardCharsets.UTF_8))).isTrue();
      }
      assertThat(parts.firstMissing()).isEmpty();
      assertThat(parts.joined()).isEqualTo(text);
    }
  }

  @Test
  void partsOfAnotherTextDoNotFit() {
    CellParts parts = new CellParts();
    assertThat(parts.add("part 1 of 2 [a]")).isTrue();
    assertThat(parts.add("part 1 of 2 [b]")).isFalse();
    assertThat(parts.add("part 2 of 3 [b]")).isFalse();
  }
}
