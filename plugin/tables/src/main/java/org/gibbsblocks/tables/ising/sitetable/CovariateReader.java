package org.gibbsblocks.tables.ising.sitetable;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.model.ModelTableReader;
import org.gibbsblocks.tables.ising.states.StateLabels;

/** Reads covariates: numbers, or yes and no. */
public final class CovariateReader {
  /** The no-data codes of rasters and surveys, but for the largest floats. */
  private static final Pattern CODE =
      Pattern.compile(
          "-9(\\.9+)?|-?9+[789](\\.9+)?|-?(8{3,}|7{3,})|-?3276[78]|65535|255|-214748364[78]");

  private static final double HUGE = 1e19;

  private CovariateReader() {}

  /** NaN where it is missing and may be. */
  public static double read(Field field, Row row, MissingCovariates missing) {
    boolean isText = Double.isNaN(field.cell(row).number());
    if (!field.isMissing(row) && !(isText && MissingValues.meansNoNumber(field.key(row)))) {
      return switch (isText ? StateLabels.meaning(field.key(row), false) : "") {
        case "0" -> 0;
        case "1" -> 1;
        default -> ModelTableReader.moderate(field, row);
      };
    }
    if (missing == MissingCovariates.FAIL) {
      throw field.refusal(
          row,
          "the covariate is missing. Fill it in, or set missing-covariates to neighbour-mean or"
              + " drop-site.");
    }
    return Double.NaN;
  }

  /** Refuses a usual code for no value that lies far from all real values. */
  static void requireNoCode(Field field, double[] values, int[] rowNumbers) {
    requireNoCode(List.of(field), values, rowNumbers);
  }

  /** The same for values that came from these columns in turn. */
  public static void requireNoCode(List<Field> fields, double[] values, int[] rowNumbers) {
    if (fields.get(0).header().missingValues().complete()) {
      return;
    }
    double[] sorted =
        Arrays.stream(values).filter(value -> !Double.isNaN(value)).sorted().toArray();
    int low = 0;
    int high = sorted.length - 1;
    while (low <= high && isCode(sorted[low])) {
      low++;
    }
    while (low <= high && isCode(sorted[high])) {
      high--;
    }
    for (int k = 0; k < values.length && low <= high; k++) {
      if (standsApart(values[k], sorted[low], sorted[high])) {
        throw fields
            .get(k % fields.size())
            .refusal(
                rowNumbers[k],
                String.format(
                    "%s looks like a code for no value, as the other values are from %s to %s. If it is"
                        + " one, put it in the setting %s. If it was measured, put the word none there.",
                    Numbers.format(values[k]),
                    Numbers.format(sorted[low]),
                    Numbers.format(sorted[high]),
                    MissingValues.KEY));
      }
    }
  }

  private static boolean isCode(double value) {
    return Math.abs(value) > HUGE || CODE.matcher(Numbers.format(value)).matches();
  }

  private static boolean standsApart(double value, double least, double most) {
    double gap = Math.max(least - value, value - most);
    if (value <= -99 && least >= 0) {
      return true;
    }
    return Math.abs(value) >= 997 ? gap > most - least : most > least && gap > 3 * (most - least);
  }
}
