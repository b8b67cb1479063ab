package org.gibbsblocks.tables.node;

import org.gibbsblocks.tables.data.RowSink;
import org.gibbsblocks.tables.data.Schema;

/** Where a host puts a node's output tables. */
@FunctionalInterface
public interface Destination {
  /** Called once for each port, perhaps while others are open. The host closes them afterwards. */
  RowSink open(OutPort port, Schema schema);
}
