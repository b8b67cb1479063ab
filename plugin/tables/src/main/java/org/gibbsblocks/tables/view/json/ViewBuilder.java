package org.gibbsblocks.tables.view.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.View;

/** Gathers a view group by group, until its page is full, and then says what was left out. */
public final class ViewBuilder {
  // With ECharts' megabyte, this keeps a page under 5 MB.
  private static final int MOST_BYTES = 3_700_000;

  private final long groups;
  private final JsonArray sections = new JsonArray();
  private SummaryRows summary = new SummaryRows(Schema.of());
  private long room = MOST_BYTES;
  private boolean full;
  private boolean chartsLeftOut;

  public ViewBuilder(long groups) {
    this.groups = groups;
  }

  public void openSummary(Schema schema) {
    summary = new SummaryRows(schema);
  }

  /** Adds a row of the group that is being written. */
  public void addSummaryRow(Cell[] row) {
    if (!full) {
      summary.add(row);
    }
  }

  /** Ends a group, whose heading is empty if it is the only one. */
  public void addSection(String heading, Supplier<List<Panel>> panels) {
    if (full) {
      return;
    }
    JsonObject section = new JsonObject();
    section.add("heading", ViewJson.text(heading));
    section.addProperty("rowCount", summary.count());
    section.add("rows", summary.take());
    room -= ViewJson.bytes(section) + "\"panels\":[],".length();
    SectionWriter writer = new SectionWriter(room, room / (groups - sections.size()));
    section.add("panels", writer.write(panels.get()));
    room -= writer.bytes();
    full = writer.isCut() || room < 0;
    if (!full || sections.isEmpty()) {
      sections.add(section);
      chartsLeftOut = full;
    }
  }

  public View build(String title, List<String> warnings) {
    String note = chartsLeftOut ? "Some charts are left out to keep the page small. " : "";
    if (sections.size() < groups) {
      note +=
          String.format(
              Locale.ROOT,
              "The page has room for the first %,d of %,d groups. Filter the input to see others.",
              sections.size(),
              groups);
    }
    JsonObject table = new JsonObject();
    table.add("columns", ViewJson.GSON.toJsonTree(summary.names()));
    table.addProperty("ranked", summary.isRanked());
    JsonObject view = new JsonObject();
    view.addProperty("title", title);
    view.addProperty("note", note.strip());
    view.add("warnings", ViewJson.GSON.toJsonTree(warnings));
    view.add("summary", table);
    view.add("sections", sections);
    return new View(ViewJson.GSON.toJson(view));
  }
}
