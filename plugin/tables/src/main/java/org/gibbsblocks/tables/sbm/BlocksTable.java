package org.gibbsblocks.tables.sbm;

import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;

/** The table of a block model: one row for each pair of blocks. */
public final class BlocksTable {
  public static final Schema SCHEMA =
      Schema.of(
          Column.integer("Source block"),
          Column.integer("Target block"),
          Column.real("Connectivity"),
          Column.real("Variance"),
          Column.real("Presence probability"),
          Column.real("Source proportion"),
          Column.real("Target proportion"),
          Column.integer("Source size"),
          Column.integer("Target size"),
          Column.text("Law"),
          Column.text("Network"),
          Column.flag("Degree corrected"));

  private BlocksTable() {}
}
