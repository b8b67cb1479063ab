package org.gibbsblocks.tables.ising.model;

import java.util.Optional;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;

/** What a model table says of the whole model, in a column of this name or in its Details. */
enum ModelFact {
  SPINS(ColumnType.TEXT),
  STATE_LABELS(ColumnType.TEXT),
  NEIGHBOURS(ColumnType.INT),
  BOUNDARY(ColumnType.TEXT),
  ROWS(ColumnType.LONG),
  COLUMNS(ColumnType.LONG),
  FIRST_ROW(ColumnType.REAL),
  ROW_STEP(ColumnType.REAL),
  FIRST_COLUMN(ColumnType.REAL),
  COLUMN_STEP(ColumnType.REAL),
  STRUCTURE(ColumnType.TEXT),
  LAYOUT(ColumnType.TEXT),
  VALUE_COLUMN(ColumnType.TEXT),
  CHOSEN_COLUMNS(ColumnType.TEXT),
  MISSING_COVARIATES(ColumnType.TEXT),
  NODE_LIST(ColumnType.TEXT),
  EDGE_LIST(ColumnType.TEXT),
  MISSING_VALUES(ColumnType.TEXT),
  FITTED_BY(ColumnType.TEXT),
  COVARIATE_LEVELS(ColumnType.TEXT);

  private final ColumnType type;
  private final String label;

  ModelFact(ColumnType type) {
    this.type = type;
    label = Option.labelOf(this);
  }

  String label() {
    return label;
  }

  Column column() {
    return Column.of(label, type);
  }

  Optional<Field> find(Header header) {
    Optional<Field> field = header.find(column().name());
    return this == NEIGHBOURS ? field.or(() -> header.find("Neighbors")) : field;
  }

  /** Those that people may read or type have a column. A new fact does not widen the table. */
  boolean hasColumn() {
    return compareTo(EDGE_LIST) <= 0;
  }

  /** Whether it is long, and so stands in a model's first row only. */
  boolean isList() {
    return this == CHOSEN_COLUMNS
        || this == NODE_LIST
        || this == EDGE_LIST
        || this == COVARIATE_LEVELS;
  }
}
