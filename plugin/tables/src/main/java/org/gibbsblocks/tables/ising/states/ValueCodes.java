package org.gibbsblocks.tables.ising.states;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.SpinsOption;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.KeyIndex;

/** Numbers the different values in the data as they are read, before the states are known. */
public final class ValueCodes {
  public static final byte MISSING = IsingModel.FREE;

  private static final int MOST_TEXTS_REMEMBERED = 1000;

  private final Map<String, Byte> codeOfText = new HashMap<>();
  private final KeyIndex keys = new KeyIndex();
  private final List<Seen> seen = new ArrayList<>();
  private final long[] counts = new long[Byte.MAX_VALUE];
  private final String remedy;

  /** A value, where it first stands, and how often it occurs. */
  record Seen(String key, Field field, long row, long count) {
    Seen times(long often) {
      return new Seen(key, field, row, often);
    }

    Refusal refusal(String problem) {
      return field.refusal(row, Names.quote(key) + " " + problem);
    }
  }

  /** {@code remedy} says how to read other columns, for where these hold something else. */
  public ValueCodes(String remedy) {
    this.remedy = remedy;
  }

  public byte read(Field field, Row row) {
    if (field.isMissing(row)) {
      return MISSING;
    }
    String text = field.cell(row).text();
    Byte known = codeOfText.get(text);
    byte code = known != null ? known : add(field, row);
    if (known == null && codeOfText.size() < MOST_TEXTS_REMEMBERED) {
      codeOfText.put(text, code);
    }
    counts[code]++;
    return code;
  }

  /**
   * Once all rows are read: which value is which state.
   *
   * @param fields those that were read
   * @param positive the setting positive-value, or empty
   * @param isGiven whether the model is given, and so has the same states in all groups
   */
  public StateCoding coding(
      List<Field> fields, StateSpec states, String positive, boolean isGiven, Job job) {
    return coding(fields, List.of(), states, positive, isGiven, job);
  }

  /** The same for items, which may share a scale. {@code codesOfItems} are those in each field. */
  public StateCoding coding(
      List<Field> fields,
      List<BitSet> codesOfItems,
      StateSpec states,
      String positive,
      boolean isGiven,
      Job job) {
    // The other groups tell whether a lone 1 is of 0/1 or of 1/2, and how many states there are.
    boolean lacking = seen.size() < states.known().orElse(IsingSettings.MOST_STATES);
    Set<String> inAllGroups = new TreeSet<>(keys.keys());
    for (Field field : fields) {
      for (Row row : job.rowsWithEachValue(field)) {
        if (!field.isMissing(row)) {
          inAllGroups.add(field.key(row));
        }
        if (isGiven && lacking && states.labels().isEmpty()) {
          read(field, row);
        }
      }
    }
    boolean guard = !fields.isEmpty() && !fields.get(0).header().missingValues().complete();
    Set<String> gaps = guard ? wordsForNoNumber(inAllGroups, states) : Set.of();
    List<Seen> values =
        IntStream.range(0, seen.size())
            .mapToObj(code -> seen.get(code).times(counts[code]))
            .filter(value -> !gaps.contains(value.key()))
            .toList();
    if (values.size() < seen.size()) {
      job.warn("Among numbered states, these were read as missing: " + Names.quote(gaps) + ".");
    }
    List<OrdinalScale.Item> items = items(fields, codesOfItems, values);
    boolean ordinal = states.kind() == SpinsOption.AUTO && !isGiven && OrdinalScale.isLikely(items);
    StateCoding coding =
        StateCoding.of(values, ordinal ? states.asOrdinal() : states, positive, remedy);
    if (guard && states.labels().isEmpty()) {
      inAllGroups.removeAll(gaps);
      requireNoCode(values, inAllGroups, coding.labels().spins());
    }
    if (ordinal) {
      OrdinalScale.requireShared(items, remedy);
    }
    int[] stateOfCode = new int[seen.size()];
    Arrays.fill(stateOfCode, MISSING);
    for (int k = 0; k < values.size(); k++) {
      stateOfCode[keys.find(values.get(k).key())] = coding.stateOfCode()[k];
    }
    return new StateCoding(coding.labels(), stateOfCode);
  }

  private List<OrdinalScale.Item> items(List<Field> fields, List<BitSet> codes, List<Seen> values) {
    return IntStream.range(0, codes.size())
        .mapToObj(
            k ->
                new OrdinalScale.Item(
                    fields.get(k),
                    values.stream()
                        .filter(value -> codes.get(k).get(keys.find(value.key())))
                        .toList()))
        .toList();
  }

  /** Such as "." and "#DIV/0!", where the states are numbers. */
  private static Set<String> wordsForNoNumber(Set<String> keys, StateSpec states) {
    Set<String> words = new TreeSet<>(keys);
    words.removeIf(key -> !Double.isNaN(Numbers.parse(key, '.')));
    boolean numbered = keys.size() - words.size() >= 2;
    words.removeIf(
        key ->
            !numbered
                || !MissingValues.meansNoNumber(key)
                || states.labels().contains(key)
                || (key.equals("-") && keys.contains("+")));
    return words;
  }

  private static void requireNoCode(List<Seen> values, Set<String> inAllGroups, Spins spins) {
    UnaryOperator<String> meaning =
        key ->
            spins.kind() == Spins.Kind.ORDINAL && !Double.isNaN(OrdinalScale.number(key))
                ? Numbers.format(OrdinalScale.number(key))
                : StateLabels.meaning(key, spins.hasFieldPerState());
    Set<String> classes = new TreeSet<>();
    inAllGroups.forEach(key -> classes.add(meaning.apply(key)));
    // A code that only other groups have is their concern.
    for (Optional<String> code = MissingValues.DEFAULT.suspectAmong(classes);
        code.isPresent();
        code = MissingValues.DEFAULT.suspectAmong(classes)) {
      for (Seen value : values) {
        if (meaning.apply(value.key()).equals(code.get())) {
          throw value.field().refusal(value.row(), MissingValues.advice(value.key()));
        }
      }
      classes.remove(code.get());
    }
  }

  private byte add(Field field, Row row) {
    String key = field.key(row);
    int code = keys.add(key);
    if (code == seen.size()) {
      seen.add(new Seen(key, field, row.number(), 0));
    }
    if (code == counts.length) {
      throw seen.get(code)
          .refusal(
              String.format(
                  "is one of more than %d different values, too many to be states. Put a"
                      + " measurement into classes first. %s",
                  IsingSettings.MOST_STATES, remedy));
    }
    return (byte) code;
  }
}
