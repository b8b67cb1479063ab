package org.gibbsblocks.tables.chain.learner;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.ChainExtent;
import org.gibbsblocks.tables.chain.sequences.SequenceColumns;
import org.gibbsblocks.tables.chain.sequences.SequenceRows;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.node.Job;

/**
 * The sequences table as the learners take it.
 *
 * @param entries where each sequence's own rows begin, counted from the chain's first position
 */
record TrainingSequences(
    ObservedSequences data,
    List<String> names,
    int[] entries,
    List<String> states,
    ChainExtent extent) {
  private static final double MOST_CELLS_ANYWAY = 2e6;
  private static final int MOST_CELLS_A_ROW = 20;

  /** A weight may be that of a survey, or that of a body. */
  static void refuseUnusedWeights(SequenceColumns columns) {
    for (Field field : columns.unused()) {
      if (columns.frequency().isEmpty()
          && Names.fold(field.name()).matches(".*weights?|wt|.*freq.*")) {
        throw field
            .header()
            .refusal(
                "the column "
                    + Names.quote(field.name())
                    + " could say how much each sequence counts. Choose it with the setting"
                    + " frequency-column, or remove it.");
      }
    }
  }

  static TrainingSequences read(Job job, Run run) {
    boolean mayMeasure =
        job.get(LearnerSettings.KIND) == LearnerSettings.Kind.HIDDEN
            && job.get(LearnerSettings.OBSERVATIONS) != LearnerSettings.ObservationLaw.CATEGORICAL;
    SequenceRows rows = SequenceRows.read(LearnerSettings.COLUMNS, mayMeasure, job, run);
    Header header = job.headers().get(LearnerSettings.SEQUENCES);
    ObservedValues values = new ObservedValues(rows, mayMeasure, job);
    int[] kept =
        IntStream.range(0, rows.names().size())
            .filter(i -> frequency(rows, i) > 0 && cellsOf(rows, i).anyMatch(values::isObserved))
            .toArray();
    if (kept.length == 0) {
      throw header.refusal("it has no observed state. Give at least one.");
    }
    ChainExtent whole = new ChainExtent(rows.observed().first(), rows.observed().last());
    boolean ring = job.get(LearnerSettings.CYCLIC);
    // A wide table pads the shorter sequences.
    IntPredicate counts = cell -> !rows.columns().wide() || values.isObserved(cell);
    int[] starts = new int[kept.length + 1];
    int[] entries = new int[kept.length];
    long longest = 0;
    for (int i = 0; i < kept.length; i++) {
      LongSummaryStatistics own =
          cellsOf(rows, kept[i]).filter(counts).mapToLong(rows::position).summaryStatistics();
      long length = ring ? whole.length() : own.getMax() - whole.first() + 1;
      if (starts[i] + length
          > Math.max(MOST_CELLS_ANYWAY, Math.min(2e9, 1.0 * MOST_CELLS_A_ROW * rows.size()))) {
        throw tooSparse(header, whole);
      }
      starts[i + 1] = starts[i] + (int) length;
      entries[i] = (int) (own.getMin() - whole.first());
      longest = Math.max(longest, length);
    }
    run.claim(12.0 * starts[kept.length], "Laying out the sequences", "Pass fewer sequences.");
    int[] cells = new int[starts[kept.length]];
    double[] measurements = new double[values.areMeasurements() ? cells.length : 0];
    Arrays.fill(cells, ObservedSequences.GAP);
    for (int i = 0; i < kept.length; i++) {
      for (int cell : cellsOf(rows, kept[i]).filter(values::isObserved).toArray()) {
        int place = starts[i] + (int) (rows.position(cell) - whole.first());
        cells[place] = values.state(cell);
        if (measurements.length > 0) {
          measurements[place] = rows.measurement(cell);
        }
      }
    }
    double[] frequencies = Arrays.stream(kept).mapToDouble(i -> frequency(rows, i)).toArray();
    ObservedSequences data =
        new ObservedSequences(
            Math.max(1, values.names().size()), starts, cells, measurements, frequencies);
    boolean steps = data.observations() > 1.000001 * Arrays.stream(frequencies).sum();
    if (steps && Arrays.stream(data.fullCounts(1)).sum() == 0) {
      throw tooSparse(header, whole);
    }
    return new TrainingSequences(
        data,
        Arrays.stream(kept).mapToObj(rows.names()::get).toList(),
        entries,
        values.names(),
        rows.columns().wide()
            ? new ChainExtent(whole.first(), whole.first() + longest - 1)
            : whole);
  }

  private static Refusal tooSparse(Header header, ChainExtent extent) {
    return header.refusal(
        String.format(
            Locale.ROOT,
            "the positions run from %d to %d, and too few of them are observed next to each other."
                + " A step of the chain is 1: number each sequence's positions 1, 2, 3 and so on.",
            extent.first(),
            extent.last()));
  }

  private static IntStream cellsOf(SequenceRows rows, int sequence) {
    return IntStream.range(rows.start(sequence), rows.start(sequence + 1));
  }

  private static double frequency(SequenceRows rows, int sequence) {
    double first = rows.frequency(rows.start(sequence));
    for (int cell = rows.start(sequence); cell < rows.start(sequence + 1); cell++) {
      if (!(first >= 0 && first <= 1e15 && rows.frequency(cell) == first)) {
        throw rows.refusal(
            cell,
            rows.columns().frequency().orElseThrow(),
            "a frequency must be a number from 0, the same in all rows of a sequence. Correct it, or"
                + " rename the column if it is no frequency.");
      }
    }
    return first;
  }
}
