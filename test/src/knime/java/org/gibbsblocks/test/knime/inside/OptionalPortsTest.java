package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.knime.core.data.image.png.PNGImageValue;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.webui.node.view.NodeViewManager;

class OptionalPortsTest {
  @Test
  void addedPortsKeepTheirOrderAndAreSavedWithTheirResults() throws Exception {
    Flow flow = Flow.create();
    Step plain = flow.add("sbm-vem").in("edges", Base.reader(flow, "karate.csv").out());
    assertThat(plain.outPorts()).hasSize(6);
    assertThat(plain.node().getNrOutPorts()).isEqualTo(1 + 6);
    Step fit = plain.withPort("Picture").withPort("Hierarchy");
    assertThat(fit.node().getOutPort(7).getPortName()).isEqualTo("Hierarchy");
    assertThat(fit.node().getOutPort(8).getPortName()).isEqualTo("Picture");
    flow.runUpTo(flow.step("CSV Reader"));
    assertThat(fit.out("hierarchy").spec().getColumnNames()).contains("Node");
    flow.run();
    Sheet hierarchy = fit.out("hierarchy").sheet();
    assertThat(fit.out("hierarchy").table().size()).isGreaterThanOrEqualTo(34);

    try (Flow loaded = flow.reopen()) {
      Step saved = loaded.step("SBM VEM");
      assertThat(saved.out("hierarchy").sheet()).isEqualTo(hierarchy);
      assertThat(pictureOf(saved).getWidth()).isEqualTo(1600);
      assertThat(Dialog.open(saved).apply()).isEmpty();
    }
  }

  @Test
  void everyViewOfTheFirstReleaseCanBeGivenAPictureAndGoIntoAReport() throws Exception {
    try (Flow flow =
        Flow.importFrom(Application.ROOT.resolve("test/src/knime/frozen/every-node-0.1.0.knwf"))) {
      int connections = flow.manager().getConnectionContainers().size();
      List<Step> viewed =
          flow.ours().stream()
              .filter(step -> NodeViewManager.hasNodeView(step.node()))
              .map(step -> step.withPort("Picture"))
              .toList();
      assertThat(flow.manager().getConnectionContainers()).hasSize(connections);
      flow.run();
      assertThat(viewed).hasSizeGreaterThanOrEqualTo(6);
      for (Step step : viewed) {
        assertThat(pictureOf(step).getHeight()).isEqualTo(1200);
        assertThat(NodeViewManager.getInstance().canBeUsedInReport(step.node())).isTrue();
      }
    }
  }

  static BufferedImage pictureOf(Step step) {
    ImagePortObject port =
        (ImagePortObject) step.node().getOutPort(step.node().getNrOutPorts() - 1).getPortObject();
    return (BufferedImage) ((PNGImageValue) port.toDataCell()).getImageContent().getImage();
  }
}
