package org.gibbsblocks.tables.chain.normaliser;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.SequenceScorer;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.model.TwoKeySort;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.ChainExtent;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.chain.sequences.SequenceRows;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.MissingValues;

/** The sequences to score, checked against the chain. */
final class ScoredSequences {
  private final SequenceRows rows;
  private final ChainTable table;
  private final long shift;
  private final int[] inChain;
  private final long[] distinct;

  ScoredSequences(SequenceRows rows, ChainTable table, Run run) {
    this.rows = rows;
    this.table = table;
    ChainExtent extent = table.extent();
    shift = rows.observed().shiftInto(extent);
    inChain = rows.keys().stream().mapToInt(table.states()::find).toArray();
    long[] positions = new long[rows.size()];
    int count = 0;
    for (int i = 0; i < rows.size(); i++) {
      long position = rows.position(i) + shift;
      if (extent.contains(position)) {
        positions[count++] = position;
      } else if (!rows.columns().wide() || state(i) >= 0) {
        Field field = rows.columns().position().orElse(rows.stateField(i));
        throw rows.refusal(i, field, extent.outside(position));
      }
      if (rows.state(i) != SequenceRows.GAP && state(i) < 0 && !isGap(rows.state(i))) {
        throw unknownState(i);
      }
    }
    distinct = TwoKeySort.distinct(positions, count, run);
  }

  private int state(int index) {
    return rows.state(index) == SequenceRows.GAP ? -1 : inChain[rows.state(index)];
  }

  /** A word for no value is a gap, unless the chain has such a state. */
  private boolean isGap(int key) {
    String text = rows.keys().get(key);
    return rows.meansMissing(key)
        || (MissingValues.meansNoNumber(text) && !(text.equals("-") && rows.keys().contains("+")));
  }

  private Refusal unknownState(int index) {
    return rows.refusal(
        index,
        rows.stateField(index),
        String.format(
            "%s is not a state of the chain, whose states are %s. Correct it, add it to the"
                + " potentials table or, if it stands for no value, put it in the setting %s.",
            Names.quote(rows.keys().get(rows.state(index))),
            Names.quote(table.names()),
            MissingValues.KEY));
  }

  PositionSet positions() {
    PositionSet.Builder stops = new PositionSet.Builder();
    Arrays.stream(distinct).forEach(position -> stops.add(position, position));
    return stops.build();
  }

  void writeScores(SequenceScorer scorer, TableWriter out, UnusualSequences unusual, Run run) {
    List<String> names = rows.names();
    for (int sequence = 0; sequence < names.size(); sequence++) {
      run.progress((double) sequence / names.size(), "Scoring the sequences");
      int[] cells =
          IntStream.range(rows.start(sequence), rows.start(sequence + 1))
              .filter(cell -> state(cell) >= 0)
              .toArray();
      if (cells.length == 0) {
        continue;
      }
      String name = names.get(sequence);
      int[] at =
          Arrays.stream(cells)
              .map(cell -> Arrays.binarySearch(distinct, rows.position(cell) + shift))
              .toArray();
      int[] seen = Arrays.stream(cells).map(this::state).toArray();
      scorer.score(
          at,
          seen,
          run,
          (i, logPrefix, logGivenFuture, givenNeighbours) -> {
            out.text(name)
                .whole(distinct[at[i]])
                .text(table.name(seen[i]))
                .real(logPrefix)
                .realOrMissing(logGivenFuture)
                .realOrMissing(givenNeighbours);
            rows.columns()
                .frequency()
                .ifPresent(any -> out.realOrMissing(rows.frequency(cells[i])));
            out.endRow();
            if (i == cells.length - 1) {
              unusual.add(name, logPrefix, cells.length);
            }
          });
    }
  }
}
