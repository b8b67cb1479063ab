package org.gibbsblocks.tables.ising.sitetable;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.KeyIndex;

/** A covariate whose values are levels, such as soil types. It is read as their numbers. */
final class TextCovariate {
  private static final int MOST_LEVELS = 200;

  /** A measurement that is written with a bound, a separator or a unit: "<0.5", "12 cm", "3%". */
  private static final Pattern MEASUREMENT =
      Pattern.compile(
          "[<>≤≥~$€£]? ?[-+−]?(\\d+([.,' ]\\d+)*( ?[%°]\\w?| \\S+)?|\\d*[.,]\\d+[^-–\\s]*)");

  private final Field field;
  private final KeyIndex seen = new KeyIndex();
  private List<String> levels;

  /** {@code levels} are the model's; none where it is still to be fitted. */
  TextCovariate(Field field, List<String> levels) {
    this.field = field;
    this.levels = levels;
  }

  /**
   * Whether words outnumber numbers in a column, both in rows and in different values. Else it is
   * read as numbers, which refuses its first word.
   */
  static boolean isText(Field field, Input input, Run run) {
    if (field.column().type() != ColumnType.TEXT && field.column().type() != ColumnType.OTHER) {
      return false;
    }
    Set<String> words = new HashSet<>();
    Set<String> numbers = new HashSet<>();
    long[] lead = {0};
    input.forEach(
        run.quiet(),
        row -> {
          if (!isMissing(field, row)) {
            String key = field.key(row);
            boolean word =
                Double.isNaN(field.cell(row).number()) && !MEASUREMENT.matcher(key).matches();
            Set<String> kind = word ? words : numbers;
            lead[0] += word ? 1 : -1;
            if (kind.size() <= MOST_LEVELS) {
              kind.add(key);
            }
          }
        });
    return lead[0] > 0
        && words.size() > numbers.size()
        && !words.stream()
            .allMatch(
                word -> Booleans.ofWord(word).isPresent() || MissingValues.meansNoNumber(word));
  }

  private static boolean isMissing(Field field, Row row) {
    return field.isMissing(row)
        || (!field.header().missingValues().complete()
            && MissingValues.meansNoNumber(field.key(row)));
  }

  /** The number of the row's level, or NaN where it is missing and may be. */
  double read(Row row, MissingCovariates missing) {
    if (isMissing(field, row)) {
      return CovariateReader.read(field, row, missing);
    }
    int code = seen.add(Keys.asState(field.key(row)));
    if (seen.size() > Math.max(MOST_LEVELS, 2 * levels.size())) {
      throw field.refusal(
          row,
          "this text covariate has over "
              + MOST_LEVELS
              + " different values, each of which would get a coefficient. Merge them into fewer, or leave it out.");
    }
    return code;
  }

  /** Settles the levels by the rows that are kept, or refuses one that the model lacks. */
  void settle(double[] codes, int[] rowNumbers, int[] keptRows, Job job) {
    Set<String> present = new TreeSet<>(Keys.ORDER);
    boolean[] met = new boolean[seen.size()];
    for (int row : keptRows) {
      if (!Double.isNaN(codes[row]) && !met[(int) codes[row]]) {
        met[(int) codes[row]] = true;
        String level = seen.keys().get((int) codes[row]);
        if (!levels.isEmpty() && !levels.contains(level)) {
          throw field.refusal(
              rowNumbers[row],
              String.format(
                  "the model does not know the level %s, only %s. Correct it, or add a covariate row with it as the Target to the model table.",
                  Names.quote(level), Names.quote(levels)));
        }
        present.add(level);
      }
    }
    if (levels.isEmpty()) {
      levels = List.copyOf(present);
      checkFitted(job);
    }
    job.run()
        .claim(
            8.0 * levels.size() * keptRows.length,
            "Holding the levels of " + Names.quote(field.name()),
            "Merge them into fewer.");
  }

  private void checkFitted(Job job) {
    if (levels.size() < 2) {
      throw field
          .header()
          .refusal(
              "the covariate "
                  + Names.quote(field.name())
                  + " has the same level at all sites, so it explains nothing. Leave it out.");
    }
    if (levels.stream().map(level -> level.toLowerCase(Locale.ROOT)).distinct().count()
        < levels.size()) {
      job.warn(
          "Values that differ only in case are different levels: " + Names.quote(levels) + ".");
    }
  }

  /** For each level, in order: 1 at its sites, NaN at the gaps, and else 0. */
  Map<String, double[]> indicators(double[] codes) {
    Map<String, double[]> byLevel = new LinkedHashMap<>();
    for (String level : levels) {
      int own = seen.find(level);
      byLevel.put(
          level,
          Arrays.stream(codes)
              .map(code -> Double.isNaN(code) ? code : code == own ? 1 : 0)
              .toArray());
    }
    return byLevel;
  }

  /** The model's levels decide what is text; before a fit, the column's values do. */
  static Optional<TextCovariate> of(
      Field field, Optional<List<String>> ofModel, Input input, Run run) {
    boolean text =
        ofModel.map(levels -> !levels.isEmpty()).orElseGet(() -> isText(field, input, run));
    return text
        ? Optional.of(new TextCovariate(field, ofModel.orElse(List.of())))
        : Optional.empty();
  }
}
