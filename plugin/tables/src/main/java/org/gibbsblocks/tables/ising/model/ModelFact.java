package org.gibbsblocks.tables.ising.model;

import java.util.Optional;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;

/** The columns of a model table that describe the whole model rather than one term. */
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

  ModelFact(ColumnType type) {
    this.type = type;
  }

  Column column() {
    return Column.of(Option.labelOf(this), type);
  }

  Optional<Field> find(Header header) {
    Optional<Field> field = header.find(column().name());
    return this == NEIGHBOURS ? field.or(() -> header.find("Neighbors")) : field;
  }

  /** Whether it is long, and so stands in a model's first row only. */
  boolean isList() {
    return this == CHOSEN_COLUMNS
        || this == NODE_LIST
        || this == EDGE_LIST
        || this == COVARIATE_LEVELS;
  }
}
