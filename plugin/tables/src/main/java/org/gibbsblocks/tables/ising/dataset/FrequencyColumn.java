package org.gibbsblocks.tables.ising.dataset;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.layout.ColumnNames;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.NumberedNames;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.ising.states.ValueCodes;
import org.gibbsblocks.tables.node.Job;

/** The column that says how many respondents gave each pattern of answers. */
final class FrequencyColumn {
  private FrequencyColumn() {}

  static long read(Field field, Row row) {
    return field.whole(row, 0, Integer.MAX_VALUE);
  }

  static boolean isCount(double number) {
    return Numbers.isWhole(number) && number >= 0;
  }

  /** Those of these columns that are named as one. */
  static List<Field> candidates(Header header, List<Field> among) {
    return Objects.requireNonNull(DataSettings.FREQUENCY_COLUMN.guess()).bestAmong(header, among);
  }

  static boolean isVague(Field field) {
    return ColumnNames.isVague(DataSettings.FREQUENCY_COLUMN, field);
  }

  /**
   * Finds it among items, from the table's first rows. Its name does not suffice, as an item may
   * ask how often: the patterns must also differ where those of respondents would have repeated.
   *
   * @param items the columns that are taken for items so far
   * @param others those that are left out
   * @param itemsAreStated by the setting or the model
   */
  static Optional<Field> find(
      List<Field> items, List<Field> others, boolean itemsAreStated, List<Row> rows, Job job) {
    Header header = job.headers().get(DataSettings.DATA);
    List<Field> open =
        itemsAreStated ? others : Stream.concat(items.stream(), others.stream()).toList();
    List<Field> named = candidates(header, open);
    List<Field> answers = items.stream().filter(field -> !named.contains(field)).toList();
    List<List<String>> patterns =
        rows.stream()
            .map(row -> answers.stream().map(field -> meaning(field, row)).toList())
            .toList();
    Set<String> states = patterns.stream().flatMap(List::stream).collect(Collectors.toSet());
    states.remove("");
    boolean distinct = Set.copyOf(patterns).size() == rows.size();
    double possible = Math.pow(Math.max(2, states.size()), answers.size());
    boolean tabulated = distinct && rows.size() >= Math.min(possible, Math.sqrt(10 * possible) + 1);
    String otherwise = itemsAreStated ? "rename or remove it" : "list the items in item-columns";
    for (Field field : named) {
      if (rows.stream().allMatch(field::isMissing) && (tabulated || !itemsAreStated)) {
        throw header.refusal(
            String.format(
                "the column %s is empty in the first %d rows. Fill in how often each pattern"
                    + " occurred, or %s.",
                Names.quote(field.name()), rows.size(), otherwise));
      }
      boolean alike =
          rows.stream()
              .allMatch(row -> field.isMissing(row) || states.contains(meaning(field, row)));
      boolean counts = holdsCounts(field, rows);
      if (named.size() == 1 && counts && tabulated && !(alike && !itemsAreStated)) {
        return Optional.of(field);
      }
      boolean plausible = tabulated || (distinct && !isVague(field));
      if (counts && (plausible || !(alike || itemsAreStated))) {
        throw doubt(field, otherwise);
      }
      if (!items.contains(field) && !Double.isNaN(field.cell(rows.get(0)).number())) {
        job.warn(
            "The column "
                + Names.quote(field.name())
                + " is not used, so each row counts once. If it holds frequencies, name it in frequency-column.");
      }
    }
    for (Field field : others) {
      boolean numbersRows =
          NumberedNames.of(rows.stream().map(field::keyOrEmpty).toList())
              .filter(NumberedNames::isEven)
              .isPresent();
      if (tabulated
          && !ColumnNames.isLabel(field)
          && !ColumnNames.isPlace(field)
          && !numbersRows
          && holdsCounts(field, rows)) {
        throw doubt(field, "remove it");
      }
    }
    return Optional.empty();
  }

  /** A spreadsheet's row of totals has at most a label, and would count every respondent twice. */
  static void refuseTotal(Field field, List<WideRows.Line> lines) {
    long sum = lines.stream().mapToLong(WideRows.Line::frequency).sum();
    for (WideRows.Line line : List.of(lines.get(0), lines.get(lines.size() - 1))) {
      byte[] codes = line.codes();
      long filled =
          IntStream.range(0, codes.length).filter(k -> codes[k] != ValueCodes.MISSING).count();
      if (lines.size() > 2 && 2 * line.frequency() == sum && filled < Math.min(2, codes.length)) {
        throw field.refusal(
            line.number(),
            "this is the total of the other rows, not a pattern of answers. Remove the row.");
      }
    }
  }

  static Refusal doubt(Field field, String otherwise) {
    return field
        .header()
        .refusal(
            String.format(
                "the column %s may say how often each pattern occurred. If so, name it in the"
                    + " setting frequency-column. If not, %s.",
                Names.quote(field.name()), otherwise));
  }

  private static boolean holdsCounts(Field field, List<Row> rows) {
    return rows.stream().allMatch(row -> isCount(field.cell(row).number()));
  }

  private static String meaning(Field field, Row row) {
    return field.isMissing(row) ? "" : StateLabels.meaning(field.key(row), false);
  }
}
