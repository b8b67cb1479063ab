package org.gibbsblocks.tables.ising.states;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.states.ValueCodes.Seen;

/** Tells the positive value of two-state data from the negative one. */
final class TwoStateCoding {
  private static final Set<String> NEGATIVE = Set.of("0", "-1");

  private TwoStateCoding() {}

  static StateCoding of(List<Seen> seen, StateSpec spec, String chosen, String remedy) {
    List<List<Seen>> sets = sets(seen);
    List<String> values = StateCoding.spellings(sets);
    if (sets.size() > 2) {
      throw sets.get(2)
          .get(0)
          .refusal(
              String.format(
                  "is a third value beside %s. Correct it, or put it in missing-values if it means"
                      + " missing."
                      + " %s %s",
                  Names.quote(values.subList(0, 2)), StateSpec.MORE_STATES, remedy));
    }

    List<String> names =
        chosen.isEmpty()
            ? natural(values).orElseThrow(() -> unsettled(sets.get(0).get(0).field(), values))
            : withPositive(chosen, values);
    return coding(seen, sets, names, spec.named(names));
  }

  /** Data whose two values are not the model's, where it is plain which is which. */
  static Optional<StateCoding> recoded(List<Seen> seen, StateSpec spec, String chosen) {
    List<List<Seen>> sets = sets(seen);
    if (spec.takesManyStates() || sets.size() > 2) {
      return Optional.empty();
    }
    List<String> values = StateCoding.spellings(sets);

    Optional<List<String>> names;
    if (values.stream().allMatch(value -> indexIn(spec.labels(), value) >= 0)) {
      names = Optional.of(spec.labels());
    } else if (!chosen.isEmpty()) {
      names = Optional.of(withPositive(chosen, values));
    } else {
      names = natural(values).filter(pair -> isNoYes(pair) && isNoYes(spec.labels()));
    }
    return names.map(pair -> coding(seen, sets, pair, spec.named(spec.labels())));
  }

  /** Case matters only where it is all that tells two states apart, as in the alleles A and a. */
  private static List<List<Seen>> sets(List<Seen> seen) {
    List<List<Seen>> sets = StateCoding.alike(seen, TwoStateCoding::meaning);
    return sets.size() <= 2 ? sets : StateCoding.alike(seen, TwoStateCoding::caselessMeaning);
  }

  static String caselessMeaning(String key) {
    return meaning(key).toLowerCase(Locale.ROOT);
  }

  private static StateCoding coding(
      List<Seen> seen, List<List<Seen>> sets, List<String> names, StateLabels labels) {
    List<String> values = StateCoding.spellings(sets);
    return new StateCoding(
        labels,
        seen.stream()
            .mapToInt(value -> indexIn(names, values.get(sets.get(0).contains(value) ? 0 : 1)))
            .toArray());
  }

  private static List<String> withPositive(String chosen, List<String> values) {
    int positive = indexIn(values, chosen);
    if (values.size() == 1) {
      return positive == 0
          ? List.of(opposite(values.get(0)), values.get(0))
          : List.of(values.get(0), chosen);
    }
    if (positive < 0) {
      throw new Refusal(
          String.format(
              "The setting positive-value is %s, and the values are %s. Give one of them.",
              Names.quote(chosen), Names.quote(values)));
    }
    return List.of(values.get(1 - positive), values.get(positive));
  }

  /** The negative and the positive value, where their meaning or size tells. */
  private static Optional<List<String>> natural(List<String> values) {
    String first = values.get(0);
    String second = values.size() == 2 ? values.get(1) : opposite(first);
    return Stream.of(List.of(first, second), List.of(second, first))
        .filter(pair -> isNoYes(pair) || size(pair.get(0)) < size(pair.get(1)))
        .findFirst();
  }

  /** A name for the state that does not occur in the data. */
  private static String opposite(String value) {
    Optional<String> word = Booleans.opposite(value);
    if (word.isPresent()) {
      return word.get();
    }
    if (NEGATIVE.contains(meaning(value)) || size(value) > 1) {
      return "1";
    }
    return meaning(value).equals("1") ? "0" : "not " + value;
  }

  private static boolean isNoYes(List<String> pair) {
    // Beside anything but a plus, a dash may as well mean missing.
    return pair.equals(List.of("-", "+"))
        || (NEGATIVE.contains(meaning(pair.get(0))) && meaning(pair.get(1)).equals("1"));
  }

  private static int indexIn(List<String> names, String key) {
    List<String> meanings = names.stream().map(TwoStateCoding::meaning).toList();
    int exact = meanings.indexOf(meaning(key));
    return exact >= 0
        ? exact
        : IntStream.range(0, names.size())
            .filter(index -> names.get(index).equalsIgnoreCase(key))
            .findFirst()
            .orElse(-1);
  }

  private static String meaning(String key) {
    return StateLabels.meaning(key, false);
  }

  private static double size(String key) {
    return Numbers.parse(key, '.');
  }

  private static Refusal unsettled(Field field, List<String> values) {
    return field
        .header()
        .refusal(
            String.format(
                "the column %s holds %s. Say which is the state +1 with the setting positive-value.",
                Names.quote(field.name()),
                Names.quote(values.stream().sorted(Keys.ORDER).toList())));
  }
}
