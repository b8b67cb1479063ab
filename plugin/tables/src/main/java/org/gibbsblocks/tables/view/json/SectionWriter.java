package org.gibbsblocks.tables.view.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.gibbsblocks.tables.view.AdjacencyMatrix;
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Panel;

/**
 * Writes one group's panels within the room that the page has left: first every chart, with the
 * first alternative of each {@link Choice}, and then the other alternatives in turn.
 */
final class SectionWriter {
  private final long room;
  private final long share;
  private final Queue<OpenChoice> open = new ArrayDeque<>();
  private long bytes;
  private boolean cut;

  private record OpenChoice(Choice choice, JsonArray names, JsonArray panels) {}

  /** What a view can do without has only the group's {@code share} of the room. */
  SectionWriter(long room, long share) {
    this.room = room;
    this.share = share;
  }

  long bytes() {
    return bytes;
  }

  /** Whether a chart was left out, beyond a choice's later alternatives. */
  boolean isCut() {
    return cut;
  }

  JsonArray write(List<Panel> panels) {
    JsonArray json = list(panels);
    boolean firstCut = cut;
    while (!cut && bytes < share && !open.isEmpty()) {
      OpenChoice next = open.remove();
      long before = bytes;
      addAlternative(next);
      if (cut || bytes > share) {
        next.names().remove(next.names().size() - 1);
        next.panels().remove(next.panels().size() - 1);
        bytes = before;
        break;
      }
    }
    cut = firstCut;
    return json;
  }

  private JsonArray list(List<Panel> panels) {
    JsonArray json = new JsonArray();
    for (Panel panel : panels) {
      if (panel instanceof Choice choice) {
        json.add(begin(choice));
        continue;
      }
      ViewJson.Chart chart = ViewJson.of(panel);
      if (bytes + chart.bytes() > share && panel instanceof AdjacencyMatrix matrix) {
        ViewJson.Chart outline = ViewJson.of(matrix.outline());
        chart = 2 * outline.bytes() < chart.bytes() ? outline : chart;
      }
      if (bytes + chart.bytes() > room) {
        cut = true;
      } else {
        bytes += chart.bytes();
        json.add(chart.json());
      }
    }
    return json;
  }

  private JsonObject begin(Choice choice) {
    OpenChoice begun = new OpenChoice(choice, new JsonArray(), new JsonArray());
    JsonObject json = new JsonObject();
    json.addProperty("kind", "Choice");
    json.addProperty("title", choice.title());
    json.addProperty("count", choice.count());
    json.add("names", begun.names());
    json.add("panels", begun.panels());
    bytes += ViewJson.bytes(json);
    addAlternative(begun);
    return json;
  }

  private void addAlternative(OpenChoice to) {
    int next = to.names().size();
    to.names().add(ViewJson.text(to.choice().names().get(next)));
    bytes += ViewJson.bytes(to.names().get(next)) + "[],".length();
    to.panels().add(list(to.choice().panels().apply(next)));
    if (next + 1 < to.choice().names().size()) {
      open.add(to);
    }
  }
}
