package org.gibbsblocks.tables.ising.states;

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
  public StateSpec {
    if (kind != SpinsOption.POTTS && Math.max(count.orElse(2), labels.size()) > 2) {
      throw new Refusal(
          "Spins " + kind.id() + " have two states. For more states, set spins to potts.");
    }
  }

  public boolean isPotts() {
    return kind == SpinsOption.POTTS;
  }

  /** How many states there are, where that is known without data. */
  public OptionalInt known() {
    if (!isPotts()) {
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
      case PLUS_MINUS -> named(List.of("-1", "1"));
      case ZERO_ONE -> named(List.of("0", "1"));
      case POTTS -> potts(List.of());
    };
  }

  /** The states with these names, in order. */
  public StateLabels named(List<String> names) {
    return new StateLabels(kind.spins(names.size()), names);
  }

  /** Potts states: those observed, those that the model mentions, and numbers for any others. */
  public StateLabels potts(List<String> observed) {
    Map<String, String> byMeaning = new TreeMap<>(Keys.ORDER);
    Stream.concat(observed.stream(), mentioned.stream())
        .forEach(key -> byMeaning.putIfAbsent(StateLabels.meaning(key, true), key));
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
    return named(List.copyOf(byMeaning.values()));
  }
}
