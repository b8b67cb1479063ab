package org.gibbsblocks.tables.ising.states;

import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Numbers;

/** The states of a model and what tables call them. Of two states, the second is the positive. */
public record StateLabels(Spins spins, List<String> names) {

  public StateLabels {
    names = List.copyOf(names);
  }

  /**
   * What all spellings of a state share, such as 1 and 01. Between two states, Yes, TRUE and 1 are
   * the same.
   */
  public static String meaning(String key, boolean potts) {
    double number = Numbers.parse(key, '.');
    if (Numbers.isWhole(number)) {
      return Numbers.format(number);
    }
    if (potts) {
      return Keys.asState(key);
    }
    return Booleans.ofWord(key).map(yes -> yes ? "1" : "0").orElse(key);
  }

  /** The state that a {@link Keys key} stands for, or -1. */
  public int stateOf(String key) {
    String meaning = meaning(key, spins.hasFieldPerState());
    return IntStream.range(0, names.size())
        .filter(state -> meaning(names.get(state), spins.hasFieldPerState()).equals(meaning))
        .findFirst()
        .orElse(-1);
  }
}
