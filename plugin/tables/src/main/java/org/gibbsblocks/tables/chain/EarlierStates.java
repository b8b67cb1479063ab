package org.gibbsblocks.tables.chain;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.data.Keys;

/** Several states in one cell, the oldest first: dry > wet. Quotes keep a name's own > in it. */
public final class EarlierStates {
  private static final Pattern STATE =
      Pattern.compile("\\G(?:\"((?:[^\"]|\"\")*+)\"|(.+?))(?: > |$)", Pattern.DOTALL);

  private EarlierStates() {}

  public static String join(List<String> states) {
    return states.stream()
        .map(
            name ->
                (" " + name + " ").contains(" > ") || name.startsWith("\"")
                    ? '"' + name.replace("\"", "\"\"") + '"'
                    : name)
        .collect(Collectors.joining(" > "));
  }

  /** As {@link Keys}; none for empty text. */
  static List<String> split(String text) {
    return STATE
        .matcher(text)
        .results()
        .map(
            state -> state.group(1) == null ? state.group(2) : state.group(1).replace("\"\"", "\""))
        .map(Keys::of)
        .toList();
  }
}
