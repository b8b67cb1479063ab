package org.gibbsblocks.tables.spreadsheet;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A long text in several cells, as "part 2 of 5 [...]", which may be read in any order. */
public final class CellParts {
  /** The most characters that a spreadsheet keeps in a cell. */
  public static final int LONGEST_CELL = 32_767;

  private static final int FRAME = "part 999999 of 999999 []".length();
  private static final Pattern PART =
      Pattern.compile("part ([1-9]\\d{0,5}) of ([1-9]\\d{0,5}) \\[(.*)]", Pattern.DOTALL);

  private final Map<Integer, String> parts = new TreeMap<>();
  private int count;

  /** The text itself if it is shorter than {@code limit}, else parts that are. */
  public static List<String> split(String text, int limit) {
    if (text.length() < limit) {
      return List.of(text);
    }
    int length = limit - FRAME - 2;
    int count = (text.length() + length - 1) / length;
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            part ->
                "part "
                    + part
                    + " of "
                    + count
                    + " ["
                    + text.substring(cut(text, (part - 1) * length), cut(text, part * length))
                    + "]")
        .toList();
  }

  /** Never within a character. */
  private static int cut(String text, int place) {
    if (place >= text.length()) {
      return text.length();
    }
    return place > 0 && Character.isLowSurrogate(text.charAt(place)) ? place - 1 : place;
  }

  public static boolean isPart(String cell) {
    return PART.matcher(cell).matches();
  }

  /** Takes a cell that {@link #isPart}; false if it cannot be of the same text as the others. */
  public boolean add(String cell) {
    Matcher part = PART.matcher(cell);
    if (!part.matches() || (count != 0 && count != Integer.parseInt(part.group(2)))) {
      return false;
    }
    count = Integer.parseInt(part.group(2));
    String earlier = parts.putIfAbsent(Integer.valueOf(part.group(1)), part.group(3));
    return earlier == null || earlier.equals(part.group(3));
  }

  public OptionalInt firstMissing() {
    return IntStream.rangeClosed(1, count).filter(part -> !parts.containsKey(part)).findFirst();
  }

  public String joined() {
    return String.join("", parts.values());
  }
}
