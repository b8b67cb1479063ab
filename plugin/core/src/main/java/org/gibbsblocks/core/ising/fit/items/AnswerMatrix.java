package org.gibbsblocks.core.ising.fit.items;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.gibbsblocks.core.run.Run;

/**
 * Complete answers as the predictors of regressions, centred at their means. Several items share a
 * byte, so a product with the matrix costs one look-up for up to eight items (the method of four
 * Russians; Arlazarov and others 1970).
 */
final class AnswerMatrix {
  private static final int MOST_CODES = 256;

  /**
   * One respondent, or a share of several.
   *
   * @param given the answers, some of which may be missing
   * @param filled the same with none missing
   */
  record Row(byte[] given, byte[] filled, double weight) {}

  private final AnswerPatterns answers;
  private final int items;
  private final int levels;
  private final int perGroup;
  private final double[] weights;
  private final byte[][] responses;
  private final byte[][] codes;
  private final double[][] covariance;

  AnswerMatrix(AnswerPatterns answers, List<Row> unsorted, Run run) {
    this.answers = answers;
    items = answers.terms().items();
    levels = answers.terms().levels();
    // Rows of one weight stand together, so that they can share a logarithm.
    List<Row> rows = unsorted.stream().sorted(Comparator.comparingDouble(Row::weight)).toList();
    int size = 1;
    while (Math.pow(levels, size + 1) <= Math.min(MOST_CODES, rows.size() / 4.0)) {
      size++;
    }
    perGroup = size;
    weights = rows.stream().mapToDouble(Row::weight).toArray();
    responses = new byte[items][rows.size()];
    codes = new byte[(items + perGroup - 1) / perGroup][rows.size()];
    for (int row = 0; row < weights.length; row++) {
      Row own = rows.get(row);
      for (int item = items - 1; item >= 0; item--) {
        byte[] group = codes[item / perGroup];
        group[row] = (byte) (group[row] * levels + own.filled[item]);
        responses[item][row] = own.given[item];
      }
    }
    covariance = new double[items][items];
    double total = Math.max(1, answers.respondents());
    run.parallel(
        items,
        item -> {
          double[] centred = new double[weights.length];
          Arrays.setAll(
              centred,
              row -> weights[row] / total * (rows.get(row).filled[item] - answers.mean(item)));
          correlate(centred, covariance[item]);
        });
  }

  AnswerPatterns answers() {
    return answers;
  }

  double[] weights() {
    return weights;
  }

  /** An item's level in each row, or -1 where it was not answered. */
  byte[] responses(int item) {
    return responses[item];
  }

  double covariance(int item, int other) {
    return covariance[item][other];
  }

  /** For each row, e to the power of its centred answers times these slopes. */
  double[] odds(double[] slopes) {
    double[] odds = new double[weights.length];
    Arrays.fill(odds, 1);
    double[] table = new double[MOST_CODES];
    for (int group = 0; group < codes.length; group++) {
      if (tabulate(slopes, group, table)) {
        byte[] own = codes[group];
        for (int row = 0; row < own.length; row++) {
          odds[row] *= table[own[row] & 0xff];
        }
      }
    }
    return odds;
  }

  /** False where all the group's slopes are 0. */
  private boolean tabulate(double[] slopes, int group, double[] table) {
    boolean any = false;
    double origin = 0;
    for (int item = group * perGroup; item < end(group); item++) {
      any |= slopes[item] != 0;
      origin -= slopes[item] * answers.mean(item);
    }
    table[0] = Math.exp(origin);
    for (int item = group * perGroup, size = 1; any && item < end(group); item++, size *= levels) {
      double factor = Math.exp(slopes[item]);
      for (int code = size; code < size * levels; code++) {
        table[code] = table[code - size] * factor;
      }
    }
    return any;
  }

  /** Sets the first entries of {@code sums} to each item's centred answers times the values. */
  void correlate(double[] values, double[] sums) {
    double[] byCode = new double[MOST_CODES];
    for (int group = 0; group < codes.length; group++) {
      Arrays.fill(byCode, 0);
      byte[] own = codes[group];
      for (int row = 0; row < own.length; row++) {
        byCode[own[row] & 0xff] += values[row];
      }
      int first = group * perGroup;
      int size = (int) Math.pow(levels, end(group) - first);
      for (int item = end(group) - 1; item >= first; item--) {
        size /= levels;
        double sum = 0;
        for (int level = 1; level < levels; level++) {
          for (int code = 0; code < size; code++) {
            sum += level * byCode[level * size + code];
            byCode[code] += byCode[level * size + code];
          }
        }
        sums[item] = sum;
      }
      for (int item = first; item < end(group); item++) {
        sums[item] -= answers.mean(item) * byCode[0];
      }
    }
  }

  private int end(int group) {
    return Math.min(items, (group + 1) * perGroup);
  }
}
