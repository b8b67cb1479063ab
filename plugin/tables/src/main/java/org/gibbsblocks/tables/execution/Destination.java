package org.gibbsblocks.tables.execution;

import org.gibbsblocks.tables.data.RowSink;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.node.OutPort;

/** Where a host puts a node's output tables. */
@FunctionalInterface
public interface Destination {
  /** Called once for each port, perhaps while others are open. The host closes them afterwards. */
  RowSink open(OutPort port, Schema schema);
}
