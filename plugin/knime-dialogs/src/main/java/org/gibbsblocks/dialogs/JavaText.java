package org.gibbsblocks.dialogs;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names and literals of Java source. */
final class JavaText {
  private static final Pattern WORD_START = Pattern.compile("(?:^|-)(.)");

  private JavaText() {}

  /** "first-sample" gives FirstSample. */
  static String className(String id) {
    return WORD_START.matcher(id).replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
  }

  /** "first-sample" gives m_firstSample; KNIME drops the prefix, which keeps keywords away. */
  static String fieldName(String id) {
    return "m_" + id.charAt(0) + className(id).substring(1);
  }

  /** KNIME has no control for a field of a boxed type. */
  static String unboxed(String type) {
    return switch (type) {
      case "Integer" -> "int";
      case "Long", "Double", "Boolean" -> type.toLowerCase(Locale.ROOT);
      default -> type;
    };
  }

  static String literal(String text) {
    return text.chars().mapToObj(JavaText::escape).collect(Collectors.joining("", "\"", "\""));
  }

  /** A literal of the markup that shows this plain text. */
  static String markup(String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return literal(escaped.strip().replace("\n\n", "<br/><br/>"));
  }

  private static String escape(int c) {
    if (c == '"' || c == '\\') {
      return "\\" + (char) c;
    }
    return c < ' ' ? String.format("\\%03o", c) : String.valueOf((char) c);
  }
}
