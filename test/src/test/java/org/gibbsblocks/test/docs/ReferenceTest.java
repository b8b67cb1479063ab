package org.gibbsblocks.test.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.test.knime.OutputColumns;
import org.junit.jupiter.api.Test;

/** The reference says what the nodes declare, and they explain the columns that they write. */
class ReferenceTest {
  /** Explained once, in docs/tables.md; and X, which is the user's. */
  private static final String SHARED =
      ".* summary (Status|Column roles)|ising-\\S+ column \\S+ Model|.* nodes X";

  @Test
  void thePagesAreUpToDate() {
    for (NodeDefinition node : Nodes.all()) {
      assertThat(ReferencePage.file(node))
          .as("Write it again: ./build -Dquick verify -Dtest=ReferencePage -DskipITs")
          .usingCharset("UTF-8")
          .hasContent(ReferencePage.of(node));
    }
  }

  @Test
  void everyColumnIsExplained() {
    assertThat(OutputColumns.names().filter(name -> !name.matches(SHARED)))
        .isNotEmpty()
        .isSubsetOf(explained().toList());
  }

  @Test
  void onlyColumnsThatExistAreExplained() {
    assertThat(explained().map(ReferenceTest::column))
        .isSubsetOf(OutputColumns.names().map(ReferenceTest::column).toList());
  }

  private static String column(String name) {
    return name.split(" ", 4)[3];
  }

  private static Stream<String> explained() {
    return Nodes.all().stream()
        .flatMap(node -> node.info().outPorts().stream().flatMap(port -> explained(node, port)));
  }

  private static Stream<String> explained(NodeDefinition node, OutPort port) {
    return port.columns().stream()
        .flatMap(columns -> Stream.of(columns.names().split(", ")))
        .map(column -> node.info().id() + " column " + port.name() + " " + column);
  }
}
