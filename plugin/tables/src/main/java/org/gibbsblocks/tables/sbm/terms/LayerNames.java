package org.gibbsblocks.tables.sbm.terms;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnSetting;

/** The layers of a network, in order. Capitals do not tell two layers apart. */
public final class LayerNames {
  public static final int MOST = 200;
  public static final String COLUMN = "Layer";

  /** The one layer of a network whose tables name none. */
  public static final LayerNames NONE = new LayerNames(List.of());

  private final List<String> names;
  private final Map<String, Integer> indices = new HashMap<>();

  public LayerNames(Collection<String> keys) {
    List<String> distinct = new ArrayList<>();
    for (String key : keys.stream().sorted(Keys.ORDER).toList()) {
      if (indices.putIfAbsent(key.toLowerCase(Locale.ROOT), distinct.size()) == null) {
        distinct.add(key);
      }
    }
    names = distinct.isEmpty() ? List.of("") : List.copyOf(distinct);
  }

  /** A setting that guesses the column by its usual names. */
  public static ColumnSetting setting(About about, InPort port) {
    return ColumnSetting.guessed(
        about,
        port,
        COLUMN,
        "layer id",
        "layer name",
        "relation",
        "relationship",
        "edge type",
        "link type",
        "tie type",
        "relation type",
        "relationship type",
        "interaction type",
        "wave",
        "sign");
  }

  /**
   * Gives the column its role. Where several fit, none is taken, and one that varies stops the
   * node.
   */
  public static Optional<Field> column(ColumnRoles roles, ColumnSetting setting) {
    return roles.candidates(setting).size() == 1 ? roles.find(setting) : Optional.empty();
  }

  /** The outputs' column for the layers that a column of an input names. */
  public static Column output(Field layers) {
    return Column.keys(COLUMN, List.of(layers.column()));
  }

  /** At least 1. */
  public int count() {
    return names.size();
  }

  /** Empty for a layer without a name. */
  public String name(int layer) {
    return names.get(layer);
  }

  /** The index of a layer, or -1. A single layer without a name answers to any. */
  public int find(String key) {
    return indices.isEmpty() ? 0 : indices.getOrDefault(key.toLowerCase(Locale.ROOT), -1);
  }

  /** The layer that a row names, or -1. With a single layer it need name none. */
  public int find(Optional<Field> field, Row row) {
    if (field.isEmpty() || field.get().isMissing(row)) {
      return count() == 1 ? 0 : -1;
    }
    return find(field.get().key(row));
  }

  /** The same, with a refusal in place of -1. */
  public int get(Field field, Row row) {
    int layer = find(Optional.of(field), row);
    if (layer < 0) {
      String problem =
          field.isMissing(row)
              ? "the layer is missing"
              : Names.quote(field.key(row)) + " is no layer";
      throw field.refusal(row, problem + ". The layers are " + Names.quote(names) + ".");
    }
    return layer;
  }

  /** The column of a table that goes with a fit of these layers. With one layer, none is read. */
  public Optional<Field> columnIn(ColumnRoles roles, ColumnSetting setting) {
    if (count() == 1) {
      return Optional.empty();
    }
    return Optional.of(
        roles
            .find(setting)
            .orElseThrow(
                () ->
                    roles
                        .header()
                        .lacks(
                            "the fit has the layers "
                                + Names.quote(names)
                                + ", so each row needs one of them. Add a Layer column, or choose it with the setting "
                                + setting.key()
                                + ".")));
  }
}
