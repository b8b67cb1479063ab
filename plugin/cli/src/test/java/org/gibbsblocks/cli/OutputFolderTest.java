package org.gibbsblocks.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.view.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    try (OutputFolder outputs = OutputFolder.stage(root, NODE, List.of())) {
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
      try (OutputFolder outputs = OutputFolder.stage(folder, NODE, List.of())) {
        writeRow(outputs);
      }
    }
    assertThat(earlier).hasContent("old");
    assertThat(root.toFile().list()).containsExactly("nodes.csv");
  }

  @Test
  void anInputIsNeverOverwrittenUnderAnyName() throws IOException {
    Path input = Files.writeString(root.resolve("nodes.csv"), "mine");
    Path link = Files.createSymbolicLink(root.resolve("link.csv"), input);
    assertThatThrownBy(() -> OutputFolder.stage(root, NODE, List.of(link)))
        .hasMessageContaining("would overwrite an input");
  }
}
