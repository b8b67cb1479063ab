package org.gibbsblocks.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.view.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFolderTest {
  private static final OutPort PORT = new OutPort("nodes", "");
  private static final NodeInfo NODE =
      new NodeInfo("", "", "", "", List.of(), List.of(), List.of(PORT), "");

  @TempDir Path root;

  private static void writeRow(OutputFolder outputs) {
    outputs.open(PORT, Schema.of(Column.text("Node"))).add(new Cell[] {Cells.text("new")});
  }

  @Test
  void publishingReplacesEarlierResultsAndLeavesNothingElse() throws IOException {
    Path earlier = Files.writeString(root.resolve("nodes.csv"), "old");
    try (OutputFolder outputs = OutputFolder.stage(root, NODE, false, List.of())) {
      writeRow(outputs);
      outputs.publish(new View("{}"));
    }
    assertThat(earlier).hasContent("Node\nnew\n");
    assertThat(root.toFile().list()).containsExactlyInAnyOrder("nodes.csv", "view.html");
  }

  @Test
  void aRunThatDoesNotPublishChangesNothing() throws IOException {
    Path earlier = Files.writeString(root.resolve("nodes.csv"), "old");
    for (Path folder : List.of(root, root.resolve("new/folder"))) {
      try (OutputFolder outputs = OutputFolder.stage(folder, NODE, false, List.of())) {
        writeRow(outputs);
      }
    }
    assertThat(earlier).hasContent("old");
    assertThat(root.toFile().list()).containsExactly("nodes.csv");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFailedMoveLeavesTheEarlierResults(boolean hadNodes) throws IOException {
    Map<String, String> earlier = new HashMap<>(Map.of("edges.csv", "e", "view.html", "v"));
    if (hadNodes) {
      earlier.put("nodes.csv", "n");
    }
    for (String name : earlier.keySet()) {
      Files.writeString(root.resolve(name), earlier.get(name));
    }
    // The second port is never opened, so its move fails after that of the first.
    List<OutPort> ports = List.of(PORT, new OutPort("edges", ""));
    NodeInfo node = new NodeInfo("", "", "", "", List.of(), List.of(), ports, "");
    try (OutputFolder outputs = OutputFolder.stage(root, node, false, List.of())) {
      writeRow(outputs);
      assertThatThrownBy(() -> outputs.publish(new View("{}"))).hasMessageContaining("edges.csv");
    }
    assertThat(root.toFile().list()).containsExactlyInAnyOrderElementsOf(earlier.keySet());
    earlier.forEach((name, text) -> assertThat(root.resolve(name)).hasContent(text));
  }

  @Test
  void resultsThatAKilledCommandHadMovedAsideComeBack() throws IOException {
    Path killed = Files.createDirectory(root.resolve(".gibbsblocks-1"));
    for (String name : List.of("lock", "moving", "earlier-nodes.csv", "view.html")) {
      Files.writeString(killed.resolve(name), "old");
    }
    Files.writeString(root.resolve("nodes.csv"), "new");
    OutputFolder.stage(root, NODE, false, List.of()).close();
    assertThat(root.toFile().list()).containsExactly("nodes.csv");
    assertThat(root.resolve("nodes.csv")).hasContent("old");
  }

  @Test
  void aHiddenFolderWithoutALockGoesOnlyOnceItIsOld() throws IOException {
    Path old = Files.createDirectory(root.resolve(".gibbsblocks-1"));
    Files.writeString(old.resolve("nodes.csv"), "half");
    Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    Files.createDirectory(root.resolve(".gibbsblocks-2"));
    OutputFolder.stage(Files.createDirectory(root.resolve("below")), NODE, false, List.of())
        .close();
    assertThat(root.toFile().list()).containsExactlyInAnyOrder(".gibbsblocks-2", "below");
  }

  @Test
  void anInputIsNeverOverwrittenUnderAnyName() throws IOException {
    Path input = Files.writeString(root.resolve("nodes.csv"), "mine");
    Path link = Files.createSymbolicLink(root.resolve("link.csv"), input);
    assertThatThrownBy(() -> OutputFolder.stage(root, NODE, false, List.of(link)))
        .hasMessageContaining("would overwrite an input");
  }
}
