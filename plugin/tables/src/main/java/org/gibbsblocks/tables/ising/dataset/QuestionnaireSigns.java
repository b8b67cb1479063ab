package org.gibbsblocks.tables.ising.dataset;

import java.util.List;
import org.gibbsblocks.tables.ising.dataset.WideRows.Line;
import org.gibbsblocks.tables.ising.states.ValueCodes;

/**
 * Tells a questionnaire from a map by its values, where the columns' names do not. Items differ in
 * how they are answered, and one respondent says nothing of the next. On a map, columns can differ
 * so much by chance only if each row is like the one above.
 */
final class QuestionnaireSigns {
  private static final int FEWEST_RESPONDENTS = 50;

  /** Cohen's kappa of successive rows. Respondents who are sorted by group have a little. */
  private static final double MOST_LIKENESS = 0.05;

  /** Pearson's chi-squared of values by column, for each degree of freedom. */
  private static final double LEAST_DIFFERENCE = 5;

  private static final int CODES = Byte.MAX_VALUE;

  private QuestionnaireSigns() {}

  static boolean areEnough(long rows, int columns) {
    return rows >= Math.max(FEWEST_RESPONDENTS, 2L * columns);
  }

  /** The lines are in the table's order. */
  static boolean areIn(List<Line> lines) {
    int columns = lines.get(0).codes().length;
    double[][] counts = new double[columns][CODES];
    double[] answered = new double[columns];
    double[] ofCode = new double[CODES];
    double values = 0;
    double pairs = 0;
    double alike = 0;
    for (int row = 0; row < lines.size(); row++) {
      for (int column = 0; column < columns; column++) {
        byte code = lines.get(row).codes()[column];
        byte above = row == 0 ? ValueCodes.MISSING : lines.get(row - 1).codes()[column];
        if (code != ValueCodes.MISSING) {
          counts[column][code]++;
          answered[column]++;
          ofCode[code]++;
          values++;
          pairs += above == ValueCodes.MISSING ? 0 : 1;
          alike += above == code ? 1 : 0;
        }
      }
    }
    double byChance = 0;
    double chiSquared = 0;
    int codes = 0;
    for (int code = 0; code < CODES; code++) {
      codes += ofCode[code] > 0 ? 1 : 0;
      for (int column = 0; column < columns; column++) {
        double expected = answered[column] * ofCode[code] / values;
        if (expected > 0) {
          byChance += counts[column][code] * counts[column][code] / answered[column] / values;
          chiSquared += Math.pow(counts[column][code] - expected, 2) / expected;
        }
      }
    }
    double likeness = (alike / pairs - byChance) / (1 - byChance);
    return areEnough(lines.size(), columns)
        && Math.abs(likeness) < MOST_LIKENESS + 2 / Math.sqrt(pairs)
        && chiSquared > LEAST_DIFFERENCE * (columns - 1) * (codes - 1);
  }
}
