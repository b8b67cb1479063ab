package org.gibbsblocks.tables.isinglikelihood;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.FittedData;
import org.gibbsblocks.tables.ising.LatticeSites;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.Neighbours;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.ising.SiteSpec;
import org.gibbsblocks.tables.ising.StateLabels;
import org.gibbsblocks.tables.ising.StateSpec;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;

/** Reads the data table for a model. Models that agree on sites and states share the result. */
final class DataReader {
  private final Job job;

  private final Optional<Network> graph;
  private final Map<Question, Dataset> known = new HashMap<>();

  private final Map<Blank, Dataset> withoutData = new HashMap<>();

  private record Blank(SiteSpec sites, StateLabels labels, FittedData fitted) {}

  private record Question(SiteSpec sites, StateSpec states, FittedData fitted) {}

  DataReader(Job job) {
    this.job = job;

    graph = Network.read(job);
  }

  Optional<Network> graph() {
    return graph;
  }

  Dataset read(ModelSpec model) {
    return known.computeIfAbsent(
        new Question(model.sites(), model.states(), model.fitted()),
        question -> checked(readAnew(model), model.sites()));
  }

  /** The model's own sites, where there is no data table. */
  Dataset unobserved(ModelSpec model, StateLabels labels, String remedy) {
    SiteSpec spec = model.sites();
    return withoutData.computeIfAbsent(
        new Blank(spec, labels, model.fitted()),
        blank ->
            Dataset.unobserved(
                spec.withoutTable(graph, job.run(), remedy), labels, model.fitted()));
  }

  private Dataset readAnew(ModelSpec model) {
    Header header = job.headers().get(Ports.DATA);
    // Models may give a column different roles. The summary shows those of the first.
    ColumnRoles roles =
        known.isEmpty() ? job.roles(Ports.DATA) : new ColumnRoles(header, job.settings());
    model.fitted().remind(roles, DataSettings.SITE_COLUMNS.settings());
    model.fitted().remind(roles, List.of(DataSettings.FREQUENCY_COLUMN));
    FittedData reading = model.fitted().with(job.settings(), header);
    Layout layout = new Layouts(job.headers(), job.settings()).resolve(Optional.of(model));
    if (layout != Layout.SITES) {
      return new WideData(job, model, graph, layout, reading).read(roles);
    }
    if (!model.fitted().valueColumn().isEmpty() && job.get(DataSettings.VALUE_COLUMN).isEmpty()) {
      roles.remember(DataSettings.VALUE_COLUMN, model.fitted().valueColumn());
    }
    SiteColumns.Found places =
        DataSettings.SITE_COLUMNS.resolve(roles, model, graph.isPresent(), Layouts.HINT);
    LongColumns columns =
        job.headers().has(Ports.MODEL)
            ? LongColumns.toEvaluate(roles, places, model, job)
            : LongColumns.toFit(roles, places);
    return new LongReader(job, model, graph, columns).read(reading);
  }

  private Dataset checked(Dataset data, SiteSpec spec) {
    warnOfCase(data.labels());
    boolean shaped = spec.boundary() != Boundary.FREE || spec.neighbours() != Neighbours.FOUR;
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
    if (labels.spins().isPotts()
        && names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count()
            < names.size()) {
      job.warn("Values that differ only in case are different states: " + Names.quote(names) + ".");
    }
  }
}
