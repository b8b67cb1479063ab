package org.gibbsblocks.tables.spreadsheet;

import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.Numbers;

/** What spreadsheets make of text: 007 becomes 7, 1-2 and MAR1 dates, and -1/+1 a formula. */
public final class Conversions {
  private static final int LONGEST_CONVERTED = 300;
  private static final String MONTH =
      "(jan|ene|gen|feb|fév|mar|mär|mrz|apr|avr|abr|ma[yi]|jun|jul|jui|aug|ago|sep|set|o[ckt]t|nov|de[cz]|dic)\\p{L}*\\.?";

  private static final Pattern KEPT = Pattern.compile("0|-?[1-9]\\d{0,10}|\\d.*\\|.*");
  private static final Pattern FORMULA = Pattern.compile("(?s)[=+\\-@'].*");
  private static final Pattern AT_RISK =
      Pattern.compile("(?iu)[\\d.($€£].*|" + MONTH + "[-/ ]?\\d.*");
  private static final Pattern DATE =
      Pattern.compile(
          "(?iu)\\d{5}|\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}([ T].*)?|\\d+:\\d\\d.*|"
              + ("\\d\\d?[-. ]+" + MONTH + "([- ]\\d+)?|" + MONTH + "[- ]\\d+"));

  private Conversions() {}

  /** Errs on the side of yes. */
  public static boolean mayChange(String text) {
    return text.length() <= LONGEST_CONVERTED
        && !KEPT.matcher(text).matches()
        && (FORMULA.matcher(text).matches() || AT_RISK.matcher(text).matches());
  }

  /** Whether {@code now} is what a spreadsheet made of {@code written}, and not a person's edit. */
  public static boolean explain(String written, String now) {
    double before = Numbers.parse(written, '.');
    double after = Numbers.parse(now.replace(',', '.').replace("%", ""), '.');
    if (DATE.matcher(now).matches()) {
      return true;
    }
    if (!Double.isNaN(before)) {
      // A long number is saved as it is shown, with six digits.
      return Math.abs(after - before) <= (before < 1e11 ? 1e-9 : 1e-5) * Math.abs(before);
    }
    return !Double.isNaN(after)
        || (FORMULA.matcher(written).matches()
            && (now.isEmpty()
                || now.startsWith("#")
                || now.startsWith("Err:")
                || now.equals("=" + written)
                || now.equals("'" + written)
                || written.equals("'" + now)));
  }
}
