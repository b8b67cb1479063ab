package org.gibbsblocks.tables.settings;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;

/** A whole number from {@code least} to {@code most}. */
public record WholeSetting(About about, Long defaultValue, long least, long most)
    implements Setting<Long> {
  @Override
  public Long parse(List<String> texts) {
    return parse(about, about.single(texts), least, most);
  }

  static long parse(About about, String text, long least, long most) {
    long value;
    try {
      // Through BigDecimal, so that 1e9 is accepted and a seed keeps all of its 64 bits.
      value = new BigDecimal(text).longValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      throw outOfRange(about, text, least, most);
    }
    if (value < least || value > most || Numbers.readsTwoWays(text)) {
      throw outOfRange(about, text, least, most);
    }
    return value;
  }

  private static Refusal outOfRange(About about, String text, long least, long most) {
    return about.refusal(
        String.format(
            Locale.ROOT,
            "must be a whole number from %d to %d, not %s.",
            least,
            most,
            Names.quote(text)));
  }
}
