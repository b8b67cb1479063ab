package org.gibbsblocks.tables.chain.sequences;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.chain.model.TwoKeySort;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.ChainExtent;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.KeyIndex;

/** The cells of a table of sequences, in the order of sequence and position. */
public final class SequenceRows {
  /** The state of a position that was not observed. */
  public static final int GAP = -1;

  private static final int BYTES_PER_CELL = 60 + TwoKeySort.BYTES_PER_ITEM;
  private static final int UNLISTED = -2;
  private static final int MEASUREMENTS_AS_STATES = 256;
  private static final int KEYS_PER_CLAIM = 1024;
  private static final String WORK = "Reading the sequences table";
  private static final String REMEDY = "Pass fewer sequences at a time.";

  private final SequenceColumns columns;
  private final KeyIndex names = new KeyIndex();
  private final KeyIndex keys = new KeyIndex();
  private final BitSet meansMissing = new BitSet();
  private final Map<String, String> spellings = new HashMap<>();
  private final long[] sequences;
  private final long[] positions;
  private final int[] states;
  private final int[] numbers;
  private final double[] frequencies;
  private final double[] measurements;
  private final int[] order;
  private final int[] starts;
  private int[] lengths = new int[16];
  private int count;

  /** With {@code measured} it keeps each number, and only the first few as states. */
  public static SequenceRows read(SequenceSettings names, boolean measured, Job job, Run run) {
    SequenceColumns columns = SequenceColumns.of(names, job.roles(names.port()), job.settings());
    return new SequenceRows(columns, measured, job.input(names.port()), run);
  }

  private SequenceRows(SequenceColumns columns, boolean measured, Input input, Run run) {
    this.columns = columns;
    double cells = (double) input.rowBound() * columns.states().fields().size();
    run.claim(BYTES_PER_CELL * cells, WORK, REMEDY);
    sequences = new long[Math.toIntExact((long) cells)];
    positions = new long[sequences.length];
    states = new int[sequences.length];
    numbers = new int[sequences.length];
    frequencies = new double[columns.frequency().isPresent() ? sequences.length : 0];
    measurements = new double[measured ? sequences.length : 0];
    WideTableCheck check = new WideTableCheck(columns);
    input.forEach(
        run,
        row -> {
          read(row, run);
          check.add(row);
        });
    check.finish(key -> keys.find(key) >= 0);
    if (columns.sequence().isPresent()) {
      int[] sorted = names.sort(run::checkCancelled);
      Arrays.setAll(sequences, i -> i < count ? sorted[(int) sequences[i]] : 0);
    }
    int[] ranks =
        TwoKeySort.ranks(positions, count, TwoKeySort.distinct(positions, count, run), run);
    TwoKeySort buckets = TwoKeySort.of(sequences, i -> ranks[i], count, this::repeated, run);
    order = buckets.items();
    starts = buckets.starts();
  }

  private void read(Row row, Run run) {
    int sequence = sequenceOf(row, run);
    long most = 2 * ChainSettings.MOST_POSITIONS;
    Field position = columns.position().orElse(null);
    List<Field> fields = columns.states().fields();
    for (int place = 0; place < fields.size(); place++) {
      sequences[count] = sequence;
      if (columns.wide()) {
        positions[count] = columns.states().positions()[place];
      } else {
        positions[count] =
            position == null ? ++lengths[sequence] : position.whole(row, -most, most);
      }
      states[count] = stateOf(fields.get(place), row);
      if (frequencies.length > 0) {
        frequencies[count] = columns.frequency().orElseThrow().cell(row).number();
      }
      numbers[count++] = (int) row.number();
    }
  }

  private int sequenceOf(Row row, Run run) {
    int known = names.size();
    int sequence =
        names.add(columns.sequence().map(field -> field.key(row)).orElseGet(() -> nameOf(row)));
    if (names.size() > known && names.size() % KEYS_PER_CLAIM == 0) {
      run.claim((double) KEYS_PER_CLAIM * KeyIndex.BYTES_PER_KEY, WORK, REMEDY);
    }
    if (sequence == lengths.length) {
      lengths = Arrays.copyOf(lengths, 2 * sequence);
    }
    return sequence;
  }

  private String nameOf(Row row) {
    if (!columns.wide()) {
      return "1";
    }
    return row.id().isEmpty() ? Long.toString(row.number()) : row.id();
  }

  private int stateOf(Field field, Row row) {
    String written = field.keyOrEmpty(row);
    if (written.isEmpty() || field.header().missingValues().contains(field.cell(row))) {
      return GAP;
    }
    if (measurements.length > 0) {
      measurements[count] = field.cell(row).number();
      if (keys.size() >= MEASUREMENTS_AS_STATES && Double.isFinite(measurements[count])) {
        return UNLISTED;
      }
    }
    int known = keys.size();
    String key = Keys.asState(written);
    int state = keys.add(key);
    if (!key.equals(written)) {
      spellings.merge(key, written, BinaryOperator.minBy(Keys.ORDER));
    }
    if (state == known) {
      meansMissing.set(state, field.isMissing(row));
    }
    if (keys.size() > 2 * ChainTerms.MOST_STATES) {
      throw field.refusal(
          row,
          "there are more states than a chain may have. Choose another column or, for"
              + " measurements, learn a hidden chain.");
    }
    return state;
  }

  public SequenceColumns columns() {
    return columns;
  }

  public List<String> names() {
    return names.keys();
  }

  /** The distinct values of the state columns, which {@link #state} numbers. */
  public List<String> keys() {
    return keys.keys();
  }

  /** A key as the table writes it. */
  public String spelling(String key) {
    return spellings.getOrDefault(key, key);
  }

  /** Whether the key is a word such as NA. */
  public boolean meansMissing(int state) {
    return meansMissing.get(state);
  }

  public int size() {
    return count;
  }

  /** The index of a sequence's first cell, or after the last sequence, the size. */
  public int start(int sequence) {
    return starts[sequence];
  }

  public long position(int index) {
    return positions[order[index]];
  }

  /** An index into {@link #keys}, or {@link #GAP}. */
  public int state(int index) {
    return states[order[index]];
  }

  /** NaN where the cell is no number. */
  public double measurement(int index) {
    return state(index) == GAP ? Double.NaN : measurements[order[index]];
  }

  /** 1 without such a column, and NaN where the cell is no number. */
  public double frequency(int index) {
    return frequencies.length == 0 ? 1 : frequencies[order[index]];
  }

  /** Where the sequences were observed. */
  public ChainExtent.Observed observed() {
    LongSummaryStatistics all = Arrays.stream(positions, 0, count).summaryStatistics();
    return new ChainExtent.Observed(
        all.getMin(), all.getMax(), columns.position().isEmpty(), columns.states().named());
  }

  /** The column that a cell's state was read from. */
  public Field stateField(int index) {
    List<Field> fields = columns.states().fields();
    return fields.get(order[index] % fields.size());
  }

  public Refusal refusal(int index, Field field, String problem) {
    return field.refusal(numbers[order[index]], problem);
  }

  private Refusal repeated(int earlier, int later) {
    String problem =
        (columns.wide()
                ? "it repeats the sequence of row "
                : "it repeats the sequence and position of row ")
            + numbers[earlier]
            + ". Keep one of them or, if another column tells them apart, name it in the setting"
            + " sequence-column or group-columns.";
    return columns.states().fields().get(0).header().refusal(numbers[later], problem);
  }
}
