package org.gibbsblocks.tables.settings;

import java.util.List;

/**
 * One setting of a node: the only place where its key, default, range and help are written. The
 * command line's options and KNIME's dialogs are both made from these.
 *
 * @param <T> the type of its value
 */
public sealed interface Setting<T>
    permits ChoiceSetting,
        WholeSetting,
        OptionalWholeSetting,
        RealSetting,
        OptionalRealSetting,
        FlagSetting,
        TextSetting,
        ColumnSetting,
        ColumnListSetting {
  About about();

  T defaultValue();

  /** Reads and checks a value as a host holds it: one text, or one for each column of a list. */
  T parse(List<String> texts);

  default String key() {
    return about().key();
  }
}
