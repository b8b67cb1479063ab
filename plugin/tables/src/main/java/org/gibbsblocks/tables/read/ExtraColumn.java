package org.gibbsblocks.tables.read;

import java.util.Optional;
import java.util.regex.Pattern;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.MissingValues;
import org.jspecify.annotations.Nullable;

/** What an edge table's column without a role holds, gathered as the rows pass. */
final class ExtraColumn {
  private static final int FEWEST_SERIAL_NUMBERS = 5;

  // Patterns of folded names.
  private static final Pattern LAYER =
      Pattern.compile(
          "network|law|sample|directed|layer(id|name)?|sign|wave|interaction"
              + "|relation(ship)?|(edge|link|tie|relation(ship)?|interaction)?(type|kind)");
  private static final Pattern TIE =
      Pattern.compile(
          "(is|has)?(tied?|edge|link(ed)?|connect(ed|ion)|adjacent|neighbou?rs?|presen(t|ce))|exists");
  private static final Pattern LABEL =
      Pattern.compile("(edge|link|row|source|target)?(id|key|index|label|names?)|unnamed.*");
  private static final Pattern TIME =
      Pattern.compile("year|month|week|day|date(time)?|(unix)?time(stamp|set)?|ts?|start|end");

  final Field field;
  private final String name;
  private @Nullable Cell first;
  private double firstAmount;
  private String second = "";
  private long secondRow;
  private long values;
  private boolean gaps;
  private boolean text;
  private boolean zeros;
  private boolean beyondFlags;
  private boolean serial = true;

  ExtraColumn(Field field) {
    this.field = field;
    name = Names.fold(field.name());
  }

  void add(Row row) {
    if (text && varies()) {
      return;
    }
    Cell cell = field.cell(row);
    double amount = text ? Double.NaN : Booleans.amount(cell);
    boolean asFirst =
        first != null && (text ? cell.text().equals(first.text()) : amount == firstAmount);
    if (!asFirst && Double.isNaN(amount) && isGap(row)) {
      gaps = true;
      return;
    }
    if (first == null) {
      first = cell;
      firstAmount = amount;
    } else if (!asFirst && !varies() && !(text && plain(cell).equals(plain(first)))) {
      second = cell.text();
      secondRow = row.number();
    }
    text |= Double.isNaN(amount);
    zeros |= amount == 0;
    beyondFlags |= amount != 0 && amount != 1;
    serial &= amount == firstAmount + (double) values++;
  }

  private boolean isGap(Row row) {
    return field.isMissing(row) || MissingValues.meansNoNumber(field.cell(row).text());
  }

  private static String plain(Cell cell) {
    return Names.fold(Keys.of(cell));
  }

  boolean isCalled(String other) {
    return name.equals(Names.fold(other));
  }

  /** The first value; empty where the column has none. */
  Optional<String> value() {
    return Optional.ofNullable(first).map(Cell::text);
  }

  boolean varies() {
    return secondRow > 0;
  }

  /** Whether it sets some rows apart, if only by being empty in the others. */
  boolean tellsRowsApart() {
    boolean numbersRows = serial && values >= FEWEST_SERIAL_NUMBERS;
    return (varies() || (gaps && first != null)) && !numbersRows && !LABEL.matcher(name).matches();
  }

  boolean holdsNumbers() {
    return !text && varies() && tellsRowsApart();
  }

  boolean holdsFlags() {
    return holdsNumbers() && !beyondFlags;
  }

  boolean hasZeros() {
    return zeros;
  }

  boolean isNamedLikeTie() {
    return TIE.matcher(name).matches();
  }

  boolean isNamedLikeLayer() {
    return LAYER.matcher(name).matches();
  }

  boolean isNamedLikeTime() {
    return TIME.matcher(name).matches();
  }

  /** For a column that {@link #varies}: shows where, and then gives the remedy. */
  Refusal refusalOfSecondValue(String remedy) {
    return field.refusal(
        secondRow,
        String.format(
            "%s differs from %s in the rows above. %s",
            Names.quote(second), Names.quote(value().orElse("")), remedy));
  }
}
