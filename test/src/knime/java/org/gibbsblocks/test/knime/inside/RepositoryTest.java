package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.settings.Setting;
import org.junit.jupiter.api.Test;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.extension.CategoryExtension;
import org.knime.core.node.extension.CategoryExtensionManager;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.webui.node.view.NodeViewManager;
import org.w3c.dom.Node;

class RepositoryTest {
  private static final String CATEGORY = "/community/gibbsblocks";

  @Test
  void theNodesAreInOneCategoryInTheirOrder() {
    CategoryExtension category =
        CategoryExtensionManager.getInstance().getCategoryExtensions().get(CATEGORY);
    assertThat(category.getName()).isEqualTo("Gibbs and Block Models");
    assertThat(Platform.getBundle("org.gibbsblocks.knime").getEntry(category.getIcon()))
        .isNotNull();
    List<IConfigurationElement> registered =
        List.of(
            Platform.getExtensionRegistry()
                .getConfigurationElementsFor("org.knime.workbench.repository.nodes"));
    assertThat(registered)
        .filteredOn(node -> CATEGORY.equals(node.getAttribute("category-path")))
        .extracting(node -> node.getAttribute("factory-class"))
        .isEqualTo(Nodes.all().stream().map(Flow::factoryOf).toList());
  }

  @Test
  void eachHasItsIconPortsViewAndHelp() throws Exception {
    try (Flow flow = Flow.create()) {
      for (NodeDefinition definition : Nodes.all()) {
        NodeInfo info = definition.info();
        NativeNodeContainer node = flow.add(info.id()).node();
        NodeFactory<?> factory = node.getNode().getFactory();
        assertThat(node.getName()).isEqualTo(info.name());
        assertThat(factory.getIcon().getPath()).endsWith(info.id() + ".png");
        BufferedImage icon = ImageIO.read(factory.getIcon());
        assertThat(List.of(icon.getWidth(), icon.getHeight())).containsOnly(16);
        assertThat(NodeViewManager.hasNodeView(node)).isEqualTo(!info.view().isEmpty());
        for (int port = 0; port < info.inPorts().size(); port++) {
          assertThat(node.getInPort(port + 1).getPortType().isOptional())
              .isEqualTo(info.inPorts().get(port).optional());
        }
        String help = textOf(factory.getXMLDescription());
        info.inPorts().forEach(port -> assertThat(help).containsIgnoringWhitespaces(port.help()));
        info.outPorts().forEach(port -> assertThat(help).containsIgnoringWhitespaces(port.help()));
        assertThat(help).containsIgnoringWhitespaces(info.description(), info.tagline());
        for (Setting<?> setting : definition.settings()) {
          assertThat(help).containsIgnoringWhitespaces(setting.about().help());
        }
      }
    }
  }

  // KNIME's DOM lacks getTextContent.
  private static String textOf(Node node) {
    StringBuilder text = new StringBuilder(Objects.toString(node.getNodeValue(), ""));
    for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) {
      text.append(textOf(child));
    }
    return text.toString();
  }
}
