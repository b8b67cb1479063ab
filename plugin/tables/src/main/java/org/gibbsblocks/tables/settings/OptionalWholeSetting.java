package org.gibbsblocks.tables.settings;

import java.util.List;
import java.util.OptionalLong;

/** A whole number from {@code least} to {@code most}, or by default none: empty text or "auto". */
public record OptionalWholeSetting(About about, long least, long most)
    implements Setting<OptionalLong> {
  @Override
  public OptionalLong defaultValue() {
    return OptionalLong.empty();
  }

  @Override
  public OptionalLong parse(List<String> texts) {
    String text = about.single(texts);
    return text.isEmpty() || text.equalsIgnoreCase("auto")
        ? defaultValue()
        : OptionalLong.of(WholeSetting.parse(about, text, least, most));
  }

  public Condition isGiven() {
    return new Condition.Given(this);
  }
}
