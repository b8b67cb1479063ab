package org.gibbsblocks.tables.sbm.sampler;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.covariates.PairGrid;
import org.gibbsblocks.core.sbm.model.PairEffects;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.FittedCovariates;
import org.gibbsblocks.tables.sbm.MembershipsTable;
import org.gibbsblocks.tables.sbm.terms.PairValues;

/**
 * The covariates under which samples are drawn: the nodes' from the memberships, and the pairs'
 * from the pairs table.
 *
 * @param columns how many the pairs table gives
 */
record SampledCovariates(FittedCovariates fitted, PairValues values, int columns) {
  static SampledCovariates read(Job job, BlocksTable table, MembershipsTable nodes, Run run) {
    FittedCovariates fitted = new FittedCovariates(table, nodes);
    PairGrid grid =
        new PairGrid(table.model().kind(), nodes.memberships().nodes(), table.layers().size());
    PairValues.requireFew(grid, "");
    if (!fitted.needsPairs()) {
      return new SampledCovariates(fitted, new PairValues(grid, List.of()), 0);
    }
    Input pairs = job.find(SbmSamplerNode.PAIRS).orElseThrow(SampledCovariates::needsPairs);
    ColumnRoles roles = job.roles(SbmSamplerNode.PAIRS);
    List<Field> fields = fitted.columns(roles);
    ColumnRoles.Pair ends = SbmSamplerSettings.ENDS.get(roles);
    Optional<Field> layers = table.layerNames().columnIn(roles, SbmSamplerSettings.LAYER);
    run.claim(
        8 * grid.count() * fields.size(), "The covariates of all pairs", "Give Java more memory.");
    PairValues values = new PairValues(grid, fields);
    pairs.forEach(
        run,
        row -> {
          int layer = layers.map(field -> table.layerNames().get(field, row)).orElse(0);
          nodes
              .pair(ends.first().keyOrEmpty(row), ends.second().keyOrEmpty(row))
              .filter(pair -> pair.source() != pair.target())
              .ifPresent(
                  pair -> values.put(row, grid.index(layer, pair.source(), pair.target()), false));
        });
    long unknown =
        IntStream.range(0, (int) grid.count())
            .filter(
                pair ->
                    IntStream.range(0, fields.size())
                        .anyMatch(k -> Double.isNaN(values.column(k)[pair])))
            .count();
    if (unknown == grid.count()) {
      throw pairs
          .header()
          .refusal(
              "it has the covariates of no pair of the fit's nodes. Connect the edges that the model was fitted to.");
    }
    if (unknown > 0) {
      job.warn(
          "Pairs whose covariates the pairs table lacks cannot be drawn, and have a missing Weight: "
              + unknown
              + ".");
    }
    return new SampledCovariates(fitted, values, fields.size());
  }

  static Refusal needsPairs() {
    return new Refusal(
        "The fit has covariates of pairs, so a sample needs their values. Connect the edges that it was fitted to, or a table like them, to the pairs input.");
  }

  PairEffects effects(int layer) {
    return fitted.effects(values, layer);
  }

  /** Whether a sample has a row for every pair, as SBM VEM then needs. */
  boolean listsAllPairs() {
    return columns > 0;
  }

  void write(int layer, int source, int target, TableWriter out) {
    for (int k = 0; k < columns; k++) {
      out.realOrMissing(values.column(k)[values.grid().index(layer, source, target)]);
    }
  }
}
