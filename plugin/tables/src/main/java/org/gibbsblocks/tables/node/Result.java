package org.gibbsblocks.tables.node;

import java.util.List;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.view.Panel;

/** What a node computed for one group. Long outputs are made as they are written, not held. */
public interface Result {
  /** Writes the rows, to any ports in any order. A failure here fails the whole node. */
  void write(Outputs outputs, Run run);

  /** The view's panels. Asked after {@link #write}, and only of the first few groups. */
  List<Panel> panels();

  /** The summary's Status. */
  default String status() {
    return "OK";
  }
}
