package org.gibbsblocks.knime;

import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.OutPort;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ConfigurableNodeFactory;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.context.NodeCreationConfiguration;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.webui.data.ApplyDataService;
import org.knime.core.webui.data.InitialDataService;
import org.knime.core.webui.data.RpcDataService;
import org.knime.core.webui.node.dialog.NodeDialog;
import org.knime.core.webui.node.dialog.NodeDialogFactory;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.dialog.SettingsType;
import org.knime.core.webui.node.dialog.defaultdialog.DefaultNodeDialog;
import org.knime.core.webui.node.view.NodeTableView;
import org.knime.core.webui.node.view.NodeView;
import org.knime.core.webui.node.view.NodeViewFactory;
import org.knime.core.webui.node.view.table.selection.SelectionTranslationService;
import org.knime.core.webui.page.Page;
import org.knime.node.parameters.NodeParameters;

/**
 * Presents a node to KNIME. Saved workflows name its subclasses, so these are never renamed.
 *
 * <p>Only this class, {@link SharedSelection} and one annotation in the generated dialogs use the
 * packages KNIME marks x-internal: org.knime.core.webui.*.
 */
public abstract class AdapterFactory extends ConfigurableNodeFactory<AdapterModel>
    implements NodeDialogFactory, NodeViewFactory<AdapterModel> {
  private final NodeDefinition node;
  private final Class<? extends NodeParameters> dialog;
  private final NodeType type;

  AdapterFactory(NodeDefinition node, Class<? extends NodeParameters> dialog, NodeType type) {
    // Lazily, because init() asks for the description, which needs the fields.
    super(true);
    this.node = node;
    this.dialog = dialog;
    this.type = type;
    init();
  }

  @Override
  protected final NodeDescription createNodeDescription() {
    return Description.of(node.info(), dialog, type);
  }

  @Override
  protected final Optional<PortsConfigurationBuilder> createPortsConfigBuilder() {
    PortsConfigurationBuilder groups = new PortsConfigurationBuilder();
    groups.addFixedInputPortGroup("Inputs", NodePorts.inputTypes(node.info()));
    groups.addFixedOutputPortGroup("Outputs", NodePorts.of(node.info(), Set.of()).types());
    for (OutPort port : node.info().outPorts()) {
      if (port.optional()) {
        groups.addOptionalOutputPortGroup(NodePorts.title(port.name()), BufferedDataTable.TYPE);
      }
    }
    if (hasNodeView()) {
      groups.addOptionalOutputPortGroup(NodePorts.PICTURE, ImagePortObject.TYPE);
    }
    return Optional.of(groups);
  }

  @Override
  protected final AdapterModel createNodeModel(NodeCreationConfiguration configuration) {
    Set<String> groups =
        configuration.getPortConfig().orElseThrow().getOutputPortLocation().keySet();
    NodePorts ports = NodePorts.of(node.info(), groups);
    return node instanceof AppendingNode appending
        ? new AppendingModel(appending, ports)
        : new AdapterModel(node, ports);
  }

  @Override
  protected final boolean hasDialog() {
    return true;
  }

  @Override
  public final NodeDialog createNodeDialog() {
    return new DefaultNodeDialog(SettingsType.MODEL, dialog);
  }

  /** KNIME's own table of flow variables, which it offers beside every web dialog. */
  @Override
  @SuppressWarnings("removal")
  protected final NodeDialogPane createNodeDialogPane(NodeCreationConfiguration configuration) {
    return NodeDialogManager.createLegacyFlowVariableNodeDialog(createNodeDialog());
  }

  @Override
  public final boolean hasNodeView() {
    return !node.info().view().isEmpty();
  }

  @Override
  public final NodeView createNodeView(AdapterModel model) {
    return new PageView(model);
  }

  /** There are no Swing views. */
  @Override
  protected final int getNrNodeViews() {
    return 0;
  }

  @Override
  @SuppressWarnings("removal")
  public final org.knime.core.node.@Nullable NodeView<AdapterModel> createNodeView(
      int index, AdapterModel model) {
    return null;
  }

  /** A page that holds its own data, and so needs no settings and no data services. */
  private record PageView(AdapterModel model) implements NodeTableView {
    @Override
    public int getPortIndex() {
      return model.selection().inputIndex();
    }

    @Override
    public Optional<SelectionTranslationService> createSelectionTranslationService() {
      return Optional.of(model.selection());
    }

    /** The page tells KNIME when it has been drawn. */
    @Override
    public boolean canBeUsedInReport() {
      return true;
    }

    @Override
    public Page getPage() {
      Page.StringSupplier html = model::page;
      return Page.create().fromString(html).relativePath("view.html");
    }

    @Override
    public void validateSettings(NodeSettingsRO settings) {}

    @Override
    public void loadValidatedSettingsFrom(NodeSettingsRO settings) {}

    @Override
    public <D> Optional<InitialDataService<D>> createInitialDataService() {
      return Optional.empty();
    }

    @Override
    public Optional<RpcDataService> createRpcDataService() {
      return Optional.empty();
    }

    @Override
    public <D> Optional<ApplyDataService<D>> createApplyDataService() {
      return Optional.empty();
    }
  }
}
