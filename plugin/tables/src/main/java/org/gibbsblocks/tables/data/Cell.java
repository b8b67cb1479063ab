package org.gibbsblocks.tables.data;

/** One value of a table. A host wraps its own cells, so that any type passes through a node. */
public interface Cell {
  boolean isMissing();

  /** The value as it was written; empty for an empty cell. */
  String text();

  /** The value as a number, or NaN where it is none. */
  double number();

  /** A sentence on how the host can settle text that is nearly a number, or nothing. */
  default String numberHint() {
    return "";
  }
}
