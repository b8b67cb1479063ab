package org.gibbsblocks.test.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of views share: one browser for each class. */
abstract class InBrowser {
  static final String MARKUP = "</script><b>";
  private static final long LARGEST_PAGE = 5_000_000;

  @TempDir static Path home;
  static Browser browser;

  @TempDir Path folder;

  @BeforeEach
  void startTheBrowser() throws IOException {
    Available.chromium();
    if (browser == null) {
      browser = new Browser(home);
    }
  }

  @AfterAll
  static void endTheBrowser() {
    if (browser != null) {
      browser.close();
      browser = null;
    }
  }

  /** Runs a node and opens its view. */
  Command open(String... arguments) throws IOException {
    Command command = Command.ok(Files.createTempDirectory(folder, "out"), arguments);
    assertThat(Files.size(page(command))).isLessThan(LARGEST_PAGE);
    browser.open(page(command), 1300, 1000);
    return command;
  }

  static Path page(Command command) {
    return command.folder().resolve("view.html");
  }

  String file(String... lines) throws IOException {
    return Files.writeString(folder.resolve("input.csv"), String.join("\n", lines)).toString();
  }

  static String example(String name) {
    return Available.ROOT.resolve("examples/data/" + name).toString();
  }
}
