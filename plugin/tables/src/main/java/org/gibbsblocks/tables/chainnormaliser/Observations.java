package org.gibbsblocks.tables.chainnormaliser;

import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.chain.Buckets;
import org.gibbsblocks.core.chain.Positions;
import org.gibbsblocks.core.chain.Scorer;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.data.TableWriter;

/**
 * The sequences to score.
 *
 * @param order the rows of each sequence, by position
 * @param stops each row's index into {@code positions}
 * @param states each row's state, or -1 for a gap
 */
record Observations(
    List<String> names, Positions positions, Buckets order, int[] stops, int[] states) {
  void writeScores(Scorer scorer, ChainTable table, TableWriter out, Run run) {
    for (int sequence = 0; sequence < names.size(); sequence++) {
      run.progress((double) sequence / names.size(), "Scoring the sequences");
      int[] rows =
          Arrays.stream(order.items(), order.starts()[sequence], order.starts()[sequence + 1])
              .filter(row -> states[row] >= 0)
              .toArray();
      if (rows.length == 0) {
        continue;
      }
      String name = names.get(sequence);
      int[] at = Arrays.stream(rows).map(row -> stops[row]).toArray();
      int[] seen = Arrays.stream(rows).map(row -> states[row]).toArray();
      scorer.score(
          at,
          seen,
          run,
          (i, logPrefix, logGivenFuture, givenNeighbours) ->
              out.text(name)
                  .whole(positions.get(at[i]))
                  .text(table.name(seen[i]))
                  .real(logPrefix)
                  .realOrMissing(logGivenFuture)
                  .realOrMissing(givenNeighbours)
                  .endRow());
    }
  }
}
