package org.gibbsblocks.cli;

import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;

/** Between cells and the text of CSV values: R's NA, decimal commas and spreadsheet formulas. */
final class CsvText {
  static final String NA = "NA";

  // Apostrophes already there count too, so that taking one off always gives the text back.
  private static final Pattern FORMULA = Pattern.compile("'*+(\\s*+[=+\\-@]|[\\t\\r])");

  private CsvText() {}

  /** The cell for a value that still has its quotes. */
  static Cell read(String value, char decimalMark) {
    if (value.equals(NA)) {
      return new NotAvailable();
    }
    if (isPlain(value, decimalMark)) {
      return Cells.text(value);
    }
    String text = unwrap(value);
    if (text.isEmpty()) {
      return Cells.MISSING;
    }
    char otherMark = decimalMark == ',' ? '.' : ',';
    if (text.indexOf(otherMark) >= 0 && Numbers.readsTwoWays(Names.trim(text))) {
      return new Unsettled(text, otherMark);
    }
    boolean decimalComma =
        text.indexOf(',') >= 0 && decimalMark == ',' && !Double.isNaN(Numbers.parse(text, ','));
    return Cells.text(decimalComma ? text.replace(',', '.') : text);
  }

  /** The common case, in one look at each character: no quote, apostrophe or doubtful mark. */
  private static boolean isPlain(String value, char decimalMark) {
    for (int i = 0; i < value.length(); i++) {
      char letter = value.charAt(i);
      if (letter <= '.' && letter != '-' && (letter != '.' || decimalMark != '.')) {
        return false;
      }
    }
    return !value.isEmpty();
  }

  static boolean isClosed(String value) {
    return !value.startsWith("\"") || (value.length() > 1 && value.endsWith("\""));
  }

  /** Without its quotes, and without the apostrophe that {@link #guard} adds. */
  static String unwrap(String value) {
    boolean quoted = value.startsWith("\"") && isClosed(value);
    String text = quoted ? value.substring(1, value.length() - 1) : value;
    return text.startsWith("'") && isFormula(text) ? text.substring(1) : text;
  }

  /** Text that a spreadsheet would run gets an apostrophe before it. */
  static String guard(String text) {
    return isFormula(text) && !Double.isFinite(Numbers.parse(text, '.')) ? "'" + text : text;
  }

  private static boolean isFormula(String text) {
    boolean plain = text.isEmpty() || Character.isLetterOrDigit(text.charAt(0));
    return !plain && FORMULA.matcher(text).lookingAt();
  }

  private record NotAvailable() implements Cell {
    @Override
    public boolean isMissing() {
      return true;
    }

    @Override
    public String text() {
      return NA;
    }

    @Override
    public double number() {
      return Double.NaN;
    }
  }

  /** Such as 1.250 in a file with decimal commas. */
  private record Unsettled(String text, char mark) implements Cell {
    @Override
    public boolean isMissing() {
      return false;
    }

    @Override
    public double number() {
      return Double.NaN;
    }

    @Override
    public String numberHint() {
      return "If it is the decimal mark, give --decimal=" + mark + " instead.";
    }
  }
}
