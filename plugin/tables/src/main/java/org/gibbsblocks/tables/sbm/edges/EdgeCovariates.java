package org.gibbsblocks.tables.sbm.edges;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.covariates.PairGrid;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.sbm.terms.PairValues;

/**
 * The covariates of pairs, from a network's edge table.
 *
 * @param gap says which pairs have no row, where some that are observed have none
 */
public record EdgeCovariates(PairValues values, Optional<String> gap) {
  private static final String NO_ROW = "A pair with no row has no covariate. ";

  /** The list's ends must be nodes by now, and {@code names} gives theirs. */
  public static EdgeCovariates read(
      Job job,
      List<Field> fields,
      EdgeList list,
      LineLayers layers,
      MergedEdges merged,
      PairGrid grid,
      IntFunction<String> names,
      Run run) {
    boolean lacking =
        !fields.isEmpty() && list.edgeLines() + (double) merged.unobserved().size() < grid.count();
    PairValues.requireFew(grid, lacking ? "The edges table lacks rows for some. " + NO_ROW : "");
    run.claim(
        8 * grid.count() * fields.size(),
        "The covariates of all pairs",
        "Use a part of the network, or give Java more memory.");
    PairValues values = new PairValues(grid, fields);
    if (fields.isEmpty()) {
      return new EdgeCovariates(values, Optional.empty());
    }
    BitSet known = new BitSet();
    for (int pair = 0; pair < merged.unobserved().size(); pair++) {
      known.set(grid.index(merged.unobserved(), pair));
    }
    BitSet hidden = (BitSet) known.clone();
    Header header = fields.get(0).header();
    LineLayers.revisit(
        list,
        0,
        list.edgeLines(),
        job.input(header.port()),
        run,
        (row, line) -> {
          if (list.sources[line] != list.targets[line]) {
            int index = grid.index(layers.of(line), list.sources[line], list.targets[line]);
            values.put(row, index, !hidden.get(index));
            known.set(index);
          }
        });
    int first = known.nextClearBit(0);
    if (first >= grid.count()) {
      return new EdgeCovariates(values, Optional.empty());
    }
    NodePairs all = grid.all();
    return new EdgeCovariates(
        values,
        Optional.of(
            String.format(
                Locale.ROOT,
                "%,.0f of the %,.0f pairs have no row, such as %s and %s%s. %s",
                grid.count() - known.cardinality(),
                grid.count(),
                Names.quote(names.apply(all.sources()[first])),
                Names.quote(names.apply(all.targets()[first])),
                grid.layers() > 1
                    ? " in the layer " + Names.quote(layers.names().name(all.layerOf(first)))
                    : "",
                NO_ROW)));
  }
}
