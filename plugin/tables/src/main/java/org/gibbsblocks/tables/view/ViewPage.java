package org.gibbsblocks.tables.view;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Puts a view's data, its style and its scripts into one page. */
final class ViewPage {
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

  private ViewPage() {}

  static String around(String json) {
    // The data comes from saved workflows too, which other people wrote.
    String inert = json.replace("<", "\\u003c");
    return String.join(
        "\n",
        "<!DOCTYPE html>",
        "<html lang=\"en\"><head><meta charset=\"utf-8\">",
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
        "<title>Gibbs and Block Models</title>",
        "<style>" + resource("view.css") + "</style></head><body>",
        "<script type=\"application/json\" id=\"view-data\">" + inert + "</script>",
        "<script>" + resource(ECHARTS) + "</script>",
        "<script>" + resource("charts.js") + "</script>",
        "<script>" + resource("view.js") + "</script>",
        "</body></html>");
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(ViewPage.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
