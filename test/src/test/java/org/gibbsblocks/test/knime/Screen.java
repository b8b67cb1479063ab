package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.fail;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.gibbsblocks.test.view.Chromium;

/** KNIME's modern interface in Chromium, worked by mouse and keyboard. */
final class Screen implements AutoCloseable {
  // Only there to end a test that would wait for ever.
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Chromium chromium;

  Screen(String address, Path profile) throws IOException {
    chromium = new Chromium(profile);
    try (InputStream script = Screen.class.getResourceAsStream("screen.js")) {
      chromium.call("Page.enable", "{}");
      chromium.call(
          "Page.addScriptToEvaluateOnNewDocument",
          "{source: %s}",
          new String(script.readAllBytes(), StandardCharsets.UTF_8));
    }
    chromium.call(
        "Emulation.setDeviceMetricsOverride",
        "{width: 1600, height: 1000, deviceScaleFactor: 1, mobile: false}");
    chromium.call("Page.navigate", "{url: %s}", address);
  }

  /** Waits until a function of screen.js gives something, and gives that. */
  JsonElement await(String function, String... arguments) throws InterruptedException {
    for (Instant end = Instant.now().plus(PATIENCE); Instant.now().isBefore(end); ) {
      JsonElement value = evaluate(function, arguments);
      if (value != null && !value.isJsonNull()) {
        return value;
      }
      Thread.sleep(200);
    }
    return fail(
        "No %s%s. Errors: %s. On screen: %s",
        function, Arrays.toString(arguments), evaluate("errors"), evaluate("text", "body"));
  }

  private JsonElement evaluate(String function, String... arguments) {
    String expression = "onScreen." + function + "(..." + new Gson().toJson(arguments) + ")";
    return chromium
        .call(
            "Runtime.evaluate",
            "{expression: %s, returnByValue: true, awaitPromise: true}",
            expression)
        .getAsJsonObject("result")
        .get("value");
  }

  /** Clicks the element that a function of screen.js finds. */
  void click(String finder, String argument) throws InterruptedException {
    JsonArray point = await("pointOn", finder, argument).getAsJsonArray();
    String place = "x: " + point.get(0) + ", y: " + point.get(1);
    chromium.call("Input.dispatchMouseEvent", "{type: 'mouseMoved', " + place + "}");
    for (String type : new String[] {"mousePressed", "mouseReleased"}) {
      chromium.call(
          "Input.dispatchMouseEvent",
          "{type: %s, button: 'left', clickCount: 1, " + place + "}",
          type);
    }
  }

  /** Replaces what the dialog's field with this label holds. */
  void type(String label, String text) throws InterruptedException {
    click("field", label);
    chromium.call("Input.dispatchKeyEvent", "{type: 'keyDown', commands: ['selectAll']}");
    chromium.call("Input.insertText", "{text: %s}", text);
  }

  @Override
  public void close() {
    chromium.close();
  }
}
