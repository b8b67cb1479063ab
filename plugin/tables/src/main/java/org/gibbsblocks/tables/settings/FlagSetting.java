package org.gibbsblocks.tables.settings;

import java.util.List;
import java.util.Locale;
import org.gibbsblocks.tables.data.Names;

/** On or off. */
public record FlagSetting(About about, Boolean defaultValue) implements Setting<Boolean> {
  @Override
  public Boolean parse(List<String> texts) {
    String text = about.single(texts);
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on", "1" -> true;
      case "false", "no", "off", "0" -> false;
      default -> throw about.refusal("must be true or false, not " + Names.quote(text) + ".");
    };
  }

  public Condition isOn() {
    return new Condition.Checked(this);
  }
}
