package org.gibbsblocks.tables.chainnormaliser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.gibbsblocks.core.chain.Buckets;
import org.gibbsblocks.core.chain.Positions;
import org.gibbsblocks.core.chain.Terms;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.chain.Extent;
import org.gibbsblocks.tables.data.KeyIndex;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Input;

/** The rows of the sequences table, read before the chain is known and then checked against it. */
final class SequenceRows {
  private static final int BYTES_PER_ROW = 44 + Buckets.BYTES_PER_ITEM;
  private static final int KEYS_PER_CLAIM = 1024;
  private static final String WORK = "Reading the sequences table";
  private static final String REMEDY = "Score fewer sequences at a time.";

  private final SequenceColumns columns;
  private final KeyIndex names = new KeyIndex();
  private final KeyIndex stateKeys = new KeyIndex();
  private final List<Boolean> mayBeGap = new ArrayList<>();
  private final long[] sequences;
  private final long[] positions;
  private final int[] states;
  private final int[] numbers;
  private int count;

  SequenceRows(SequenceColumns columns, Input input, Run run) {
    this.columns = columns;
    run.claim((double) BYTES_PER_ROW * input.rowBound(), WORK, REMEDY);
    int bound = Math.toIntExact(input.rowBound());
    sequences = new long[bound];
    positions = new long[bound];
    states = new int[bound];
    numbers = new int[bound];
    input.forEach(run, row -> read(row, run));
  }

  private void read(Row row, Run run) {
    int known = names.size();
    sequences[count] = names.add(columns.sequence().map(field -> field.key(row)).orElse("1"));
    if (names.size() > known && names.size() % KEYS_PER_CLAIM == 0) {
      run.claim((double) KEYS_PER_CLAIM * KeyIndex.BYTES_PER_KEY, WORK, REMEDY);
    }
    long most = 2 * ChainSettings.MOST_POSITIONS;
    positions[count] = columns.position().whole(row, -most, most);
    states[count] = stateKeys.add(Keys.asState(columns.state().keyOrEmpty(row)));
    if (states[count] == mayBeGap.size()) {
      mayBeGap.add(columns.state().isMissing(row));
    }
    if (stateKeys.size() > 2 * Terms.MOST_STATES) {
      throw columns
          .state()
          .refusal(row, "there are more states than a chain may have. Choose another column.");
    }
    numbers[count++] = (int) row.number();
  }

  LongSummaryStatistics observed() {
    return Arrays.stream(positions, 0, count).summaryStatistics();
  }

  /** Checks the rows against the chain and sorts them, once. */
  Observations sortFor(ChainTable table, Run run) {
    Extent extent = table.extent();
    int[] inChain = stateKeys.keys().stream().mapToInt(table.states()::find).toArray();
    int[] sorted = names.sort(run::checkCancelled);
    for (int i = 0; i < count; i++) {
      if (!extent.contains(positions[i])) {
        throw columns.position().refusal(numbers[i], extent.outside(positions[i]));
      }
      if (inChain[states[i]] < 0 && !mayBeGap.get(states[i])) {
        throw unknownState(i, table);
      }
      states[i] = inChain[states[i]];
      sequences[i] = sorted[(int) sequences[i]];
    }
    long[] distinct = Buckets.distinct(positions, count, run);
    int[] ranks = Buckets.ranks(positions, count, distinct, run);
    Positions.Builder stops = new Positions.Builder();
    Arrays.stream(distinct).forEach(position -> stops.add(position, position));
    Buckets order = Buckets.of(sequences, i -> ranks[i], count, this::repeated, run);
    return new Observations(names.keys(), stops.build(), order, ranks, states);
  }

  private Refusal unknownState(int index, ChainTable table) {
    return columns
        .state()
        .refusal(
            numbers[index],
            String.format(
                "%s is not a state of the chain, whose states are %s. Correct it, or add it to the"
                    + " potentials table.",
                Names.quote(stateKeys.keys().get(states[index])), Names.quote(table.names())));
  }

  private Refusal repeated(int earlier, int later) {
    String problem =
        "it repeats the sequence and position of row "
            + numbers[earlier]
            + ". Keep one of them or, if another column tells them apart, name it in the setting"
            + " sequence-column or group-columns.";
    return columns.position().header().refusal(numbers[later], problem);
  }
}
