package org.gibbsblocks.test.knime.inside;

import java.time.ZonedDateTime;
import org.knime.core.node.workflow.AnnotationData;
import org.knime.core.node.workflow.NodeAnnotation;
import org.knime.core.node.workflow.NodeAnnotationData;
import org.knime.core.node.workflow.NodeUIInformation;
import org.knime.core.node.workflow.WorkflowMetadata;
import org.knime.shared.workflow.def.AnnotationDataDef.ContentTypeEnum;

/** Lays an example out on a grid, under its explanation. */
record Canvas(Flow flow) {
  private static final int LEFT = 40;
  private static final int TEXT_HEIGHT = 200;
  private static final int COLUMN = 190;
  private static final int ROW = 160;

  /** The paragraphs are HTML. */
  static Canvas create(String name, String title, String... paragraphs) throws Exception {
    Flow flow = Flow.create(name);
    String text = "<p>" + String.join("</p><p>", paragraphs) + "</p>";
    AnnotationData note = new AnnotationData();
    note.setContentType(ContentTypeEnum.HTML);
    note.setText("<h3>" + title + "</h3>" + text);
    note.setDimension(LEFT, 20, 5 * COLUMN, TEXT_HEIGHT);
    note.setBgColor(0xFFFFFF);
    note.setBorderColor(0xFFD800);
    note.setBorderSize(2);
    flow.manager().addWorkflowAnnotation(note, -1);
    flow.manager()
        .setContainerMetadata(
            WorkflowMetadata.fluentBuilder()
                .withContentType(WorkflowMetadata.ContentType.HTML)
                .withLastModified(ZonedDateTime.now())
                .withDescription(text)
                .withAuthor("Gibbs and Block Models contributors")
                .build());
    return new Canvas(flow);
  }

  Step put(int column, double row, String label, Step step) {
    int x = LEFT + 60 + column * COLUMN;
    int y = TEXT_HEIGHT + 100 + (int) (row * ROW);
    step.node().setUIInformation(NodeUIInformation.builder().setNodeLocation(x, y, -1, -1).build());
    NodeAnnotation annotation = step.node().getNodeAnnotation();
    NodeAnnotationData data = annotation.getData().clone();
    data.setText(label);
    data.setAlignment(AnnotationData.TextAlignment.CENTER);
    data.setBgColor(0xFFFFFF);
    data.setDimension(x - 64, y + 55, 160, 40);
    annotation.copyFrom(data, true);
    return step;
  }
}
