package org.gibbsblocks.tables.data;

import java.util.regex.Pattern;

/** Numbers as people write them. */
public final class Numbers {
  /** Whole numbers below this are exact as doubles. */
  public static final double EXACT_WHOLE_LIMIT = 0x1p53;

  private static final double EXACT_POWER_LIMIT = 1e22;

  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?+(\\d++[.,]?+\\d*+|[.,]\\d++)([eE][+-]?+\\d++)?+");
  private static final Pattern GROUPED_OR_DECIMAL = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?(inf|infinity|∞)");

  private Numbers() {}

  /**
   * Reads a number, or gives NaN. The mark other than {@code decimalMark} is a decimal mark too,
   * except where it could group thousands: 0,25 is a quarter, and 1,250 is no number.
   */
  public static double parse(String text, char decimalMark) {
    long digits = digits(text);
    if (digits >= 0) {
      return (double) digits;
    }
    double quick = decimalMark == '.' ? plainDecimal(text) : Double.NaN;
    if (!Double.isNaN(quick)) {
      return quick;
    }
    String plain = Names.trim(text).replace('−', '-');
    if (DECIMAL.matcher(plain).matches()) {
      boolean ambiguous = plain.indexOf(decimalMark) < 0 && readsTwoWays(plain);
      return ambiguous ? Double.NaN : Double.parseDouble(plain.replace(',', '.'));
    }
    if (INFINITY.matcher(plain).matches()) {
      return plain.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    return Double.NaN;
  }

  /** Whether the text is a number of the form 1,250 or 1.250, whose mark may group thousands. */
  public static boolean readsTwoWays(String text) {
    return GROUPED_OR_DECIMAL.matcher(text).matches();
  }

  /** The text that reads back as the same double; whole numbers have no fraction. */
  public static String format(double value) {
    return isWhole(value) ? Long.toString((long) value) : Double.toString(value);
  }

  public static boolean isWhole(double value) {
    return value == Math.rint(value) && Math.abs(value) < EXACT_WHOLE_LIMIT;
  }

  /**
   * The value of a number as programs print it, without a pattern; else NaN. Up to 15 digits and
   * their power of ten are exact, so that one division rounds rightly (Clinger 1990).
   */
  private static double plainDecimal(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    int point = endOfDigits(text, start);
    int end = text.startsWith(".", point) ? endOfDigits(text, point + 1) : point;
    if (point == start) {
      return Double.NaN;
    }
    if (end < text.length()) {
      int power = text.startsWith("-", end + 1) ? end + 2 : end + 1;
      boolean scientific =
          (text.charAt(end) == 'e' || text.charAt(end) == 'E')
              && power < text.length()
              && endOfDigits(text, power) == text.length();
      return scientific ? Double.parseDouble(text) : Double.NaN;
    }
    long value = 0;
    double scale = 1;
    for (int i = start; i < end; i++) {
      value = i == point ? value : 10 * value + (text.charAt(i) - '0');
      scale *= i > point ? 10 : 1;
      if (value >= (long) EXACT_WHOLE_LIMIT || scale > EXACT_POWER_LIMIT) {
        return Double.parseDouble(text);
      }
    }
    return (start == 1 ? -1.0 : 1.0) * value / scale;
  }

  private static int endOfDigits(String text, int from) {
    int end = from;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end;
  }

  /** The value of 1 to 18 plain digits, else -1: the common case, without a pattern. */
  static long digits(String text) {
    if (text.isEmpty() || text.length() > 18) {
      return -1;
    }
    long value = 0;
    for (int i = 0; i < text.length(); i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = 10 * value + digit;
    }
    return value;
  }
}
