package org.gibbsblocks.tables.data;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How an enum's constants are written in settings and tables. MATRIX_POWER is "matrix-power", and
 * is shown as "Matrix power", unless the enum implements this to say otherwise.
 */
public interface Option {
  String id();

  static String idOf(Enum<?> constant) {
    return constant instanceof Option option
        ? option.id()
        : constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static String labelOf(Enum<?> constant) {
    if (constant instanceof Labelled labelled) {
      return labelled.label();
    }
    String id = idOf(constant);
    return constant instanceof Option
        ? id
        : id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1).replace('-', ' ');
  }

  /** The constant written so, in any spelling. */
  static <E extends Enum<E>> Optional<E> find(Class<E> type, String text) {
    String folded = Names.fold(text);
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> Names.fold(idOf(constant)).equals(folded))
        .findFirst();
  }

  static String list(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants())
        .map(Option::idOf)
        .collect(Collectors.joining(", "));
  }

  /** A constant that a dialog shows by words of its own, such as "Swendsen-Wang". */
  interface Labelled {
    String label();
  }
}
