package org.gibbsblocks.tables.node;

import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;

/** A node's output ports. A port that is never written to has no rows. */
public interface Outputs {
  /** A writer with the columns that {@link TableNode#configure} gave. */
  TableWriter writer(OutPort port);

  /** A writer for a port whose columns depend on the data. */
  TableWriter writer(OutPort port, Schema schema);
}
