package org.gibbsblocks.tables.ising.sampler;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.ising.model.ModelRow;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermKind;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.LatticeAxis;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.sitetable.SharedSteps;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;

/**
 * One model with the sites that it is drawn on.
 *
 * @param carried the cells of the sites table that the samples repeat
 */
record SamplingInput(
    ModelSpec model,
    StateLabels labels,
    List<SiteDesign> designs,
    List<Template> templates,
    MemoryTable carried) {
  /**
   * What samples are drawn on: one set of sites, of which some may be held.
   *
   * @param inputSample its sample in the sites table; empty where one template serves them all
   * @param design its place among the input's designs
   * @param held a state, or {@link IsingModel#FREE}, for each site
   * @param rowOfSite where each site stands among the input's carried rows; empty without them
   */
  record Template(String inputSample, int design, int[] held, int[] rowOfSite) {}

  static final String SMALLER = "Use fewer sites.";

  /** So that a node that has just been dropped into a workflow runs. */
  private static final LatticeAxis USUAL_SIDE = LatticeAxis.counting(32);

  /** Models may give a column different roles. The summary shows those of the first. */
  static SamplingInput read(
      ModelSpec model,
      Optional<SiteGraph> graph,
      SamplerOutputColumns columns,
      boolean isFirst,
      Job job) {
    return job.headers().has(SamplerPorts.SITES)
        ? onListedSites(
            model,
            graph,
            columns,
            isFirst
                ? job.roles(SamplerPorts.SITES)
                : new ColumnRoles(job.headers().get(SamplerPorts.SITES), job.settings()),
            job)
        : onOwnSites(model, graph, job);
  }

  /**
   * With the settings' model, whose Potts field can name its state only once the sites are read.
   */
  static SamplingInput fromSettings(
      Optional<SiteGraph> graph, SamplerOutputColumns columns, Job job) {
    SamplingInput input = read(modelOfSettings("", job), graph, columns, true, job);
    if (!input.labels.spins().hasFieldPerState()) {
      return input;
    }
    ModelSpec model = modelOfSettings(input.labels.names().get(0), job);
    return new SamplingInput(model, input.labels, input.designs, input.templates, input.carried);
  }

  SiteDesign design(Template template) {
    return designs.get(template.design());
  }

  private static ModelSpec modelOfSettings(String favouredState, Job job) {
    TermName field = TermName.of(TermKind.FIELD).ofState(favouredState);
    return ModelSpec.of(
        List.of(
            ModelRow.of(field, job.get(IsingSamplerSettings.FIELD)),
            ModelRow.of(TermName.of(TermKind.COUPLING), job.get(IsingSamplerSettings.COUPLING))),
        job.settings());
  }

  private static SiteDesign ownDesign(SiteSpec spec, Optional<SiteGraph> graph, Job job) {
    if (job.headers().schemas().isEmpty() && spec.rows().isEmpty()) {
      return SiteDesign.of(LatticeSites.whole(USUAL_SIDE, USUAL_SIDE, spec, job.run(), SMALLER));
    }
    return spec.withoutTable(graph, job.run(), SMALLER);
  }

  private static SamplingInput onOwnSites(ModelSpec model, Optional<SiteGraph> graph, Job job) {
    StateLabels labels = model.states().resolve();
    SiteDesign design = ownDesign(model.sites(), graph, job);
    int[] held = nothingHeld(design, job);
    new FixedBoundary(labels, job).hold(design.sites().ring(), held, site -> IsingModel.FREE);
    Template template = new Template("", 0, held, new int[0]);
    return new SamplingInput(
        model, labels, List.of(design), List.of(template), new MemoryTable(Schema.of()));
  }

  private static SamplingInput onListedSites(
      ModelSpec model,
      Optional<SiteGraph> graph,
      SamplerOutputColumns columns,
      ColumnRoles roles,
      Job job) {
    model.fitted().remind(roles, IsingSamplerSettings.SITE_COLUMNS.settings());
    SiteColumns.Found places =
        IsingSamplerSettings.SITE_COLUMNS.resolve(
            roles, model, graph.isPresent(), SamplerOutputColumns.HINT);
    SiteValues values = new SiteValues(model, columns.carried(), roles, job);
    SiteTable table =
        SiteTable.read(
            job.input(SamplerPorts.SITES),
            places,
            model.sites(),
            graph,
            SharedSteps.of(places.row(), places.column(), job),
            job,
            values::add);
    StateLabels labels = values.decode();
    List<Template> templates = templates(table, values, new FixedBoundary(labels, job), job);
    Optional<String> group = model.groupIn(roles.header());
    if (group.isPresent()) {
      templates =
          IntStream.range(0, templates.size())
              .filter(k -> table.groups().get(k).equals(group.get()))
              .mapToObj(templates::get)
              .toList();
      if (templates.isEmpty()) {
        throw model.groupLacksIn(roles.header());
      }
    }
    Template first = templates.get(0);
    boolean allAlike =
        job.get(IsingSamplerSettings.FIXED_COLUMN).isEmpty()
            && templates.stream()
                .allMatch(
                    t -> t.design() == first.design() && Arrays.equals(t.held(), first.held()));
    if (allAlike) {
      templates = List.of(new Template("", first.design(), first.held(), first.rowOfSite()));
    }
    return new SamplingInput(model, labels, table.designs(), templates, values.carried());
  }

  private static List<Template> templates(
      SiteTable table, SiteValues values, FixedBoundary ring, Job job) {
    List<Template> templates =
        IntStream.range(0, table.samples().size())
            .mapToObj(
                sample -> {
                  int design = table.designOfSample()[sample];
                  int[] held = nothingHeld(table.designs().get(design), job);
                  return new Template(
                      table.samples().get(sample), design, held, new int[held.length]);
                })
            .toList();
    for (int row = 0; row < table.siteOfRow().length; row++) {
      int site = table.siteOfRow()[row];
      if (site >= 0) {
        Template template = templates.get(table.sampleOfRow()[row]);
        template.rowOfSite()[site] = row;
        template.held()[site] = values.fixed(row);
      }
    }
    for (Template template : templates) {
      job.run().checkCancelled();
      ring.hold(
          table.designs().get(template.design()).sites().ring(),
          template.held(),
          site -> values.observed(template.rowOfSite()[site]));
    }
    return templates;
  }

  private static int[] nothingHeld(SiteDesign design, Job job) {
    job.run().claim(100 + 8.0 * design.sites().count(), "Holding the sites", SMALLER);
    int[] held = new int[design.sites().count()];
    Arrays.fill(held, IsingModel.FREE);
    return held;
  }
}
