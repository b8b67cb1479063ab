package org.gibbsblocks.tables.settings;

import org.gibbsblocks.tables.data.ColumnType;

/** What a setting's column holds, and so which columns a dialog offers for it. */
public enum ColumnKind {
  /** Names of nodes, sites, samples or sequences: a column of any type, or the RowID. */
  KEY,
  /** Anything that tells rows apart, such as a date. */
  ANY,
  /** Text, numbers or yes and no. */
  VALUE,
  /** Numbers, or yes and no for 1 and 0. */
  NUMBER;

  public boolean fits(ColumnType type) {
    return switch (this) {
      case KEY, ANY -> true;
      case VALUE -> type != ColumnType.OTHER;
      case NUMBER -> type != ColumnType.OTHER && type != ColumnType.TEXT;
    };
  }
}
