package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The dialogs and views in KNIME's modern interface. The workflow is that of the driver's Show. */
class InterfaceIT {
  @TempDir static Path scratch;
  private static FutureTask<String> session;
  private static Screen screen;

  @BeforeAll
  static void open() throws Exception {
    Available.chromium();
    Knime knime = new Knime(scratch);
    knime.need("interface", "org.knime.ui.js");
    Path address = scratch.resolve("address");
    session = new FutureTask<>(() -> knime.call("Show", address.toString()));
    new Thread(session).start();
    while (!Files.exists(address)) {
      if (session.isDone()) {
        throw new AssertionError("KNIME ended early:\n" + session.get());
      }
      Thread.sleep(100);
    }
    screen = new Screen(Files.readString(address), scratch.resolve("profile"));
  }

  @AfterAll
  static void close() throws Exception {
    if (screen != null) {
      screen.close();
    }
    if (Files.deleteIfExists(scratch.resolve("address"))) {
      session.get();
    }
  }

  @AfterEach
  void noScriptHasFailed() throws InterruptedException {
    assertThat(screen.await("errors").getAsJsonArray()).isEmpty();
  }

  static Stream<String> nodes() {
    return Nodes.all().stream().map(node -> node.info().id());
  }

  @ParameterizedTest
  @MethodSource("nodes")
  void aNodeShowsItsDialogAndDrawsItsView(String id) throws InterruptedException {
    NodeDefinition node = Nodes.byId(id);
    String name = node.info().name();
    screen.click("node", name);
    String dialog = dialogOf(node);
    if (dialog.contains("Show advanced settings")) {
      screen.click("button", "Show advanced settings");
      String advanced = screen.await("dialog", name, "Hide advanced settings").getAsString();
      assertThat(advanced).hasSizeGreaterThan(dialog.length());
      dialog = advanced;
    }
    assertThat(dialog).doesNotContain("MISSING", "No applicable renderer");
    if (!node.info().view().isEmpty()) {
      screen.click("tab", "View");
      assertThat(screen.await("views", name).getAsString()).doesNotContain("undefined", "NaN");
    }
  }

  private static String dialogOf(NodeDefinition node) throws InterruptedException {
    Stream<String> labels = node.settings().stream().map(setting -> setting.about().title());
    String[] arguments =
        Stream.concat(Stream.of(node.info().name()), labels).toArray(String[]::new);
    return screen.await("dialog", arguments).getAsString();
  }

  @Test
  void aTypedSettingReachesTheOutput() throws InterruptedException {
    screen.click("node", "SBM Sampler");
    dialogOf(Nodes.byId("sbm-sampler"));
    screen.click("tab", "View");
    screen.await("views", "SBM Sampler");
    screen.type("Number of samples", "3");
    screen.click("button", "Apply");
    screen.click("button", "Execute");
    screen.await("views", "SBM Sampler");
    screen.click("tab", "Nodes");
    screen.await("panel", "Rows: " + 3 * 34);
  }

  @Test
  void aRowSelectedInKnimesTableIsSelectedInTheViewUntilTheViewClearsIt()
      throws InterruptedException {
    screen.click("node", "SBM VEM");
    screen.click("tab", "Nodes");
    screen.await("selected", "1", "false");
    screen.click("row", "1");
    screen.await("selected", "1", "true");
    screen.click("tab", "View");
    // The button is there only while something is selected.
    screen.click("inView", "Clear selection");
    screen.click("tab", "Nodes");
    screen.await("selected", "1", "false");
  }

  @Test
  void aComponentShowsTheViewsOfItsNodesTogether() throws InterruptedException {
    screen.click("node", "Two views");
    screen.await("views", "SBM Sampler", "SBM VEM");
  }
}
