package org.gibbsblocks.tables.ising;

import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.tables.data.Option;

/** The spin conventions, as settings and model tables write them. */
public enum SpinsOption implements Option, Option.Labelled {
  /** Ordinal for items that share a short scale, and else -1/+1. */
  AUTO("auto"),
  PLUS_MINUS("-1/+1"),
  ZERO_ONE("0/1"),
  POTTS("potts"),
  ORDINAL("ordinal");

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
    return switch (this) {
      case AUTO -> "Automatic";
      case POTTS -> "Potts (classes without an order)";
      case ORDINAL -> "Ordinal (ordered answers)";
      case PLUS_MINUS, ZERO_ONE -> id;
    };
  }

  public boolean takesManyStates() {
    return this == POTTS || this == ORDINAL;
  }

  public Spins spins(int states) {
    return new Spins(this == AUTO ? Spins.Kind.PLUS_MINUS : Spins.Kind.valueOf(name()), states);
  }
}
