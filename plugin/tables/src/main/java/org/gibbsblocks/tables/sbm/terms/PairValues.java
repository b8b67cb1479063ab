package org.gibbsblocks.tables.sbm.terms;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.sbm.covariates.PairGrid;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.read.EdgeList;

/** Columns of a table of pairs, laid out for all pairs of a network. NaN is no value. */
public final class PairValues {
  /** Two rows of one pair may differ by this share, as numbers that were printed twice do. */
  private static final double ROUNDING = 1e-9;

  private final PairGrid grid;
  private final List<Field> fields;
  private final double[][] values;

  /** The caller claims 8 bytes for each pair and column. */
  public PairValues(PairGrid grid, List<Field> fields) {
    this.grid = grid;
    this.fields = fields;
    values = new double[fields.size()][(int) grid.count()];
    Arrays.stream(values).forEach(column -> Arrays.fill(column, Double.NaN));
  }

  /** Refuses a network that is too large for covariates. */
  public static void requireFew(PairGrid grid, String more) {
    if (grid.count() > PairGrid.MOST_PAIRS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "With covariates every pair of nodes counts, and the limit is %,d pairs, as 5,000 nodes have without directions or layers. This network has %,.0f. %sUse a part of it, or leave the covariates out.",
              PairGrid.MOST_PAIRS,
              grid.count(),
              more));
    }
  }

  /** A covariate's value: a number, or yes and no for 1 and 0. */
  public static double number(Field field, Row row) {
    double amount = Booleans.amount(field.cell(row));
    if (Double.isNaN(amount) && field.cell(row).text().chars().noneMatch(Character::isDigit)) {
      throw field.refusal(
          row,
          Names.quote(field.cell(row).text())
              + " is not a number, nor yes or no. Turn a column of labels into columns of 0 and 1, as One to Many does.");
    }
    double number = Double.isNaN(amount) ? field.number(row) : amount;
    if (Math.abs(number) > EdgeList.LARGEST_WEIGHT) {
      throw field.refusal(row, "the covariate is infinite, or over 1e100 in size. Correct it.");
    }
    return number;
  }

  /**
   * Takes a pair's values from a row.
   *
   * @param needed whether to refuse one that is missing
   */
  public void put(Row row, int index, boolean needed) {
    for (int k = 0; k < values.length; k++) {
      Field field = fields.get(k);
      if (field.isMissing(row)) {
        if (needed) {
          throw field.refusal(
              row,
              "the covariate is missing. Fill it in, or leave the pair out of the fit: by a missing Weight, or in the unobserved table.");
        }
        continue;
      }
      double value = number(field, row);
      double earlier = values[k][index];
      if (Math.abs(value - earlier) > ROUNDING * Math.abs(value)) {
        throw field.refusal(
            row,
            "an earlier row gives the same pair the value "
                + Numbers.format(earlier)
                + ". Keep one or, if the two run in opposite directions, take the network as directed.");
      }
      values[k][index] = value > earlier ? earlier : value;
    }
  }

  public PairGrid grid() {
    return grid;
  }

  /** By pair as the grid numbers them; not a copy. */
  public double[] column(int k) {
    return values[k];
  }
}
