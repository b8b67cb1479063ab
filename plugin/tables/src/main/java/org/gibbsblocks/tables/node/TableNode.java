package org.gibbsblocks.tables.node;

import java.util.Map;
import java.util.Set;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.settings.Settings;

/** A node that computes from whole tables. Groups, Status and failures are handled around it. */
public non-sealed interface TableNode extends NodeDefinition {
  /**
   * Checks what can be checked without data, and gives the columns of each output, less group
   * columns and Status. A port whose columns depend on the data is left out.
   */
  Map<OutPort, Schema> configure(Headers headers, Settings settings);

  /** Reads, checks and computes for one group. Several groups may be in here at once. */
  Result compute(Job job);

  /** Output columns, such as Sample, that a group column of the same name takes the place of. */
  default Set<String> groupableColumns() {
    return Set.of();
  }
}
