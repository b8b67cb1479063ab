package org.gibbsblocks.tables.settings;

import java.util.List;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;

/** A finite number from {@code least} to {@code most}. */
public record RealSetting(About about, Double defaultValue, double least, double most)
    implements Setting<Double> {
  @Override
  public Double parse(List<String> texts) {
    return parse(about, about.single(texts), least, most);
  }

  static double parse(About about, String text, double least, double most) {
    double value = Numbers.parse(text, '.');
    if (!(Double.isFinite(value) && value >= least && value <= most)) {
      throw about.refusal(
          String.format(
              "must be a number from %s to %s, not %s.",
              Numbers.format(least), Numbers.format(most), Names.quote(text)));
    }
    return value;
  }
}
