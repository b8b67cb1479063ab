package org.gibbsblocks.dialogs;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.data.Numbers;

/**
 * The source of a field for a number in a range.
 *
 * @param type Integer where that will do, as KNIME steps any other type by 0.1
 */
record NumberField(String type, double min, double max) {
  static NumberField whole(long least, long most) {
    return new NumberField(
        least == (int) least && most == (int) most ? "Integer" : "Long",
        (double) least,
        (double) most);
  }

  static NumberField real(double least, double most) {
    return new NumberField("Double", least, most);
  }

  String least() {
    return type.equals("Double") ? Double.toString(min) : Long.toString((long) min);
  }

  String range() {
    return "From " + Numbers.format(min) + " to " + Numbers.format(max) + ".";
  }

  String literal(String number) {
    return number
        + switch (type) {
          case "Double" -> "d";
          case "Long" -> "L";
          default -> "";
        };
  }

  /** An expression of type long or double, as the field takes it. */
  String narrowed(String expression) {
    return type.equals("Integer") ? "(int) " + expression : expression;
  }

  /** The classes that {@link #widget} names. */
  String limits(String name) {
    return limit(name, "Min", min) + limit(name, "Max", max);
  }

  String widget(String name) {
    List<String> limits = new ArrayList<>();
    if (isExact(min)) {
      limits.add("minValidation = " + name + "Min.class");
    }
    if (isExact(max)) {
      limits.add("maxValidation = " + name + "Max.class");
    }
    return "@NumberInputWidget(" + String.join(", ", limits) + ")";
  }

  private static String limit(String name, String end, double value) {
    return isExact(value)
        ? "static final class %1$s%2$s extends NumberInputWidgetValidation.%2$sValidation { protected double get%2$s() { return %3$s; } }\n"
            .formatted(name, end, value)
        : "";
  }

  /** A limit that a browser cannot hold exactly is left to the node's own check. */
  private static boolean isExact(double limit) {
    return Math.abs(limit) < 0x1p53;
  }
}
