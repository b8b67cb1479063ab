package org.gibbsblocks.tables.chain.normaliser;

import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.chain.ChainSettings;

/** Chains that several tests use. */
final class Chains {
  static final String POTENTIALS = "Position,Previous state,State,Potential";
  static final String PROBABILITIES = "Position,Previous state,State,Probability";

  static final String WEIGHTS = "Position,Previous state,State,Weight";

  private Chains() {}

  static Trial of(long length, String... lines) {
    return unbounded(lines).set("length", "" + length);
  }

  static Trial unbounded(String... lines) {
    return Trial.of(new ChainNormaliserNode()).table(ChainSettings.POTENTIALS, lines);
  }

  /** The paper's two states with α = 1 and β = 0.7. */
  static Trial paper(long length) {
    return of(length, POTENTIALS, ",,0,0", ",,1,1", ",1,1,0.7");
  }
}
