package org.gibbsblocks.tables.input;

import org.gibbsblocks.core.run.Refusal;

/** A table lacks a column. A host that read the table itself may know a cause to add. */
public final class ColumnNotFound extends Refusal {
  private static final long serialVersionUID = 1L;

  ColumnNotFound(Header header, String problem) {
    super(header.locate(problem));
  }
}
