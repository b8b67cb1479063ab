package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The built extension in a real KNIME. */
class KnimeIT {
  private static Knime knime;

  @TempDir Path folder;

  @BeforeAll
  static void install(@TempDir Path scratch) throws Exception {
    knime = new Knime(scratch);
  }

  @Test
  void oneWorkflowRunsOnRealDataAndAgreesWithTheCommandLine() throws Exception {
    String output =
        knime.call(
            "WholePath",
            Available.reference("ising/endive.csv").toString(),
            Available.reference("sbm/frenchblog.edges.csv").toString());
    assertThat(output).contains("> Command line: all");
    Knime.printFindings(output);
  }

  @Test
  void theBatchExecutorRunsTheScheduledExampleOnAnotherFile() throws Exception {
    assumeTrue(knime.hasBatchExecutor(), "KNIME's batch executor is not installed");
    Command network = Command.ok(folder.resolve("network"), "sbm-sampler", "--size=60");
    Path result = folder.resolve("result.csv");
    knime.start(
        List.of(),
        Knime.BATCH_APPLICATION,
        List.of(
            "-workflowFile=" + Available.ROOT.resolve("examples/scheduled-run.knwf"),
            "-reset",
            "-nosave",
            "-failonloaderror",
            "-workflow.variable=input," + network.file("edges").toUri() + ",String",
            "-workflow.variable=output," + result.toUri() + ",String",
            "-workflow.variable=seed,7,int"));

    Command expected =
        Command.ok(
            folder.resolve("fit"), "sbm-vem", "--edges=" + network.file("edges"), "--seed=7");
    assertThat(Command.read(result))
        .extracting(row -> List.of(row.get("Node"), row.get("Block"), row.get("seed")))
        .isEqualTo(
            expected.rows("nodes").stream()
                .map(row -> List.of(row.get("Node"), row.get("Block"), "7"))
                .toList());
  }

  @TestFactory
  Stream<DynamicTest> insideKnime() throws Exception {
    return run(List.of(), testsIn("java"));
  }

  /** Forced, so that saved workflows use it too. */
  @TestFactory
  Stream<DynamicTest> onTheColumnarBackEnd() throws Exception {
    knime.need("columnar", "org.knime.core.data.columnar");
    List<String> tests = new ArrayList<>(testsIn("java"));
    tests.removeAll(List.of("DialogTest", "RepositoryTest"));
    return run(
        List.of(
            "-Dknime.tablebackend=org.knime.core.data.columnar.ColumnarTableBackend",
            "-Dknime.tablebackend.force=true"),
        tests);
  }

  /** In a session of its own, as the runner reads the whole log. */
  @TestFactory
  Stream<DynamicTest> underTheTestflowRunner() throws Exception {
    knime.need("testflow", "org.knime.testing.application");
    return run(List.of(), testsIn("with/org.knime.testing.application"));
  }

  private static List<String> testsIn(String sources) throws IOException {
    return Site.filesUnder(Knime.SOURCES.resolve(sources), "Test.java").stream()
        .map(source -> source.getFileName().toString().replace(".java", ""))
        .toList();
  }

  /** Has JUnit run these classes inside KNIME. */
  private Stream<DynamicTest> run(List<String> options, List<String> classes) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(folder.toString()));
    arguments.addAll(classes);
    Knime.printFindings(knime.call(options, "Tests", arguments.toArray(String[]::new)));
    List<DynamicTest> tests = new ArrayList<>();
    for (Path report : Site.list(folder)) {
      tests.add(replay(report));
    }
    assertThat(tests).hasSizeGreaterThan(classes.size());
    return tests.stream();
  }

  private static DynamicTest replay(Path report) throws IOException {
    String text = Files.readString(report);
    List<String> lines = text.lines().toList();
    return DynamicTest.dynamicTest(
        lines.get(0),
        () -> {
          assumeFalse(lines.get(1).equals("ABORTED"), text);
          assertThat(lines.get(1)).as(text).isEqualTo("SUCCESSFUL");
        });
  }
}
