package org.gibbsblocks.tables.sbm.predictor;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.covariates.PairGrid;
import org.gibbsblocks.core.sbm.predict.TopPairs;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.MembershipsReader;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.sbm.terms.PairValues;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.view.Panel;

/** The output where no pairs are given: the missing links, or the unexpected edges. */
final class RankedPairs implements Result {
  private static final double MOST_ROWS = 1e8;

  private final FittedLinks fit;
  private final boolean perNode;
  private final boolean withLayer;
  private final List<List<TopPairs.Ranked>> byLayer = new ArrayList<>();

  RankedPairs(Job job) {
    fit = new FittedLinks(job, job.run().part(0, 0.4));
    perNode = job.get(PredictorSettings.PER_NODE);
    long top = job.get(PredictorSettings.TOP);
    double nodes = fit.nodes.memberships().nodes().total();
    if (perNode && fit.layers.size() * nodes * Math.min(nodes, (double) top) > MOST_ROWS) {
      throw PredictorSettings.TOP
          .about()
          .refusal("would give over 100 million rows for these nodes. Lower it.");
    }
    withLayer = job.headers().get(SbmPredictorNode.BLOCKS).find(LayerNames.COLUMN).isPresent();
    if (fit.covariates.needsPairs() && !job.headers().has(SbmPredictorNode.EDGES)) {
      throw new Refusal(
          "The fit has covariates of pairs, so the top pairs need their values. Connect the edges that it was fitted to, or a table of pairs to predict.");
    }
    if (!fit.table.covariates().isEmpty()) {
      PairValues.requireFew(
          new PairGrid(fit.kind, fit.nodes.memberships().nodes(), fit.layers.size()), "");
    }
    for (LayerLinks layer : fit.layers) {
      TopPairs search = new TopPairs(layer.links(), layer.network(), (int) top, perNode);
      double step = 0.6 / fit.layers.size();
      Run run = job.run().part(0.4 + step * byLayer.size(), 0.4 + step * (byLayer.size() + 1));
      byLayer.add(
          job.get(PredictorSettings.RANK) == PredictorSettings.Ranking.MISSING
              ? search.missing(run)
              : search.unexpected(run));
    }
  }

  static Schema schema(Headers headers, Settings settings) {
    ColumnRoles roles = new ColumnRoles(headers.get(SbmPredictorNode.MEMBERSHIPS), settings);
    Column node = Column.keys("Node", List.of(MembershipsReader.Columns.of(roles).node().column()));
    return new Schema(
            headers
                .get(SbmPredictorNode.BLOCKS)
                .find(LayerNames.COLUMN)
                .map(LayerNames::output)
                .stream()
                .toList())
        .plus(settings.get(PredictorSettings.PER_NODE) ? List.of(node) : List.of())
        .plus(List.of(Column.integer("Rank"), node.named("Source"), node.named("Target")))
        .plus(FittedLinks.columns(headers, settings));
  }

  @Override
  public void write(Outputs outputs, Run run) {
    TableWriter out = outputs.writer(SbmPredictorNode.PREDICTIONS);
    for (int layer = 0; layer < byLayer.size(); layer++) {
      write(layer, out);
    }
  }

  private void write(int layer, TableWriter out) {
    List<TopPairs.Ranked> pairs = byLayer.get(layer);
    int rank = 0;
    for (int row = 0; row < pairs.size(); row++) {
      TopPairs.Ranked pair = pairs.get(row);
      rank = perNode && row > 0 && pairs.get(row - 1).node() != pair.node() ? 1 : rank + 1;
      if (withLayer) {
        out.text(fit.table.layerNames().name(layer));
      }
      if (perNode) {
        out.text(fit.nodes.name(pair.node()));
      }
      boolean isSource = fit.nodes.memberships().nodes().sideOf(pair.node()) == 0;
      int source = isSource ? pair.node() : pair.partner();
      int target = isSource ? pair.partner() : pair.node();
      out.whole(rank).text(fit.nodes.name(source)).text(fit.nodes.name(target));
      for (Cell cell : fit.cells(layer, source, target)) {
        out.cell(cell);
      }
      out.endRow();
    }
  }

  @Override
  public List<Panel> panels() {
    return List.of();
  }
}
