package org.gibbsblocks.tables.data;

/** Takes a table's rows, in order, from one thread at a time. */
@FunctionalInterface
public interface RowSink {
  /** The array is the caller's again afterwards. */
  void add(Cell[] cells);
}
