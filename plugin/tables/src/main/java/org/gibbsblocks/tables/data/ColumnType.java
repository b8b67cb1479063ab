package org.gibbsblocks.tables.data;

/** What a column holds. A host converts each cell written to a column into that column's type. */
public enum ColumnType {
  TEXT,
  INT,
  LONG,
  REAL,
  FLAG,
  /** A type that only the host knows, such as a date; its cells can only be passed through. */
  OTHER
}
