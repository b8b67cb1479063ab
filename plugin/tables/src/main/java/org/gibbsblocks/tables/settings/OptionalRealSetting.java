package org.gibbsblocks.tables.settings;

import java.util.List;
import java.util.OptionalDouble;

/** A finite number from {@code least} to {@code most}, or by default none: empty text or "auto". */
public record OptionalRealSetting(About about, double least, double most)
    implements Setting<OptionalDouble> {
  @Override
  public OptionalDouble defaultValue() {
    return OptionalDouble.empty();
  }

  @Override
  public OptionalDouble parse(List<String> texts) {
    String text = about.single(texts);
    return text.isEmpty() || text.equalsIgnoreCase("auto")
        ? defaultValue()
        : OptionalDouble.of(RealSetting.parse(about, text, least, most));
  }
}
