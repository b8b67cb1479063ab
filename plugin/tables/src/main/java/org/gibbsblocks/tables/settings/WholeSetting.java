package org.gibbsblocks.tables.settings;

import java.math.BigDecimal;
import java.util.List;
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
    String range = least == Long.MIN_VALUE ? "" : " from " + least + " to " + brief(most);
    return about.refusal("must be a whole number" + range + ", not " + Names.quote(text) + ".");
  }

  /** 1e15 rather than fifteen zeros to count. */
  private static String brief(long limit) {
    BigDecimal digits = BigDecimal.valueOf(limit).stripTrailingZeros();
    return digits.scale() > -6 ? "" + limit : digits.unscaledValue() + "e" + -digits.scale();
  }
}
