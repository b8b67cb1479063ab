package org.gibbsblocks.tables.isingsampler;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.ising.Axis;
import org.gibbsblocks.tables.ising.Design;
import org.gibbsblocks.tables.ising.LatticeSites;
import org.gibbsblocks.tables.ising.ModelRow;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.SharedSteps;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.ising.SiteSpec;
import org.gibbsblocks.tables.ising.SiteTable;
import org.gibbsblocks.tables.ising.StateLabels;
import org.gibbsblocks.tables.ising.TermKind;
import org.gibbsblocks.tables.ising.TermName;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;

/**
 * One model with the sites that it is drawn on.
 *
 * @param carried the cells of the sites table that the samples repeat
 */
record Scene(
    ModelSpec model,
    StateLabels labels,
    List<Design> designs,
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
  private static final Axis USUAL_SIDE = Axis.counting(32);

  /** Models may give a column different roles. The summary shows those of the first. */
  static Scene read(
      ModelSpec model, Optional<Network> graph, OutputColumns columns, boolean isFirst, Job job) {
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
  static Scene fromSettings(Optional<Network> graph, OutputColumns columns, Job job) {
    Scene input = read(modelOfSettings("", job), graph, columns, true, job);
    if (!input.labels.spins().hasFieldPerState()) {
      return input;
    }
    ModelSpec model = modelOfSettings(input.labels.names().get(0), job);
    return new Scene(model, input.labels, input.designs, input.templates, input.carried);
  }

  Design design(Template template) {
    return designs.get(template.design());
  }

  private static ModelSpec modelOfSettings(String favouredState, Job job) {
    TermName field = TermName.of(TermKind.FIELD).ofState(favouredState);
    return ModelSpec.of(
        List.of(
            ModelRow.of(field, job.get(SamplerSettings.FIELD)),
            ModelRow.of(TermName.of(TermKind.COUPLING), job.get(SamplerSettings.COUPLING))),
        job.settings());
  }

  private static Design ownDesign(SiteSpec spec, Optional<Network> graph, Job job) {
    if (job.headers().schemas().isEmpty() && spec.rows().isEmpty()) {
      return Design.of(LatticeSites.whole(USUAL_SIDE, USUAL_SIDE, spec, job.run(), SMALLER));
    }
    return spec.withoutTable(graph, job.run(), SMALLER);
  }

  private static Scene onOwnSites(ModelSpec model, Optional<Network> graph, Job job) {
    StateLabels labels = model.states().resolve();
    Design design = ownDesign(model.sites(), graph, job);
    int[] held = nothingHeld(design, job);
    new Ring(labels, job).hold(design.sites().ring(), held, site -> IsingModel.FREE);
    Template template = new Template("", 0, held, new int[0]);
    return new Scene(
        model, labels, List.of(design), List.of(template), new MemoryTable(Schema.of()));
  }

  private static Scene onListedSites(
      ModelSpec model, Optional<Network> graph, OutputColumns columns, ColumnRoles roles, Job job) {
    model.fitted().remind(roles, SamplerSettings.SITE_COLUMNS.settings());
    SiteColumns.Found places =
        SamplerSettings.SITE_COLUMNS.resolve(roles, model, graph.isPresent(), OutputColumns.HINT);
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
    List<Template> templates = templates(table, values, new Ring(labels, job), job);
    Template first = templates.get(0);
    boolean allAlike =
        job.get(SamplerSettings.FIXED_COLUMN).isEmpty()
            && templates.stream()
                .allMatch(
                    t -> t.design() == first.design() && Arrays.equals(t.held(), first.held()));
    if (allAlike) {
      templates = List.of(new Template("", first.design(), first.held(), first.rowOfSite()));
    }
    return new Scene(model, labels, table.designs(), templates, values.carried());
  }

  private static List<Template> templates(SiteTable table, SiteValues values, Ring ring, Job job) {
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

  private static int[] nothingHeld(Design design, Job job) {
    job.run().claim(100 + 8.0 * design.sites().count(), "Holding the sites", SMALLER);
    int[] held = new int[design.sites().count()];
    Arrays.fill(held, IsingModel.FREE);
    return held;
  }
}
