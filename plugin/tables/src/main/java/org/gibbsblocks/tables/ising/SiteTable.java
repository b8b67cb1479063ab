package org.gibbsblocks.tables.ising;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.Job;

/**
 * A table with a row for each site of each sample, as designs. Samples with the same sites and
 * covariates share one. Samples are in the order of their keys; a table without a Sample column has
 * one, named 1.
 */
public final class SiteTable {
  private final List<String> samples;
  private final List<Design> designs;
  private final int[] designOfSample;
  private final int[] sampleOfRow;
  private final int[] siteOfRow;

  SiteTable(
      List<String> samples,
      List<Design> designs,
      int[] designOfSample,
      int[] sampleOfRow,
      int[] siteOfRow) {
    this.samples = samples;
    this.designs = designs;
    this.designOfSample = designOfSample;
    this.sampleOfRow = sampleOfRow;
    this.siteOfRow = siteOfRow;
  }

  /**
   * Reads the table in one pass.
   *
   * @param graph the graph table
   * @param steps of the coordinates in all groups
   * @param visitor is shown each row that is not empty, in order, to read further columns
   */
  public static SiteTable read(
      Input input,
      SiteColumns.Found columns,
      SiteSpec spec,
      Optional<Network> graph,
      SharedSteps steps,
      Job job,
      Consumer<Row> visitor) {
    boolean preferNames = graph.isPresent() || spec.namesSites();
    SiteRows rows = new SiteRows(input, columns, spec, preferNames, job.run());
    input.forEach(job.run().part(0, 0.1), visitor.andThen(rows::add));
    if (rows.size() == 0) {
      throw input.header().refusal("it has no rows. Give it a row for each site.");
    }
    if (!rows.areNamed() && spec.namesSites()) {
      throw input
          .header()
          .refusal(
              "the model is one of named sites, and no Node column was found. Choose it with the"
                  + " setting node-column. (A model names the sites of a lattice as r3c4.)");
    }
    rows.requireNoCodes();
    rows.sortKeys();
    Places places =
        rows.areNamed()
            ? new NodePlaces(rows, spec, graph, job)
            : new CellPlaces(rows, spec, steps, job);
    return new SampleSorter(rows, places, spec, job).sort();
  }

  public List<String> samples() {
    return samples;
  }

  public List<Design> designs() {
    return designs;
  }

  /** A sample's place among the {@link #designs}. */
  public int designOf(int sample) {
    return designOfSample[sample];
  }

  /** How many rows the visitor was shown. */
  public int rows() {
    return siteOfRow.length;
  }

  public int sampleOfRow(int row) {
    return sampleOfRow[row];
  }

  /** The row's site in its sample's design, or -1 where it was dropped. */
  public int siteOfRow(int row) {
    return siteOfRow[row];
  }
}
