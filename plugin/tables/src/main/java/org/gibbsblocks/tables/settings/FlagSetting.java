package org.gibbsblocks.tables.settings;

import java.util.List;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;

/** On or off. */
public record FlagSetting(About about, Boolean defaultValue) implements Setting<Boolean> {
  @Override
  public Boolean parse(List<String> texts) {
    String text = about.single(texts);
    return Booleans.of(Cells.text(text))
        .orElseThrow(() -> about.refusal("must be true or false, not " + Names.quote(text) + "."));
  }

  public Condition isOn() {
    return new Condition.Checked(this);
  }
}
