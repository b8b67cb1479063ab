package org.gibbsblocks.tables.ising.likelihood;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.tables.ising.dataset.DataReader;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.layout.DataColumns;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.ising.states.StateSpec;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;

/** The data of each model in a table. Models that agree on sites and states share them. */
public final class SharedDatasets {
  private final Job job;
  private final Optional<SiteGraph> graph;
  private final Map<Reading, Dataset> known = new HashMap<>();

  private record Reading(SiteSpec sites, StateSpec states, FittedData fitted, String group) {
    static Reading of(ModelSpec model) {
      return new Reading(
          model.sites(),
          model.states(),
          model.fitted(),
          model.fitted().chosen().containsKey(FittedData.COMPARE_KEY) ? model.name() : "");
    }
  }

  public SharedDatasets(Job job, Optional<SiteGraph> graph) {
    this.job = job;
    this.graph = graph;
  }

  Optional<SiteGraph> graph() {
    return graph;
  }

  public Dataset read(ModelSpec model) {
    // Models may give a column different roles. The summary shows those of the first.
    ColumnRoles roles =
        known.isEmpty()
            ? job.roles(DataSettings.DATA)
            : new ColumnRoles(job.headers().get(DataSettings.DATA), job.settings());
    return known.computeIfAbsent(
        Reading.of(model),
        reading ->
            new DataReader(job, model, graph, !model.sites().namesSites())
                .read(DataColumns.resolve(roles, job.headers(), job.settings(), model, job::warn)));
  }

  /** The model's own sites, where there is no data table. */
  Dataset unobserved(ModelSpec model, StateLabels labels, String remedy) {
    return known.computeIfAbsent(
        Reading.of(model),
        reading ->
            Dataset.unobserved(
                model.sites().withoutTable(graph, job.run(), remedy), labels, model.fitted()));
  }
}
