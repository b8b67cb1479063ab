package org.gibbsblocks.test.knime.inside;

import java.awt.Rectangle;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.knime.core.node.workflow.AnnotationData;
import org.knime.core.node.workflow.ComponentMetadata;
import org.knime.core.node.workflow.NodeAnnotation;
import org.knime.core.node.workflow.NodeAnnotationData;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.NodeUIInformation;
import org.knime.core.node.workflow.SubNodeContainer;
import org.knime.core.node.workflow.SubnodeContainerLayoutStringProvider;
import org.knime.core.node.workflow.WorkflowAnnotationID;
import org.knime.core.node.workflow.WorkflowManager;
import org.knime.core.node.workflow.WorkflowMetadata;
import org.knime.shared.workflow.def.AnnotationDataDef.ContentTypeEnum;

/** Lays an example out on a grid, below its notes. */
record Canvas(Flow flow) {
  /** What a screen of 1600 pixels has left between KNIME's two side panels. */
  private static final int WIDTH = 720;

  // Of the text of an annotation, in pixels.
  private static final int LINE = 19;
  private static final int GAP = 6;
  private static final int MARGIN = 14;
  private static final int TITLE = 30;
  private static final double LETTER = 5.7;

  private static final int COLUMN = 122;
  private static final int ROW = 125;

  Step put(double column, double row, String label, Step step) {
    put(column, row, label, step.node());
    return step;
  }

  private static void put(double column, double row, String label, NodeContainer node) {
    int x = 40 + (int) (column * COLUMN);
    int y = 50 + (int) (row * ROW);
    node.setUIInformation(NodeUIInformation.builder().setNodeLocation(x, y, -1, -1).build());
    NodeAnnotation annotation = node.getNodeAnnotation();
    NodeAnnotationData data = annotation.getData().clone();
    data.setText(label);
    data.setAlignment(AnnotationData.TextAlignment.CENTER);
    data.setBgColor(0xFFFFFF);
    data.setDimension(x - 64, y + 55, 160, 20);
    annotation.copyFrom(data, true);
  }

  /** Moves two nodes into a component, whose composite view has their views side by side. */
  void component(
      double column, double row, String label, Example.Note about, Step left, Step right) {
    WorkflowManager manager = flow.manager();
    NodeID[] inside = {left.node().getID(), right.node().getID()};
    NodeID collapsed =
        manager
            .collapseIntoMetaNode(inside, new WorkflowAnnotationID[0], about.title())
            .getCollapsedMetanodeID();
    SubNodeContainer component =
        (SubNodeContainer)
            manager.getNodeContainer(
                manager.convertMetaNodeToSubNode(collapsed).getConvertedNodeID());
    String columns =
        Stream.of(left, right)
            .map(step -> flow.step(step.node().getName()).node().getID().getIndex())
            .map(
                """
                {"widthXS": 6, "content": [{"type": "view", "nodeID": "%d", "resizeMethod": "aspectRatio1by1"}]}"""
                    ::formatted)
            .collect(Collectors.joining(", "));
    component.setSubnodeLayoutStringProvider(
        new SubnodeContainerLayoutStringProvider(
            """
            {"parentLayoutLegacyMode": false, "rows": [{"type": "row", "columns": [%s]}]}"""
                .formatted(columns)));
    component.setMetadata(
        ComponentMetadata.fluentBuilder()
            .withInPort("Edges", "A row for each edge, with Source and Target.")
            .withContentType(ComponentMetadata.ContentType.HTML)
            .withLastModified(ZonedDateTime.now())
            .withDescription(about.paragraphs())
            .build());
    put(column, row, label, component);
  }

  /** Puts the notes side by side. The first is also the workflow's description. */
  void annotate(List<Example.Note> notes) {
    for (int index = 0; index < notes.size(); index++) {
      Rectangle box = box(notes, index);
      AnnotationData data = new AnnotationData();
      data.setContentType(ContentTypeEnum.HTML);
      data.setText(notes.get(index).html());
      data.setDimension(box.x, box.y, box.width, box.height);
      data.setBgColor(0xFFFFFF);
      data.setBorderColor(index == 0 ? 0xFFD800 : 0x1E6DA8);
      data.setBorderSize(2);
      flow.manager().addWorkflowAnnotation(data, -1);
    }
    flow.manager()
        .setContainerMetadata(
            WorkflowMetadata.fluentBuilder()
                .withContentType(WorkflowMetadata.ContentType.HTML)
                .withLastModified(ZonedDateTime.now())
                .withDescription(notes.get(0).paragraphs())
                .withAuthor("Gibbs and Block Models contributors")
                .build());
  }

  /** All notes are as high as the longest, and end where the nodes begin. */
  static Rectangle box(List<Example.Note> notes, int index) {
    int width = WIDTH / notes.size() - 10;
    int height = notes.stream().mapToInt(note -> height(note, width)).max().orElseThrow();
    return new Rectangle(index * (width + 10), -height, width, height);
  }

  private static int height(Example.Note note, int width) {
    return TITLE
        + 2 * MARGIN
        + note.text()
            .lines()
            .mapToInt(
                paragraph ->
                    GAP
                        + LINE
                            * (int) Math.ceil(paragraph.length() * LETTER / (width - 2 * MARGIN)))
            .sum();
  }
}
