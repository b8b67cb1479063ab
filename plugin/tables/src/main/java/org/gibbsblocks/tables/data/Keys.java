package org.gibbsblocks.tables.data;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Identifiers and states as canonical text, so that 1, 1.0 and "1" are one key. Text that only
 * resembles a number stays as it is: "007" is not "7", and "1.10" is not "1.1".
 */
public final class Keys {
  /** Numbers by size, then text: an order that does not depend on the order of rows. */
  public static final Comparator<String> ORDER =
      Comparator.comparingDouble(Keys::size).thenComparing(Comparator.naturalOrder());

  // A whole number as programs print a double: 1.0, +1, SPSS's .00, R's 1e+05, Java's 1.0E7.
  private static final Pattern PRINTED_WHOLE =
      Pattern.compile(
          "[+-]?((0|[1-9]\\d*+)([.,]0++)?|[.,]0++|\\d(\\.\\d++)?[eE]\\+\\d\\d|[1-9]\\.\\d++E\\d\\d?)");
  private static final Pattern DECIMAL_COMMA = Pattern.compile("-?\\d++,\\d++");

  private Keys() {}

  /** The key of a cell; empty where it is missing or blank. */
  public static String of(Cell cell) {
    if (cell.isMissing()) {
      return "";
    }
    String text = Names.trim(cell.text());
    if (text.isEmpty() || Numbers.digits(text) >= 0) {
      return text;
    }
    if (text.charAt(0) <= '9') {
      if (PRINTED_WHOLE.matcher(text).matches() && Numbers.isWhole(cell.number())) {
        return Numbers.format(cell.number());
      }
      if (DECIMAL_COMMA.matcher(text).matches() && !Double.isNaN(cell.number())) {
        return text.replace(',', '.');
      }
    }
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return text.toLowerCase(Locale.ROOT);
    }
    return isAscii(text)
        ? text
        : Normalizer.normalize(text.replace('\u00A0', ' '), Normalizer.Form.NFC);
  }

  public static String of(String text) {
    return of(Cells.text(text));
  }

  /** A key that names a state, where yes and no may be in any case. A name may be "No". */
  public static String asState(String key) {
    boolean answer = key.equalsIgnoreCase("yes") || key.equalsIgnoreCase("no");
    return answer ? key.toLowerCase(Locale.ROOT) : key;
  }

  /** NaN, which sorts last, for text. */
  public static double size(String key) {
    return !key.isEmpty() && key.charAt(0) <= '9' ? Numbers.parse(key, '.') : Double.NaN;
  }

  private static boolean isAscii(String text) {
    int all = 0;
    for (int i = 0; i < text.length(); i++) {
      all |= text.charAt(i);
    }
    return all < 128;
  }
}
