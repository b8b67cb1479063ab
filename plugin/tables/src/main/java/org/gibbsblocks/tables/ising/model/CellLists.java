package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.data.Keys;

/** Several names in one cell, as "no|yes". A backslash keeps a bar or a backslash in a name. */
final class CellLists {
  /** Where a spreadsheet cuts a cell short. No list of edges is written with this length. */
  static final int SPREADSHEET_CUT = 32_767;

  private CellLists() {}

  static String join(List<String> names) {
    return names.stream()
        .map(name -> name.replace("\\", "\\\\").replace("|", "\\|"))
        .collect(Collectors.joining("|"));
  }

  /** The keys in a list. One that was typed without any bar may have semicolons or commas. */
  static List<String> split(String text, boolean typed) {
    if (typed && text.indexOf('|') < 0) {
      return Arrays.stream(text.split("[;,]", -1)).map(Keys::of).toList();
    }
    List<String> keys = new ArrayList<>();
    StringBuilder name = new StringBuilder();
    boolean escaped = false;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (!escaped && next == '|') {
        keys.add(Keys.of(name.toString()));
        name.setLength(0);
      } else if (escaped || next != '\\') {
        name.append(next);
      }
      escaped = !escaped && next == '\\';
    }
    keys.add(Keys.of(name.toString()));
    return keys;
  }
}
