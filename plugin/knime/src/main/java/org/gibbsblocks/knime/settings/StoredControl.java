package org.gibbsblocks.knime.settings;

import java.util.List;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.migration.DefaultProvider;
import org.knime.node.parameters.persistence.NodeParametersPersistor;

/**
 * Converts between a dialog's control and the one entry that {@link StoredSettings} keeps for its
 * setting, so that the kind of control has no say in what workflows and flow variables hold.
 *
 * @param <T> the type of the control's field
 */
public abstract class StoredControl<T> implements NodeParametersPersistor<T>, DefaultProvider<T> {
  final NodeDefinition node;
  protected final Setting<?> setting;

  protected StoredControl(String nodeId, String key) {
    node = Nodes.byId(nodeId);
    setting =
        node.settings().stream().filter(any -> any.key().equals(key)).findFirst().orElseThrow();
  }

  /** Takes texts that the setting accepts. */
  protected abstract T control(List<String> texts);

  protected abstract List<String> texts(T control);

  /** A flow variable may hold anything. If this threw, KNIME would reset the whole dialog. */
  @Override
  public final T load(NodeSettingsRO store) throws InvalidSettingsException {
    List<String> texts = StoredSettings.valueOf(setting, store);
    try {
      var unused = setting.parse(texts);
      return control(texts);
    } catch (Refusal e) {
      return control(StoredSettings.defaultOf(setting));
    }
  }

  @Override
  public final void save(T control, NodeSettingsWO store) {
    StoredSettings.write(setting, texts(control), store);
  }

  /** For a workflow that is older than the setting. */
  @Override
  public final T getDefault() {
    return control(StoredSettings.unsavedOf(setting));
  }

  @Override
  public final String[][] getConfigPaths() {
    return new String[][] {{setting.key()}};
  }

  /** KNIME's switches take enums. The dialog's own have the options' names, and add labels. */
  public abstract static class Choice<E extends Enum<E>> extends StoredControl<E> {
    private final Class<E> labelled;

    protected Choice(String nodeId, String key, Class<E> labelled) {
      super(nodeId, key);
      this.labelled = labelled;
    }

    @Override
    protected final E control(List<String> texts) {
      return Enum.valueOf(labelled, ((ChoiceSetting<?>) setting).parse(texts).name());
    }

    @Override
    protected final List<String> texts(E control) {
      return List.of(
          Option.idOf(Enum.valueOf(((ChoiceSetting<?>) setting).type(), control.name())));
    }
  }

  /** One column. */
  public abstract static class Column extends StoredControl<String> {
    protected Column(String nodeId, String key) {
      super(nodeId, key);
    }

    @Override
    protected final String control(List<String> texts) {
      return texts.get(0).isEmpty() ? ColumnChoices.UNSET : texts.get(0);
    }

    @Override
    protected final List<String> texts(String control) {
      return List.of(control.equals(ColumnChoices.UNSET) ? "" : control);
    }
  }
}
