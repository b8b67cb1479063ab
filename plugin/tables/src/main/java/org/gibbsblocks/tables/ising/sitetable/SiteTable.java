package org.gibbsblocks.tables.ising.sitetable;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.node.Job;

/**
 * A table with a row for each site of each sample, as designs. Samples with the same sites and
 * covariates share one. Rows that are not empty count from 0.
 *
 * @param samples in the order of their keys; a table without a Sample column has one, named 1
 * @param groups each sample's value in the column that is compared; empty without one
 * @param designOfSample each sample's place among the designs
 * @param siteOfRow each row's site in its sample's design, or -1 where it was dropped
 */
public record SiteTable(
    List<String> samples,
    List<String> groups,
    List<SiteDesign> designs,
    int[] designOfSample,
    int[] sampleOfRow,
    int[] siteOfRow) {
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
      Optional<SiteGraph> graph,
      SharedSteps steps,
      Job job,
      Consumer<Row> visitor) {
    boolean preferNames = graph.isPresent() || spec.namesSites();
    SiteRows rows = SiteRows.read(input, columns, spec, preferNames, visitor, job.run());
    RowPlaces places =
        rows.areNamed()
            ? new NodePlaces(rows, spec, graph, job)
            : new LatticePlaces(rows, spec, steps, job);
    return new SampleSorter(rows, places, spec, job).sort();
  }
}
