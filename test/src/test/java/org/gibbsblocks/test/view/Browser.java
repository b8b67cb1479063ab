package org.gibbsblocks.test.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Program;

/** Opens a view in Chromium, points at each chart, and tells what a user would see. */
public final class Browser {
  private static final Pattern FINDINGS = Pattern.compile("data-findings=\"([^\"]*)\"");

  /**
   * A drawn page.
   *
   * @param tags the names of the elements in its body
   * @param loaded what it fetched beside itself
   */
  public record Page(
      List<String> errors,
      List<String> loaded,
      List<String> tags,
      String text,
      List<Chart> charts) {
    public List<String> titles() {
      return charts.stream().map(Chart::title).toList();
    }
  }

  /**
   * A drawn chart.
   *
   * @param tooltip what pointing at each of its first points shows
   * @param colouredPixels how many are neither white nor grey, so belong to the data or its key
   */
  public record Chart(String title, List<String> axisNames, String tooltip, int colouredPixels) {}

  private Browser() {}

  public static Page open(Path view) throws IOException {
    List<String> command = new ArrayList<>(List.of(Available.chromium().toString()));
    Path folder = view.getParent();
    Path probed = folder.resolve("probed.html");
    try (InputStream probe = Browser.class.getResourceAsStream("probe.js")) {
      String script = new String(probe.readAllBytes(), StandardCharsets.UTF_8);
      Files.writeString(
          probed,
          Files.readString(view).replace("</head>", "<script>" + script + "</script></head>"));
    }
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.addAll(
        List.of(
            "--headless",
            "--disable-gpu",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--user-data-dir=" + folder.resolve("profile"),
            "--window-size=1300,1000",
            "--dump-dom",
            probed.toUri().toString()));
    Matcher findings = FINDINGS.matcher(Program.ok(folder, command).out());
    assertThat(findings.find()).as("the page finishes loading").isTrue();
    return new Gson()
        .fromJson(URLDecoder.decode(findings.group(1), StandardCharsets.UTF_8), Page.class);
  }
}
