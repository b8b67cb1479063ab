package org.gibbsblocks.tables.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.gibbsblocks.tables.data.Keys;

class KeyIndexTest {
  @Property(tries = 200, seed = "1")
  void shortAndLongKeysAreNumberedAsAListWouldNumberThem(
      @ForAll List<@StringLength(max = 11) @Chars({'\0', '0', '7', 'é'}) String> keys) {
    KeyIndex index = new KeyIndex();
    List<String> distinct = keys.stream().distinct().toList();

    keys.forEach(key -> assertThat(index.add(key)).isEqualTo(distinct.indexOf(key)));
    assertThat(index.find("absent")).isEqualTo(-1);

    index.sort();
    List<String> sorted = distinct.stream().sorted(Keys.ORDER).toList();
    keys.forEach(key -> assertThat(index.find(key)).isEqualTo(sorted.indexOf(key)));
  }
}
