package org.gibbsblocks.test.knime.inside;

import java.util.List;
import java.util.Locale;

/**
 * One example workflow. Its notes are written from a run of it, so the figures that they quote are
 * the workflow's own.
 *
 * @param pictured the place, among our nodes, of the one whose picture the README shows
 */
record Example(String name, Nodes nodes, Notes notes, int pictured) {
  interface Nodes {
    void put(Canvas canvas, Flow flow) throws Exception;
  }

  interface Notes {
    List<Note> of(Flow executed) throws Exception;
  }

  /** An annotation, whose text has a line for each paragraph, and *stars* around what is bold. */
  record Note(String title, String text) {
    static Note of(String title, String format, Object... figures) {
      return new Note(title, String.format(Locale.ROOT, format, figures).strip());
    }

    String paragraphs() {
      return "<p>"
          + text.replaceAll("\\*(.*?)\\*", "<strong>$1</strong>").replace("\n", "</p><p>")
          + "</p>";
    }

    String html() {
      return "<h5>" + title + "</h5>" + paragraphs();
    }
  }

  /** "a, b and c". */
  static String listed(List<String> names) {
    return String.join(", ", names).replaceFirst(", ([^,]*)$", " and $1");
  }

  Canvas draw() throws Exception {
    Canvas canvas = new Canvas(Flow.create(name));
    nodes.put(canvas, canvas.flow());
    return canvas;
  }
}
