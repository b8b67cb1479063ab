package org.gibbsblocks.tables.input;

import java.util.Locale;
import java.util.Set;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.Row;

/** A column of an input, and the one place where its cells are read and checked. */
public record Field(Header header, int index) {
  private static final Set<String> NO_VALUE =
      Set.of("", "NA", "N/A", "n/a", "#N/A", "?", "NaN", "nan");

  public Column column() {
    return header.schema().column(index);
  }

  public String name() {
    return column().name();
  }

  public Cell cell(Row row) {
    return row.cell(index);
  }

  /**
   * Whether a measurement is absent: missing, blank, text such as NA, or one of the user's codes.
   * Not for identifiers.
   */
  public boolean isMissing(Row row) {
    Cell cell = cell(row);
    return cell.isMissing()
        || header.missingValues().contains(cell)
        || (isNumeric() ? Double.isNaN(cell.number()) : NO_VALUE.contains(Names.trim(cell.text())));
  }

  /** The row's {@link Keys key}; empty where there is none. */
  public String keyOrEmpty(Row row) {
    return Keys.of(cell(row));
  }

  /** The row's {@link Keys key}. */
  public String key(Row row) {
    String key = keyOrEmpty(row);
    if (key.isEmpty()) {
      throw missing(row);
    }
    return key;
  }

  /** A number, which may be infinite. */
  public double number(Row row) {
    Cell cell = cell(row);
    double number = cell.number();
    if (!Double.isNaN(number)) {
      return number;
    }
    if (isMissing(row)) {
      throw missing(row);
    }
    String text = Names.trim(cell.text());
    String problem =
        Numbers.readsTwoWays(text)
            ? " could have a decimal mark or a thousands separator. Write it without separators."
            : " is not a number. Correct it, or choose another column.";
    throw refusal(row, (Names.quote(text) + problem + " " + cell.numberHint()).strip());
  }

  public double finite(Row row) {
    double number = number(row);
    if (Double.isInfinite(number)) {
      throw refusal(row, "the value is infinite. Give a finite number.");
    }
    return number;
  }

  /** A whole number from {@code least} to {@code most}, held in any type. */
  public long whole(Row row, long least, long most) {
    double number = number(row);
    if (!Numbers.isWhole(number) || (long) number < least || (long) number > most) {
      throw refusal(
          row,
          String.format(
              Locale.ROOT,
              "%s is not a whole number from %,d to %,d.",
              Names.quote(cell(row).text()),
              least,
              most));
    }
    return (long) number;
  }

  /** One of an enum's {@link Option options}, in any spelling. */
  public <E extends Enum<E>> E option(Row row, Class<E> type) {
    String text = key(row);
    return Option.find(type, text)
        .orElseThrow(
            () -> refusal(row, Names.quote(text) + " is none of " + Option.list(type) + "."));
  }

  /** "The edges table, row 12, column "Weight": {@code problem}". */
  public Refusal refusal(Row row, String problem) {
    return refusal(row.number(), problem);
  }

  public Refusal refusal(long row, String problem) {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "The %s table, row %d, column %s: %s",
            header.port().name(),
            row,
            Names.quote(name()),
            problem));
  }

  private boolean isNumeric() {
    ColumnType type = column().type();
    return type != ColumnType.TEXT && type != ColumnType.OTHER;
  }

  private Refusal missing(Row row) {
    String written = Names.trim(cell(row).text());
    String shown = written.isEmpty() ? "" : " (" + written + ")";
    String problem = "the value is missing" + shown + ". Fill it in or remove the row.";
    boolean bareNa = cell(row).isMissing() && !written.isEmpty();
    return refusal(row, bareNa ? problem + " If NA is a name, put it in quotes." : problem);
  }
}
