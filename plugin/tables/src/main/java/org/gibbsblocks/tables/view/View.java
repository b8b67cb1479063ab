package org.gibbsblocks.tables.view;

import java.util.List;
import org.gibbsblocks.tables.data.MemoryTable;

/** A node's view as JSON: small enough to save with a workflow, and all that its page needs. */
public record View(String json) {
  /** The panels of one group, under its name where there are groups. */
  public record Section(String heading, List<Panel> panels) {}

  public static View of(
      String title,
      MemoryTable summary,
      long summaryRows,
      List<String> warnings,
      List<Section> sections,
      String note) {
    return new View(ViewJson.write(title, summary, summaryRows, warnings, sections, note));
  }

  /** One page that loads nothing else. */
  public String html() {
    return ViewPage.around(json);
  }
}
