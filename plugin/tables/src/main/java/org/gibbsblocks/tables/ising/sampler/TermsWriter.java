package org.gibbsblocks.tables.ising.sampler;

import java.util.List;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.node.Job;

/** Writes each term's sufficient statistic, for as many samples as its limit has room for. */
final class TermsWriter {
  static final List<Column> COLUMNS =
      List.of(
          Column.text("Term"),
          Column.text("Source"),
          Column.text("Target"),
          Column.text("State"),
          Column.real("Statistic"));

  /** A questionnaire has hundreds of terms, so this table could dwarf the samples. */
  private static final long MOST_ROWS = 5_000_000;

  private final TableWriter out;
  private final SamplerOutputColumns columns;
  private final Job job;
  private long rows;
  private boolean full;

  TermsWriter(TableWriter out, SamplerOutputColumns columns, Job job) {
    this.out = out;
    this.columns = columns;
    this.job = job;
  }

  void write(DrawnSample draw, ModelSpec model, Family family) {
    if (full) {
      return;
    }
    rows += family.parameters();
    if (rows > MOST_ROWS) {
      full = true;
      job.warn(
          "The terms table ends before sample "
              + draw.number().text()
              + ", at its limit of five million rows. The other tables are complete.");
      return;
    }
    double[] statistics = family.statistics(draw.states());
    for (int k = 0; k < statistics.length; k++) {
      TermName name = model.rows().get(k).name();
      columns.start(out, draw).text(name.kind().id()).text(name.source()).text(name.target());
      out.text(name.state()).real(statistics[k]).endRow();
    }
  }
}
