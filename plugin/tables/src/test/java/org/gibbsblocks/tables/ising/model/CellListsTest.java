package org.gibbsblocks.tables.ising.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CellListsTest {
  @Test
  void namesWithBarsAndBackslashesComeBack() {
    List<String> names = List.of("a|b", "c\\", "\\|", "one, two", "007");

    assertThat(CellLists.split(CellLists.join(names), false)).isEqualTo(names);
    assertThat(CellLists.split(CellLists.join(names), true)).isEqualTo(names);
  }

  @Test
  void aTypedListMayHaveCommasOrSemicolons() {
    assertThat(CellLists.split("no, yes; 1.0", true)).containsExactly("no", "yes", "1");
  }
}
