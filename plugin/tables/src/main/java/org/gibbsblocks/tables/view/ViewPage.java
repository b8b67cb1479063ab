package org.gibbsblocks.tables.view;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Puts a view's data, its style and its scripts into one page. */
final class ViewPage {
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

  /** They share one scope, and each uses only those before it. */
  private static final List<String> SCRIPTS =
      List.of(
          "common/arrays",
          "common/text",
          "common/elements",
          "common/colours",
          "common/knime",
          "common/selection",
          "charts/echart",
          "charts/lines",
          "charts/intervals",
          "charts/network",
          "charts/matrix-bins",
          "charts/matrix-models",
          "charts/matrix-layout",
          "charts/matrix-picture",
          "charts/matrix",
          "charts/kinds",
          "page/stored",
          "page/pictures",
          "page/pointer",
          "page/card",
          "page/list",
          "page/blocks",
          "page/search",
          "page/summary",
          "page/page");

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
        SCRIPTS.stream()
            .map(name -> "<script>" + resource(name + ".js") + "</script>")
            .collect(Collectors.joining("\n")),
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
