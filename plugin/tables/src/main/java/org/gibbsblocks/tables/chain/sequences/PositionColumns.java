package org.gibbsblocks.tables.chain.sequences;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;

/**
 * The columns that hold the states of a sequence, in the order of their positions.
 *
 * @param named whether the positions are the columns' own numbers, and not their places
 */
public record PositionColumns(List<Field> fields, long[] positions, boolean named) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern MONTH =
      Pattern.compile(
          "(?<!\\p{L})(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
              + "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)(?!\\p{L})");
  private static final Pattern INVENTED = Pattern.compile("(v|x|col|column|var)#");

  /** Those of the columns whose names run in a series, such as t1, t2 or Sep.93, Oct.93. */
  static List<List<Field>> seriesAmong(List<Field> fields) {
    Map<String, List<Field>> byShape = new LinkedHashMap<>();
    fields.forEach(
        field -> byShape.computeIfAbsent(shape(field), any -> new ArrayList<>()).add(field));
    return byShape.values().stream().filter(series -> series.size() > 1).toList();
  }

  private static String shape(Field field) {
    String name = MONTH.matcher(field.name().toLowerCase(Locale.ROOT)).replaceAll("@");
    return Names.fold(NUMBER.matcher(name).replaceAll("#"));
  }

  /** Where the names differ in one number, that orders the columns and shows the gaps. */
  static PositionColumns of(List<Field> fields) {
    String shape = shape(fields.get(0));
    boolean oneNumber =
        shape.matches("[^#@]*#[^#@]*")
            && fields.stream().allMatch(field -> shape(field).equals(shape))
            && fields.stream()
                .noneMatch(field -> field.name().matches(".*\\d{6}.*|.*(?<!\\w)-\\d.*"));
    if (!oneNumber
        || fields.stream().map(PositionColumns::number).distinct().count() < fields.size()) {
      return new PositionColumns(fields, LongStream.rangeClosed(1, fields.size()).toArray(), false);
    }
    List<Field> sorted =
        fields.stream().sorted(Comparator.comparingLong(PositionColumns::number)).toList();
    long[] numbers = sorted.stream().mapToLong(PositionColumns::number).toArray();
    long step =
        Math.max(
            1, Arrays.stream(numbers).map(n -> n - numbers[0]).reduce(0, PositionColumns::gcd));
    // Visits in the months 0, 1, 3, 6 and 12 are five steps of a chain.
    boolean even = numbers[numbers.length - 1] - numbers[0] < 1.5 * step * numbers.length;
    boolean named = even && step == 1 && !INVENTED.matcher(shape).matches();
    long[] positions = new long[numbers.length];
    Arrays.setAll(
        positions, i -> named ? numbers[i] : 1 + (even ? (numbers[i] - numbers[0]) / step : i));
    return new PositionColumns(sorted, positions, named);
  }

  private static long gcd(long a, long b) {
    return BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).longValue();
  }

  private static long number(Field field) {
    return Long.parseLong(NUMBER.matcher(field.name()).results().findFirst().orElseThrow().group());
  }
}
