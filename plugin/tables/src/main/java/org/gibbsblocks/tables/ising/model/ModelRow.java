package org.gibbsblocks.tables.ising.model;

import org.gibbsblocks.core.run.Refusal;

/** A parameter and its value, with its row in the model table. */
public record ModelRow(long row, TermName name, double estimate) {
  /** One that comes from a setting. */
  public static ModelRow of(TermName name, double estimate) {
    return new ModelRow(0, name, estimate);
  }

  Refusal refusal(String problem) {
    return new Refusal((row == 0 ? "The model" : "The model table, row " + row) + ": " + problem);
  }
}
