package org.gibbsblocks.tables.view.json;

import com.google.gson.JsonArray;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Schema;

/** The summary rows of one group that the page lists: the most likely models, or else the first. */
final class SummaryRows {
  private static final String RANKED_BY = "Log-likelihood";
  private static final int MOST_ROWS = 200;
  private static final int MOST_COLUMNS = 40;
  private static final int MOST_BYTES = 200_000;

  private final List<Column> columns;
  private final int rankedColumn;
  private final List<Cell[]> rows = new ArrayList<>();
  private long count;

  SummaryRows(Schema schema) {
    columns = schema.columns().stream().limit(MOST_COLUMNS).toList();
    rankedColumn = names().indexOf(RANKED_BY);
  }

  List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  boolean isRanked() {
    return rankedColumn >= 0;
  }

  long count() {
    return count;
  }

  void add(Cell[] row) {
    count++;
    rows.add(row.clone());
    if (rows.size() == 2 * MOST_ROWS) {
      trim();
    }
  }

  private void trim() {
    if (isRanked()) {
      rows.sort(Comparator.comparingDouble(row -> -row[rankedColumn].number()));
    }
    rows.subList(Math.min(rows.size(), MOST_ROWS), rows.size()).clear();
  }

  /** Gives the rows, and starts on the next group. */
  JsonArray take() {
    trim();
    JsonArray json = new JsonArray();
    for (long bytes = 0; json.size() < rows.size() && bytes < MOST_BYTES; ) {
      JsonArray cells = cells(rows.get(json.size()));
      bytes += ViewJson.bytes(cells);
      json.add(cells);
    }
    rows.clear();
    count = 0;
    return json;
  }

  private JsonArray cells(Cell[] row) {
    JsonArray cells = new JsonArray();
    for (int i = 0; i < columns.size(); i++) {
      boolean real = columns.get(i).type() == ColumnType.REAL && Double.isFinite(row[i].number());
      cells.add(real ? ViewJson.real(row[i].number()) : ViewJson.text(row[i].text()));
    }
    return cells;
  }
}
