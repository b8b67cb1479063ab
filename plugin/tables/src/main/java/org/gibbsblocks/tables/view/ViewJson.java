package org.gibbsblocks.tables.view;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Names;

/** Writes a view's data, which view.js draws. Saved workflows hold it, so it only ever grows. */
final class ViewJson {
  // With ECharts' megabyte and the summary, this keeps a page under 5 MB.
  private static final int MOST_PANEL_BYTES = 3_200_000;
  private static final int LONGEST_TEXT = 400;
  private static final int MOST_SUMMARY_COLUMNS = 40;

  // Gson escapes <, > and &, so that no text of a user's can end the script element.
  private static final Gson GSON =
      new GsonBuilder()
          .serializeNulls()
          .registerTypeAdapter(Double.class, (JsonSerializer<Double>) (x, type, context) -> real(x))
          .registerTypeAdapter(Float.class, (JsonSerializer<Float>) (x, type, context) -> shade(x))
          .registerTypeAdapter(String.class, (JsonSerializer<String>) (x, type, context) -> text(x))
          .create();

  private ViewJson() {}

  static String write(
      String title,
      MemoryTable summary,
      long summaryRows,
      List<String> warnings,
      List<View.Section> sections,
      String note) {
    JsonArray drawn = new JsonArray();
    long bytes = 0;
    for (View.Section section : sections) {
      JsonArray panels = new JsonArray();
      for (Panel panel : section.panels()) {
        JsonObject json = GSON.toJsonTree(panel).getAsJsonObject();
        json.addProperty("kind", panel.getClass().getSimpleName());
        bytes += GSON.toJson(json).getBytes(StandardCharsets.UTF_8).length;
        if (bytes <= MOST_PANEL_BYTES) {
          panels.add(json);
        }
      }
      JsonObject json = new JsonObject();
      json.add("heading", text(section.heading()));
      json.add("panels", panels);
      drawn.add(json);
    }
    String cut =
        bytes > MOST_PANEL_BYTES ? " Some charts are left out to keep the page small." : "";
    JsonObject view = new JsonObject();
    view.addProperty("title", title);
    view.addProperty("note", (note + cut).strip());
    view.add("warnings", GSON.toJsonTree(warnings));
    view.add("summary", summary(summary, summaryRows));
    view.add("sections", drawn);
    return GSON.toJson(view);
  }

  private static JsonObject summary(MemoryTable table, long rowCount) {
    List<Column> columns = table.schema().columns().stream().limit(MOST_SUMMARY_COLUMNS).toList();
    JsonArray rows = new JsonArray();
    table.forEach(
        row -> {
          JsonArray cells = new JsonArray();
          for (int i = 0; i < columns.size(); i++) {
            Cell cell = row.cell(i);
            boolean rounded =
                columns.get(i).type() == ColumnType.REAL && Double.isFinite(cell.number());
            cells.add(rounded ? real(cell.number()) : text(cell.text()));
          }
          rows.add(cells);
        });
    JsonObject json = new JsonObject();
    json.add("columns", GSON.toJsonTree(columns.stream().map(Column::name).toList()));
    json.add("rows", rows);
    json.addProperty("rowCount", rowCount);
    return json;
  }

  private static JsonElement real(double value) {
    return Double.isFinite(value) ? new JsonPrimitive(value) : JsonNull.INSTANCE;
  }

  /** Four digits for a colour; up to seven for large values, such as close log-likelihoods. */
  private static JsonElement shade(float value) {
    if (!Float.isFinite(value)) {
      return JsonNull.INSTANCE;
    }
    int magnitude = value == 0 ? 0 : (int) Math.floor(Math.log10(Math.abs(value)));
    int decimals = Math.max(3 - magnitude, Math.min(2, 6 - magnitude));
    long digits = Math.round(value * Math.pow(10, decimals));
    // A label drops one more digit, and a last 5 would not say which way to round.
    if (Math.abs(digits) % 10 == 5) {
      return new JsonPrimitive(value);
    }
    return new JsonPrimitive(BigDecimal.valueOf(digits, decimals).stripTrailingZeros());
  }

  private static JsonElement text(String value) {
    return new JsonPrimitive(Names.shorten(value, LONGEST_TEXT));
  }
}
