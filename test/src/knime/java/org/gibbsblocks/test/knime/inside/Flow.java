package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.extension.NodeFactoryProvider;
import org.knime.core.node.workflow.FlowVariable;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.SubNodeContainer;
import org.knime.core.node.workflow.WorkflowCreationHelper;
import org.knime.core.node.workflow.WorkflowExporter;
import org.knime.core.node.workflow.WorkflowLoadHelper;
import org.knime.core.node.workflow.WorkflowManager;
import org.knime.core.node.workflow.WorkflowPersistor.LoadResultEntry.LoadResultEntryType;
import org.knime.core.node.workflow.WorkflowPersistor.WorkflowLoadResult;
import org.knime.core.node.workflow.contextv2.WorkflowContextV2;
import org.knime.core.util.FileUtil;

/** An open workflow. Its folder is a temporary one, which goes with the KNIME session. */
record Flow(WorkflowManager manager, Path folder) implements AutoCloseable {
  static final String PREVIEW = "workflow.svg";

  static Flow create() throws Exception {
    return create("test");
  }

  static Flow create(String name) throws Exception {
    Path folder = Files.createDirectory(Files.createTempDirectory("flow").resolve(name));
    WorkflowCreationHelper helper = new WorkflowCreationHelper(context(folder));
    return new Flow(WorkflowManager.ROOT.createAndAddProject(name, helper), folder);
  }

  /** Opens a saved workflow, of which KNIME must have nothing to complain. */
  static Flow load(Path folder) throws Exception {
    WorkflowLoadResult result =
        WorkflowManager.loadProject(
            folder.toFile(), new ExecutionMonitor(), new WorkflowLoadHelper(context(folder)));
    assertThat(result.getType())
        .as(result.getFilteredError("", LoadResultEntryType.Warning))
        .isEqualTo(LoadResultEntryType.Ok);
    return new Flow(result.getWorkflowManager(), folder);
  }

  static Flow importFrom(Path knwf) throws Exception {
    Path workspace = Files.createTempDirectory("import");
    FileUtil.unzip(knwf.toFile(), workspace.toFile());
    return load(workspace.resolve(knwf.getFileName().toString().replace(".knwf", "")));
  }

  private static WorkflowContextV2 context(Path folder) {
    return WorkflowContextV2.forTemporaryWorkflow(folder, null);
  }

  /** "sbm-vem" is made by SbmVemFactory, as its SbmVemNode is named. */
  static String factoryOf(NodeDefinition node) {
    return "org.gibbsblocks.knime." + node.getClass().getSimpleName().replace("Node", "Factory");
  }

  /** One of our nodes. */
  Step add(String id) throws Exception {
    return addFactory(factoryOf(Nodes.byId(id)));
  }

  Step addFactory(String factory) throws Exception {
    NodeID id =
        manager.createAndAddNode(
            NodeFactoryProvider.getInstance().getNodeFactory(factory).orElseThrow());
    return new Step((NativeNodeContainer) manager.getNodeContainer(id));
  }

  /** In the order in which they were added. */
  /** With those inside components. */
  List<Step> steps() {
    return stepsOf(manager).toList();
  }

  private static Stream<Step> stepsOf(WorkflowManager manager) {
    return manager.getNodeContainers().stream()
        .flatMap(
            node ->
                node instanceof SubNodeContainer component
                    ? stepsOf(component.getWorkflowManager())
                    : Stream.of(new Step((NativeNodeContainer) node)));
  }

  List<Step> ours() {
    return steps().stream().filter(step -> step.definition().isPresent()).toList();
  }

  /** The first node with this name. */
  Step step(String name) {
    return steps().stream()
        .filter(step -> step.node().getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  void define(FlowVariable... variables) {
    manager.addWorkflowVariables(false, variables);
  }

  /** Executes every node; all must succeed. */
  void run() {
    boolean executed = manager.executeAllAndWaitUntilDone();
    assertThat(executed)
        .as(
            steps().stream()
                .map(step -> step.node().getNameWithID() + ": " + step.message())
                .collect(Collectors.joining("\n")))
        .isTrue();
  }

  void runUpTo(Step step) throws InterruptedException {
    manager.executeUpToHere(step.node().getID());
    manager.waitWhileInExecution(0, TimeUnit.SECONDS);
    assertThat(step.node().getNodeContainerState().isExecuted()).as(step.message()).isTrue();
  }

  void save() throws Exception {
    manager.save(folder.toFile(), new ExecutionMonitor(), true);
  }

  /** Saves, closes and loads it. */
  Flow reopen() throws Exception {
    save();
    close();
    return load(folder);
  }

  void export(Path knwf, boolean withResults) throws Exception {
    save();
    pack(knwf, withResults);
  }

  /** Closes the workflow, and exports its folder. */
  void pack(Path knwf, boolean withResults) throws Exception {
    close();
    // KNIME embeds a font in the preview, which is not ours to ship and is most of its size.
    Path preview = folder.resolve(PREVIEW);
    if (Files.exists(preview)) {
      Files.writeString(
          preview,
          Files.readString(preview)
              .replaceAll("(?s)/\\*\\s*Embedded .*?\\*/|@font-face \\{.*?}", "")
              .replace(
                  "\"Roboto Condensed\";", "\"Roboto Condensed\", \"Arial Narrow\", sans-serif;"));
    }
    WorkflowExporter<Exception> exporter = new WorkflowExporter<>(!withResults);
    try (OutputStream out = Files.newOutputStream(knwf)) {
      exporter.exportInto(
          exporter.collectResourcesToCopy(List.of(folder), folder.getParent()), out, done -> {});
    }
  }

  @Override
  public void close() {
    if (WorkflowManager.ROOT.containsNodeContainer(manager.getID())) {
      WorkflowManager.ROOT.removeProject(manager.getID());
    }
  }
}
