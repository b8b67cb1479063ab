package org.gibbsblocks.tables.ising;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ListsTest {
  @Test
  void namesWithBarsAndBackslashesComeBack() {
    List<String> names = List.of("a|b", "c\\", "\\|", "one, two", "007");

    assertThat(Lists.split(Lists.join(names), false)).isEqualTo(names);
    assertThat(Lists.split(Lists.join(names), true)).isEqualTo(names);
  }

  @Test
  void aTypedListMayHaveCommasOrSemicolons() {
    assertThat(Lists.split("no, yes; 1.0", true)).containsExactly("no", "yes", "1");
  }
}
