package org.gibbsblocks.tables.ising.states;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.SpinsOption;

/**
 * What a model table and the settings say of the states.
 *
 * @param labels the table's State labels; empty where it has none
 * @param mentioned the keys in its State column, sorted
 */
public record StateSpec(
    SpinsOption kind, OptionalInt count, List<String> labels, List<String> mentioned) {
  static final String MORE_STATES =
      "For ordered answers, set spins to ordinal. For classes that have no order, set spins to potts.";

  public StateSpec {
    if (!kind.takesManyStates() && Math.max(count.orElse(2), labels.size()) > 2) {
      throw new Refusal(
          "Spins "
              + (kind == SpinsOption.AUTO ? SpinsOption.PLUS_MINUS : kind).id()
              + " have two states. "
              + MORE_STATES);
    }
  }

  public boolean takesManyStates() {
    return kind.takesManyStates();
  }

  StateSpec asOrdinal() {
    return new StateSpec(SpinsOption.ORDINAL, count, labels, mentioned);
  }

  /** How many states there are, where that is known without data. */
  public OptionalInt known() {
    if (!takesManyStates()) {
      return OptionalInt.of(2);
    }
    return labels.isEmpty() ? count : OptionalInt.of(labels.size());
  }

  /** The states where there are no data. */
  public StateLabels resolve() {
    if (!labels.isEmpty()) {
      return named(labels);
    }
    return switch (kind) {
      case AUTO, PLUS_MINUS -> named(List.of("-1", "1"));
      case ZERO_ONE -> named(List.of("0", "1"));
      case POTTS, ORDINAL -> many(List.of());
    };
  }

  /** The states with these names, in order. */
  public StateLabels named(List<String> names) {
    return new StateLabels(kind.spins(names.size()), names);
  }

  /**
   * Potts states or levels: those observed, those that the model mentions, and numbers for any
   * others.
   */
  StateLabels many(List<String> observed) {
    Map<String, String> byMeaning = new TreeMap<>(Keys.ORDER);
    Stream.concat(observed.stream(), mentioned.stream())
        .forEach(key -> byMeaning.putIfAbsent(StateLabels.meaning(key, true), key));
    if (kind == SpinsOption.ORDINAL) {
      levels(byMeaning.values())
          .forEach(key -> byMeaning.putIfAbsent(StateLabels.meaning(key, true), key));
    }
    int states = count.orElse(byMeaning.size());
    if (byMeaning.size() > Math.min(states, IsingSettings.MOST_STATES)) {
      throw new Refusal(
          String.format(
              "The model has room for %d states, and the tables name %d: %s. Write each state in"
                  + " one way, or correct the setting states.",
              Math.min(states, IsingSettings.MOST_STATES),
              byMeaning.size(),
              Names.quote(byMeaning.values())));
    }
    if (states < 2 && observed.isEmpty()) {
      throw IsingSettings.STATES.about().refusal("is needed: how many states has the model?");
    }
    for (int number = 1; byMeaning.size() < Math.max(2, states); number++) {
      byMeaning.putIfAbsent(Integer.toString(number), Integer.toString(number));
    }
    return named(
        kind == SpinsOption.ORDINAL ? levels(byMeaning.values()) : List.copyOf(byMeaning.values()));
  }

  private static List<String> levels(Collection<String> keys) {
    if (keys.stream().anyMatch(key -> Double.isNaN(OrdinalScale.number(key)))) {
      throw new Refusal(
          "The order of the levels "
              + Names.quote(keys)
              + " is not known. List them in order in the model table's column State labels.");
    }
    return OrdinalScale.levels(List.copyOf(keys));
  }
}
