package org.gibbsblocks.tables.ising.dataset;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.Neighbourhood;
import org.gibbsblocks.tables.ising.layout.DataColumns;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.LayoutResolver;
import org.gibbsblocks.tables.ising.layout.LongColumns;
import org.gibbsblocks.tables.ising.layout.WideColumns;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.node.Job;

/**
 * Reads the rows of the data table, in whichever layout its columns have. The model of a compared
 * group gets the samples of that group.
 *
 * @param graph the graph table
 * @param itemsOnLattice whether items that are named as the sites of a lattice are its sites
 */
public record DataReader(
    Job job, ModelSpec model, Optional<SiteGraph> graph, boolean itemsOnLattice) {
  public Dataset read(DataColumns columns) {
    FittedData reading = model.fitted().with(job.settings(), job.headers().get(DataSettings.DATA));
    Dataset data =
        columns instanceof LongColumns bySite
            ? new LongReader(job, model, graph, bySite).read(reading)
            : readWide((WideColumns) columns, reading);
    Header header = job.headers().get(DataSettings.DATA);
    Optional<String> group = model.groupIn(header);
    if (group.isPresent() && !data.groups().contains(group.get())) {
      throw model.groupLacksIn(header);
    }
    return checked(group.map(data::only).orElse(data), model.sites());
  }

  private Dataset readWide(WideColumns columns, FittedData reading) {
    Header header = columns.roles().header();
    boolean grid = columns.layout() == DataLayout.GRID;
    if (!model.sites().covariates().isEmpty()) {
      throw header.refusal(
          "the model has covariates, so the table needs a row for each site. Unpivot it.");
    }
    if (grid && (graph.isPresent() || model.sites().namesSites())) {
      throw header.refusal(
          "a grid's neighbours are those of a lattice, and the graph or model has named sites."
              + " Set layout to items, or give each site a row with its Node.");
    }
    Optional<Refusal> doubt = LayoutResolver.doubt(job.headers(), job.settings(), model);
    if (doubt.isPresent()
        && !QuestionnaireSigns.areEnough(
            job.input(DataSettings.DATA).rowBound(), columns.values().size())) {
      throw doubt.get();
    }
    WideRows rows = WideRows.read(columns, model, job);
    if (doubt.isPresent() && !QuestionnaireSigns.areIn(rows.lines())) {
      throw doubt.get();
    }
    FittedData asRead = reading.readAs(columns.layout(), "");
    return grid
        ? new GridReader(job, model).read(rows, asRead)
        : new ItemsReader(job, model, graph, itemsOnLattice, asRead).read(rows);
  }

  private Dataset checked(Dataset data, SiteSpec spec) {
    warnOfCase(data.labels());
    boolean shaped = spec.boundary() != Boundary.FREE || spec.neighbours() != Neighbourhood.FOUR;
    // A graph table stands in for the lattice's edges, but knows no outermost ring.
    boolean needsLattice = graph.isEmpty() ? shaped : spec.boundary() == Boundary.FIXED;
    if (needsLattice && !(data.designs().get(0).sites() instanceof LatticeSites)) {
      throw new Refusal(
          "The boundary and the number of neighbours belong to a lattice, and these sites have"
              + " names and no coordinates. Set boundary to free and neighbours to 4.");
    }
    return data;
  }

  /** AA and Aa are different states, and Oak and oak may be a slip. */
  private void warnOfCase(StateLabels labels) {
    List<String> names = labels.names();
    if (labels.spins().hasFieldPerState()
        && names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count()
            < names.size()) {
      job.warn("Values that differ only in case are different states: " + Names.quote(names) + ".");
    }
  }
}
