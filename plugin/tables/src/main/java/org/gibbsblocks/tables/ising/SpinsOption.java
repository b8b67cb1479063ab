package org.gibbsblocks.tables.ising;

import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.tables.data.Option;

/** The spin conventions, as settings and model tables write them. */
public enum SpinsOption implements Option, Option.Labelled {
  PLUS_MINUS("-1/+1"),
  ZERO_ONE("0/1"),
  POTTS("potts");

  private final String id;

  SpinsOption(String id) {
    this.id = id;
  }

  public static SpinsOption of(Spins spins) {
    return valueOf(spins.kind().name());
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String label() {
    return this == POTTS ? "Potts (any number of states)" : id;
  }

  public Spins spins(int states) {
    return new Spins(Spins.Kind.valueOf(name()), states);
  }
}
