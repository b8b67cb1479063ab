package org.gibbsblocks.knime.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.StateProvider.StateProviderInitializer;

/** The present values of a dialog's controls, for a part of the dialog that follows them. */
public final class DialogValues {
  private final StateProviderInitializer initializer;
  private final Map<String, Supplier<List<String>>> followed = new HashMap<>();

  DialogValues(StateProviderInitializer initializer) {
    this.initializer = initializer;
    initializer.computeBeforeOpenDialog();
  }

  public <T> DialogValues follow(
      Class<? extends ParameterReference<T>> control, StoredControl<T> stored) {
    Supplier<T> value = initializer.computeFromValueSupplier(control);
    followed.put(stored.setting.key(), () -> stored.texts(value.get()));
    return this;
  }

  Map<String, List<String>> texts() {
    Map<String, List<String>> texts = new HashMap<>();
    followed.forEach((key, value) -> texts.put(key, value.get()));
    return texts;
  }
}
