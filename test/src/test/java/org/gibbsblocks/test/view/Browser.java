package org.gibbsblocks.test.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Works a view with Chromium's own mouse and keyboard, and tells what a user would see. */
public final class Browser implements AutoCloseable {
  private static final Map<String, Integer> KEY_CODES =
      Map.of("Tab", 9, "Enter", 13, "Escape", 27, "ArrowRight", 39, "ArrowDown", 40, "End", 35);
  private static final int SHIFT = 8;

  private final Path downloads;
  private final Chromium chromium;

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
   * @param texts all that is written in it
   * @param tooltip what the arrow keys show at its first points
   * @param colouredPixels how many are neither white nor grey, so belong to the data or its key
   * @param echartsParts the types of its series, and "tooltip" if ECharts makes any
   */
  public record Chart(
      String title,
      List<String> texts,
      List<String> axisNames,
      String tooltip,
      int colouredPixels,
      List<String> echartsParts) {}

  /** A place in the window. */
  public record Point(double x, double y) {}

  public Browser(Path folder) throws IOException {
    downloads = Files.createDirectories(folder.resolve("downloads"));
    chromium = new Chromium(folder.resolve("profile"));
    chromium.call("Page.enable", "{}");
    chromium.call("Emulation.setFocusEmulationEnabled", "{enabled: true}");
    chromium.call(
        "Browser.setDownloadBehavior", "{behavior: allow, downloadPath: %s}", downloads.toString());
    try (InputStream probe = Browser.class.getResourceAsStream("probe.js")) {
      String script = new String(probe.readAllBytes(), StandardCharsets.UTF_8);
      chromium.call("Page.addScriptToEvaluateOnNewDocument", "{source: %s}", script);
    }
  }

  public void open(Path view, int width, int height) {
    chromium.call(
        "Emulation.setDeviceMetricsOverride",
        "{width: " + width + ", height: " + height + ", deviceScaleFactor: 1, mobile: false}");
    chromium.call("Page.navigate", "{url: %s}", view.toUri().toString());
    probe("settled");
  }

  /** Moves each chart's cursor. */
  public Page inspect() {
    return new Gson().fromJson(probe("inspect"), Page.class);
  }

  /** The text of each visible element that the CSS selector finds. */
  public List<String> texts(String selector) {
    return List.of(new Gson().fromJson(probe("texts", selector), String[].class));
  }

  /** The text of such an element, once there is one. */
  public String await(String selector) {
    return probe("textOnceThere", selector).getAsString();
  }

  /** Whether the first such element lies wholly within the window. */
  public boolean isInSight(String selector) {
    return probe("isInSight", selector).getAsBoolean();
  }

  /** A place within the first element with this text, as shares of its width and height. */
  public Point find(String selector, String text, double across, double down) {
    double[] box = new Gson().fromJson(probe("boxOf", selector, text), double[].class);
    return new Point(box[0] + across * box[2], box[1] + down * box[3]);
  }

  public void click(String selector, String text) {
    Point middle = find(selector, text, 0.5, 0.5);
    drag(middle, middle, false);
  }

  public void point(Point at) {
    mouse("mouseMoved", at, "button: none");
  }

  public void drag(Point from, Point to, boolean shift) {
    String held = "button: left, clickCount: 1, modifiers: " + (shift ? SHIFT : 0);
    point(from);
    mouse("mousePressed", from, held);
    mouse("mouseMoved", to, held + ", buttons: 1");
    mouse("mouseReleased", to, held);
    probe("settled");
  }

  private void mouse(String type, Point at, String more) {
    chromium.call(
        "Input.dispatchMouseEvent",
        "{type: " + type + ", x: " + at.x() + ", y: " + at.y() + ", " + more + "}");
  }

  /** Each key is a character, or a name such as "Enter". */
  public void press(String... keys) {
    for (String key : keys) {
      String text = key.equals("Enter") ? "\r" : key.length() == 1 ? key : "";
      String rest = "key: %s, text: %s, windowsVirtualKeyCode: " + KEY_CODES.getOrDefault(key, 0);
      chromium.call("Input.dispatchKeyEvent", "{type: keyDown, " + rest + "}", key, text);
      chromium.call("Input.dispatchKeyEvent", "{type: keyUp, " + rest + "}", key, "");
      probe("settled");
    }
  }

  /** Presses Tab until such an element has the focus. */
  public void tabTo(String selector) {
    for (int presses = 0; texts(selector + ":focus").isEmpty(); presses++) {
      assertThat(presses).as("Tab reaches %s", selector).isLessThan(60);
      press("Tab");
    }
  }

  /** Waits for a file that the page saves. */
  public Path download(String name) {
    Path file = downloads.resolve(name);
    for (int waits = 0; file.toFile().length() == 0; waits++) {
      assertThat(waits).as("%s is saved", name).isLessThan(1200);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
    }
    return file;
  }

  private JsonElement probe(String function, String... arguments) {
    JsonObject result =
        chromium.call(
            "Runtime.evaluate",
            "{expression: %s, awaitPromise: true, returnByValue: true}",
            "probe." + function + "(..." + new Gson().toJson(arguments) + ")");
    assertThat(result.get("exceptionDetails")).as("%s%s", function, List.of(arguments)).isNull();
    return result.getAsJsonObject("result").get("value");
  }

  @Override
  public void close() {
    chromium.close();
  }
}
