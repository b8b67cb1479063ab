package org.gibbsblocks.tables.data;

import java.util.function.Consumer;

/** A host's table. It can be read any number of times, by several threads at once. */
public interface Table {
  Schema schema();

  /** At least the number of rows, and close to it: enough to claim memory and size arrays. */
  long rowBound();

  /** Visits the rows in order. A row is valid during its visit only; its cells may be kept. */
  void forEach(Consumer<Row> visitor);
}
