package org.gibbsblocks.tables.settings;

import java.util.List;

/** Free text, which its node checks when it is configured. */
public record TextSetting(About about, String defaultValue) implements Setting<String> {
  @Override
  public String parse(List<String> texts) {
    return about.single(texts);
  }
}
