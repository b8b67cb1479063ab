package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.data.Keys;

/** Several names in one cell, as "no|yes". A backslash keeps a bar or a backslash in a name. */
final class CellLists {
  private CellLists() {}

  static String join(List<String> names) {
    return join(names, '|');
  }

  static String join(List<String> texts, char separator) {
    String mark = String.valueOf(separator);
    return texts.stream()
        .map(text -> text.replace("\\", "\\\\").replace(mark, "\\" + mark))
        .collect(Collectors.joining(mark));
  }

  /** The keys in a list. One that was typed without any bar may have semicolons or commas. */
  static List<String> split(String text, boolean typed) {
    List<String> names =
        typed && text.indexOf('|') < 0 ? List.of(text.split("[;,]", -1)) : split(text, '|');
    return names.stream().map(Keys::of).toList();
  }

  static List<String> split(String text, char separator) {
    List<String> texts = new ArrayList<>();
    StringBuilder one = new StringBuilder();
    boolean escaped = false;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (!escaped && next == separator) {
        texts.add(one.toString());
        one.setLength(0);
      } else if (escaped || next != '\\') {
        one.append(next);
      }
      escaped = !escaped && next == '\\';
    }
    texts.add(one.toString());
    return texts;
  }
}
