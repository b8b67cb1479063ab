package org.gibbsblocks.tables.data;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text as people type it: names of columns, options and terms. */
public final class Names {
  private static final Pattern SEPARATORS = Pattern.compile("^#(?=\\h*\\p{L})|[\\s\\h_.\\-]+");
  private static final int LONGEST_QUOTE = 60;

  private Names() {}

  /**
   * What two spellings of a name share: no case, spaces, underscores, hyphens, dots or leading #.
   */
  public static String fold(String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
    return SEPARATORS.matcher(composed).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Without the spaces around it, no-break spaces included. */
  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** A user's text for a message: in quotes, and cut short. */
  public static String quote(String text) {
    return '"' + shorten(text, LONGEST_QUOTE) + '"';
  }

  /** At most so many chars of the text, then "...". Half a character could not be written. */
  public static String shorten(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    boolean splitsPair = Character.isHighSurrogate(text.charAt(most - 1));
    return text.substring(0, splitsPair ? most - 1 : most) + "...";
  }

  /** The first few of a user's texts, for a message. */
  public static String quote(Collection<String> texts) {
    int shown = 12;
    String first = texts.stream().limit(shown).map(Names::quote).collect(Collectors.joining(", "));
    return texts.size() > shown ? first + " and " + (texts.size() - shown) + " more" : first;
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || (c > '~' && Character.isSpaceChar(c));
  }
}
