package org.gibbsblocks.tables.ising.states;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.SpinsOption;
import org.gibbsblocks.tables.ising.states.ValueCodes.Seen;

/**
 * Which state each value in the data stands for.
 *
 * @param stateOfCode by the codes of {@link ValueCodes}
 */
public record StateCoding(StateLabels labels, int[] stateOfCode) {
  /**
   * The states that the model names, or else those that the data show.
   *
   * @param positive the setting positive-value, or empty
   */
  static StateCoding of(List<Seen> seen, StateSpec spec, String positive, String remedy) {
    if (seen.isEmpty()) {
      return new StateCoding(spec.resolve(), new int[0]);
    }
    if (spec.labels().isEmpty()) {
      return spec.takesManyStates()
          ? many(seen, spec, remedy)
          : TwoStateCoding.of(seen, spec, Keys.of(positive), remedy);
    }
    StateCoding named = by(spec.named(spec.labels()), seen);
    Optional<Seen> stranger =
        IntStream.range(0, seen.size())
            .filter(code -> named.stateOfCode[code] < 0)
            .mapToObj(seen::get)
            .findFirst();
    if (stranger.isEmpty()) {
      return named;
    }
    String recode =
        spec.takesManyStates() ? "" : " If the data are coded otherwise, give positive-value.";
    return TwoStateCoding.recoded(seen, spec, Keys.of(positive))
        .orElseThrow(
            () ->
                stranger
                    .get()
                    .refusal(
                        String.format(
                            "is none of the model's states, which are %s. Correct it, or put it in"
                                + " missing-values if it means missing.%s",
                            Names.quote(spec.labels()), recode)));
  }

  /** The state of a code, or {@link ValueCodes#MISSING}. */
  public byte state(byte code) {
    return code == ValueCodes.MISSING ? code : (byte) stateOfCode[code];
  }

  private static StateCoding by(StateLabels labels, List<Seen> seen) {
    return new StateCoding(
        labels, seen.stream().map(Seen::key).mapToInt(labels::stateOf).toArray());
  }

  private static StateCoding many(List<Seen> seen, StateSpec spec, String remedy) {
    if (spec.kind() == SpinsOption.ORDINAL) {
      OrdinalScale.requireOrder(seen);
    }
    List<List<Seen>> states = alike(seen, key -> StateLabels.meaning(key, true));
    int room = spec.known().orElse(IsingSettings.MOST_STATES);
    if (states.size() > room) {
      throw states
          .get(room)
          .get(0)
          .refusal(
              String.format(
                  "is a value beyond the %d states %s. Correct it, put it in missing-values,"
                      + " or change the setting states. %s",
                  room, Names.quote(spellings(states.subList(0, room))), remedy));
    }
    return by(spec.many(spellings(states)), seen);
  }

  /** The values in sets of the same meaning, the most frequent set first. */
  static List<List<Seen>> alike(List<Seen> seen, UnaryOperator<String> meaning) {
    return seen.stream()
        .collect(
            Collectors.groupingBy(
                value -> meaning.apply(value.key()), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .sorted(Comparator.comparingLong(set -> -set.stream().mapToLong(Seen::count).sum()))
        .toList();
  }

  /** One spelling for each set, whatever the order of the rows. */
  static List<String> spellings(List<List<Seen>> sets) {
    return sets.stream()
        .map(set -> set.stream().map(Seen::key).min(Keys.ORDER).orElseThrow())
        .toList();
  }
}
