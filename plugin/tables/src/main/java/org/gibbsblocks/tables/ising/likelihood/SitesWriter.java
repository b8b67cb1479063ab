package org.gibbsblocks.tables.ising.likelihood;

import java.util.List;
import java.util.function.Supplier;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.dataset.Dataset.Sample;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.ExpectedColumns;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.node.Job;

/** Writes the sites output of one model: a row a site, or for Potts a row a site and state. */
final class SitesWriter {
  private static final String MESSAGE = "Writing the sites";
  private static final int SITES_BETWEEN_REPORTS = 4096;

  private final Dataset data;
  private final SiteProbabilities laws;
  private final SampleBestMaps best;
  private final Supplier<TableWriter> rows;
  private final Cell[] labels;
  private final int firstState;
  private int rowsRead;

  SitesWriter(
      Dataset data, SiteProbabilities laws, SampleBestMaps best, Supplier<TableWriter> rows) {
    this.data = data;
    this.laws = laws;
    this.best = best;
    this.rows = rows;
    labels =
        data.labels().names().stream()
            .map(name -> name.isEmpty() ? Cells.MISSING : Cells.text(name))
            .toArray(Cell[]::new);
    firstState = data.labels().spins().hasFieldPerState() ? 0 : 1;
  }

  void write(Job job, ExpectedColumns columns, Run run) {
    if (columns.places().isPresent()) {
      List<Field> places = columns.places().get().all();
      Table table = job.input(DataSettings.DATA).table();
      table.forEach(
          row -> {
            if (!Input.isEmpty(row, table.schema())) {
              follow(row, places, run);
            }
          });
      return;
    }
    for (int index = 0; index < data.samples().size(); index++) {
      Sample sample = data.samples().get(index);
      Sites sites = data.sitesOf(sample);
      Cell name = sample.cell(columns.types());
      for (int site = 0; site < sites.count(); site++) {
        if (site % SITES_BETWEEN_REPORTS == 0) {
          run.progress((index + site / (double) sites.count()) / data.samples().size(), MESSAGE);
        }
        for (int state = firstState; state < labels.length; state++) {
          TableWriter out = rows.get().cell(name);
          columns.types().writePlace(sites, site, out);
          columns.endRow(figures(out, index, site, state), sample.rowId());
        }
      }
    }
  }

  /** The input's rows keep their order and their own cells. A dropped site has no row. */
  private void follow(Row row, List<Field> places, Run run) {
    SiteTable table = data.rows().orElseThrow().table();
    if (rowsRead % SITES_BETWEEN_REPORTS == 0) {
      run.progress(rowsRead / (double) table.siteOfRow().length, MESSAGE);
    }
    int sample = table.sampleOfRow()[rowsRead];
    int site = table.siteOfRow()[rowsRead++];
    for (int state = firstState; site >= 0 && state < labels.length; state++) {
      TableWriter out = rows.get();
      for (Field place : places) {
        out.cell(place.cell(row));
      }
      figures(out, sample, site, state).endRow();
    }
  }

  private TableWriter figures(TableWriter out, int sample, int site, int state) {
    int observed = data.samples().get(sample).states()[site];
    return out.cell(labels[state])
        .realOrMissing(laws.marginal().get(sample).probability(site, state))
        .realOrMissing(laws.conditional().get(sample).probability(site, state))
        .realOrMissing(laws.residual(sample, site, state, observed))
        .cell(observed == IsingModel.FREE ? Cells.MISSING : labels[observed])
        .flag(best.states().get(sample)[site] == state);
  }
}
