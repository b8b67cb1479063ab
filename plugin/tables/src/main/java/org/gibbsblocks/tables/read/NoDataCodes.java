package org.gibbsblocks.tables.read;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.read.ColumnRoles.Pair;

/** Keeps words and codes that stand for no value from becoming nodes or weights. */
public final class NoDataCodes {
  private static final Pattern FAR_CODE = Pattern.compile("-9+|9{3,}");
  private static final int LONGEST_WORD = 12;
  private static final int MANY_NODES = 20;

  private NoDataCodes() {}

  /** Refuses a weight such as -9999 or 9999 that lies far from all others. */
  static void checkWeights(EdgeList list, EdgeTable table, Header header) {
    if (header.missingValues().complete()) {
      return;
    }
    int line = farCode(list.size(), at -> list.weights[at], false);
    if (line >= 0) {
      throw table.refusal(list.rows[line], advice(Numbers.format(list.weights[line]), header));
    }
  }

  /**
   * Takes out the ends that the user's codes name, and refuses other ends that look like codes.
   * Beside weights, a number like the other nodes' is a code for the weights alone.
   */
  static void checkEnds(EdgeList list, Pair ends, boolean weighted, Consumer<String> warnings) {
    MissingValues codes = ends.first().header().missingValues();
    for (int name = list.names().size() - 1; name >= 0 && !codes.words().isEmpty(); name--) {
      String key = list.names().keys().get(name);
      if (codes.contains(Cells.text(key)) && !(weighted && isOrdinary(key))) {
        int before = list.size();
        list.remove(name);
        warnings.accept(
            String.format(
                "Rows with the code %s for a node were left out: %s.",
                Names.quote(key), before - list.size()));
      } else if (codes.contains(Cells.text(key))) {
        warnings.accept(Names.quote(key) + " is a code among the weights, and also a node.");
      }
    }
    for (int end = 0; end < 2 && !codes.complete(); end++) {
      Field field = end == 0 ? ends.first() : ends.second();
      int[] column = end == 0 ? list.sources : list.targets;
      int name = suspect(list.names(), list.inRole(end), field);
      for (int line = 0; name >= 0 && line < list.size(); line++) {
        if (column[line] == name) {
          throw field.refusal(
              list.rows[line], advice(list.names().keys().get(name), field.header()));
        }
      }
    }
  }

  /**
   * Refuses such a code among a covariate's values, unless {@code codes} is said to list them all.
   */
  public static void checkCovariate(double[] values, Field field, MissingValues codes) {
    int place = codes.complete() ? -1 : farCode(values.length, at -> values[at], false);
    if (place >= 0) {
      throw field
          .header()
          .refusal(
              String.format(
                  "%s in the covariate %s looks like a code for no value. If it is one, put the true value in its place; if not, put the word none in the setting %s.",
                  Names.quote(Numbers.format(values[place])),
                  Names.quote(field.name()),
                  MissingValues.KEY));
    }
  }

  /** Refuses a code in another table's column of nodes. The first {@code known} names are sound. */
  public static void checkNew(KeyIndex names, int known, BitSet column, Field field) {
    int name = suspect(names, column, field);
    if (name >= known) {
      throw field.header().refusal(advice(names.keys().get(name), field.header()));
    }
  }

  /** Among the names in one column, the index of one that is hardly a node's; else -1. */
  private static int suspect(KeyIndex names, BitSet column, Field field) {
    List<String> keys = names.keys();
    int[] members = column.stream().toArray();
    double[] numbers = new double[members.length];
    Arrays.setAll(numbers, at -> number(keys.get(members[at])));
    long words = Arrays.stream(numbers).filter(Double::isNaN).count();
    boolean numbered = 2 * words <= members.length;
    // Where the user can overrule it, any lone word among many numbers is suspect.
    boolean lone = field.header().port().observed() && words == 1 && members.length >= MANY_NODES;
    for (int at = 0; at < members.length; at++) {
      String key = keys.get(members[at]);
      // Among words, Nan and NA may be names. A header comes back where files were joined.
      if (Double.isNaN(numbers[at])
          && (numbered
              ? lone || MissingValues.meansNoNumber(key) || key.equals(field.name())
              : isNoName(key))) {
        return members[at];
      }
    }
    int far = numbered ? farCode(numbers.length, at -> numbers[at], true) : -1;
    return far < 0 ? -1 : members[far];
  }

  private static boolean isNoName(String key) {
    return key.length() <= LONGEST_WORD
        && !Character.isDigit(key.charAt(key.length() - 1))
        && (key.equals("NaN") || !key.chars().allMatch(Character::isLetter))
        && MissingValues.meansNoNumber(key);
  }

  private static boolean isOrdinary(String key) {
    return number(key) >= 0 && !FAR_CODE.matcher(key).matches();
  }

  private static double number(String key) {
    return key.charAt(0) <= '9' ? Numbers.parse(key, '.') : Double.NaN;
  }

  /**
   * The place of the only negative value, or of one ten times all others, if it is a usual code.
   */
  private static int farCode(int size, IntToDoubleFunction values, boolean minusOneToo) {
    int least = -1;
    int most = -1;
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < size; at++) {
      double value = values.applyAsDouble(at);
      if (value < low) {
        low = value;
        least = at;
      }
      if (value > high) {
        high = value;
        most = at;
      }
    }
    boolean lowCode = FAR_CODE.matcher(Numbers.format(low)).matches() || (minusOneToo && low == -1);
    if (low < 0 && high >= 0 && lowCode && !anyBetween(size, values, low, low / 10)) {
      return least;
    }
    boolean highCode = high > 0 && low < high && FAR_CODE.matcher(Numbers.format(high)).matches();
    return highCode && !anyBetween(size, values, high / 10, high) ? most : -1;
  }

  private static boolean anyBetween(int size, IntToDoubleFunction values, double low, double high) {
    return IntStream.range(0, size).mapToDouble(values).anyMatch(at -> at > low && at < high);
  }

  private static String advice(String code, Header header) {
    String remedy =
        header.port().observed()
            ? String.format(
                "If it is one, put it in the setting %s; if not, put the word none there.",
                MissingValues.KEY)
            : "Correct it, or remove the row.";
    return Names.quote(code) + " looks like a code for no value. " + remedy;
  }
}
