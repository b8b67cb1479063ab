package org.gibbsblocks.test.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;

/**
 * The page's side of the messages in KNIME's ui-extension-service. A script stands in for KNIME
 * here, so this says nothing of KNIME's side, nor of how a real report looks.
 */
class EmbeddedViewTest extends InBrowser {
  private void embed(String rendering) throws IOException {
    String edges = file("Web,Source,Target", "w,a,x", "w,b,x", "w,b,y", "w,x,y");
    Command fit =
        Command.ok(
            folder.resolve("out"),
            "sbm-vem",
            "--edges=" + edges,
            "--network=bipartite",
            "--group-columns=Web");
    try (InputStream host = getClass().getResourceAsStream("host.js")) {
      String script = new String(host.readAllBytes(), StandardCharsets.UTF_8);
      String head = "<script data-rendering=" + rendering + ">" + script + "</script></head>";
      Path page = folder.resolve("embedded.html");
      Files.writeString(page, Files.readString(page(fit)).replace("</head>", head));
      browser.open(page, 900, 600);
    }
  }

  @Test
  void theSelectionIsTakenAndSentWithItsGroupAndSide() throws IOException {
    embed("DEFAULT");
    browser.press("/", "x");
    assertThat(browser.texts(".entry[aria-pressed=true] .note")).containsExactly("Target block 1");
    browser.press("Enter");
    assertThat(browser.await(".sent")).isEqualTo("root:1 REPLACE [\"Web = w\\t\\tx\\tsource\"]");
    assertThat(browser.texts(".report")).isEmpty();
  }

  @Test
  void aReportIsHandedEachChartAsAPicture() throws IOException {
    embed("REPORT");
    assertThat(browser.await(".report")).contains("SBM VEM", "Web = w", "Edges 4");
    assertThat(browser.texts(".report img[src^='data:image/png']"))
        .hasSameSizeAs(browser.texts(".chart"))
        .isNotEmpty();
  }
}
