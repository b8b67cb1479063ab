package org.gibbsblocks.tables.data;

/** One row of a table. */
public interface Row {
  /** Counts from 1, below the header; messages name a row by it. */
  long number();

  Cell cell(int column);

  /** The name that the host keeps beside the cells, such as KNIME's RowID; empty without one. */
  default String id() {
    return "";
  }
}
