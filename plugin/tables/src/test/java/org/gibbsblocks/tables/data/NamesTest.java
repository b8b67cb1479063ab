package org.gibbsblocks.tables.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void aCutNeverLeavesHalfAnEmoji() {
    String name = "a" + "🌲".repeat(10);
    for (int most = 1; most < name.length(); most++) {
      String cut = Names.shorten(name, most);
      assertThat(UTF_8.newEncoder().canEncode(cut)).as("cut at %d", most).isTrue();
      assertThat(cut).hasSizeBetween(most + 2, most + 3);
    }
  }
}
