package org.gibbsblocks.tables.chain.learner;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.chain.sequences.SequenceRows;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.node.Job;

/** What the cells of the sequences are: states, measurements, or words for no value. */
final class ObservedValues {
  private static final int MOST_NUMBERED_CLASSES = 20;
  private static final int EXTREMES = 6;

  private final SequenceRows rows;
  private final Header header;
  private final boolean measurements;
  private final List<String> names;
  private final int[] stateOf;

  ObservedValues(SequenceRows rows, boolean mayMeasure, Job job) {
    this.rows = rows;
    header = job.headers().get(LearnerSettings.SEQUENCES);
    BitSet used = new BitSet();
    IntStream.range(0, rows.size())
        .filter(cell -> rows.state(cell) >= 0 && rows.frequency(cell) != 0)
        .map(rows::state)
        .filter(key -> !rows.meansMissing(key))
        .forEach(used::set);
    List<String> keys = used.stream().mapToObj(rows.keys()::get).sorted(Keys.ORDER).toList();
    boolean chosen =
        job.get(LearnerSettings.OBSERVATIONS) == LearnerSettings.ObservationLaw.GAUSSIAN;
    double[] numbers =
        keys.stream()
            .mapToDouble(key -> Numbers.parse(key, '.'))
            .filter(Double::isFinite)
            .toArray();
    boolean fractions = Arrays.stream(numbers).anyMatch(number -> !Numbers.isWhole(number));
    boolean many = numbers.length > MOST_NUMBERED_CLASSES;
    boolean seldomRepeat = fractions && 2 * numbers.length > rows.size();
    measurements = chosen || (mayMeasure && (many || seldomRepeat));
    if (!measurements && many && seldomRepeat) {
      throw header.refusal(
          "its values look like measurements, not states. Put them into classes, or set kind to"
              + " hidden and observations to gaussian.");
    }
    if (keys.size() > ChainTerms.MOST_STATES) {
      throw header.refusal(
          "there are more than 4,096 states. Merge rare ones, or choose another column.");
    }
    refuseCode(measurements ? extremes() : keys);
    names = measurements ? List.of() : keys.stream().map(rows::spelling).toList();
    ChainTable.warnOfLookalikes(measurements ? List.of() : keys, job);
    stateOf =
        rows.keys().stream()
            .mapToInt(key -> Collections.binarySearch(keys, key, Keys.ORDER))
            .toArray();
  }

  private void refuseCode(List<String> values) {
    header
        .missingValues()
        .suspectAmong(values)
        .ifPresent(
            code -> {
              throw header.refusal(MissingValues.advice(code));
            });
  }

  /** The least and greatest of the measurements, among which a code would stand out. */
  private List<String> extremes() {
    TreeSet<Double> kept = new TreeSet<>();
    for (int cell = 0; cell < rows.size(); cell++) {
      int key = rows.state(cell);
      double value = rows.measurement(cell);
      if (Double.isFinite(value)) {
        if (kept.add(value) && kept.size() > 2 * EXTREMES) {
          kept.remove(kept.stream().skip(EXTREMES).findFirst().orElseThrow());
        }
      } else if (key != SequenceRows.GAP && !MissingValues.meansNoNumber(rows.keys().get(key))) {
        throw rows.refusal(
            cell,
            rows.stateField(cell),
            Names.quote(rows.keys().get(key))
                + " is no finite number. Correct it, put it in the setting missing-values, or set"
                + " observations to categorical.");
      }
    }
    // Far from the rest, a measurement is an outlier and no code unless it is whole.
    List<String> texts = kept.stream().map(Numbers::format).toList();
    return header
            .missingValues()
            .suspectAmong(texts)
            .filter(code -> code.matches("-?\\d+"))
            .isPresent()
        ? texts
        : List.of();
  }

  boolean areMeasurements() {
    return measurements;
  }

  /** The states in order; none for measurements. */
  List<String> names() {
    return names;
  }

  boolean isObserved(int cell) {
    return measurements
        ? Double.isFinite(rows.measurement(cell))
        : rows.state(cell) >= 0 && stateOf[rows.state(cell)] >= 0;
  }

  /** Of an observed cell; 0 for a measurement. */
  int state(int cell) {
    return measurements ? 0 : stateOf[rows.state(cell)];
  }
}
