package org.gibbsblocks.tables.isinglikelihood;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.ChosenColumns;
import org.gibbsblocks.tables.ising.Coding;
import org.gibbsblocks.tables.ising.LatticeSites;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.Neighbours;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.ising.SiteSpec;
import org.gibbsblocks.tables.ising.SiteTable;
import org.gibbsblocks.tables.ising.StateLabels;
import org.gibbsblocks.tables.ising.StateSpec;
import org.gibbsblocks.tables.ising.ValueCodes;
import org.gibbsblocks.tables.isinglikelihood.DataSettings.LayoutChoice;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.settings.Settings;

/** Reads the data table for a model. Models that agree on sites and states share the result. */
final class DataReader {
  private final Job job;
  private final Plan plan;
  private final Optional<Network> graph;
  private final Map<Question, Dataset> known = new HashMap<>();

  private final Map<Blank, Dataset> withoutData = new HashMap<>();

  private record Blank(SiteSpec sites, StateLabels labels) {}

  private record Question(
      SiteSpec sites, StateSpec states, Layout layout, String valueColumn, ChosenColumns chosen) {}

  DataReader(Job job, Plan plan) {
    this.job = job;
    this.plan = plan;
    graph = Network.read(job);
  }

  Optional<Network> graph() {
    return graph;
  }

  Dataset read(ModelSpec model) {
    Layout layout = Layouts.of(job.headers(), job.settings(), Optional.of(model));
    return known.computeIfAbsent(
        new Question(model.sites(), model.states(), layout, model.valueColumn(), model.chosen()),
        question -> read(model, layout));
  }

  /** The model's own sites, where there is no data table. */
  Dataset unobserved(SiteSpec spec, StateLabels labels, String remedy) {
    return withoutData.computeIfAbsent(
        new Blank(spec, labels),
        blank -> Dataset.unobserved(spec.withoutTable(graph, job.run(), remedy), labels));
  }

  private Dataset read(ModelSpec model, Layout layout) {
    Job asFitted = model.chosen().fillIn(job, job.headers().get(Ports.DATA));
    Dataset data =
        layout == Layout.SITES
            ? bySite(model, asFitted.settings())
            : new WideData(asFitted, model, graph, layout).read();
    warnOfCase(data.labels());
    SiteSpec spec = model.sites();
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

  private Dataset bySite(ModelSpec model, Settings settings) {
    Input input = job.input(Ports.DATA);
    SiteColumns.Found columns =
        DataSettings.SITE_COLUMNS.find(job.headers(), settings, Layouts.HINT);
    plan.requireRoomFor(columns);
    Optional<Field> value =
        plan.models().isEmpty()
            ? Optional.of(ValueColumn.toFit(job.headers(), job.settings(), columns))
            : ValueColumn.toEvaluate(job, columns, model);
    boolean auto = job.get(DataSettings.LAYOUT) == LayoutChoice.AUTO;
    ValueCodes values =
        new ValueCodes(
            "If this column holds no states, remove it or choose another with the setting value-column."
                + (auto && !columns.hasCoordinates() ? " " + Layouts.HINT : ""));
    job.run().claim(2.0 * input.rowBound(), "Reading the data table", "Pass fewer rows.");
    ByteBuffer codes = ByteBuffer.allocate(Math.toIntExact(input.rowBound()));
    SiteTable table =
        SiteTable.read(
            input,
            columns,
            model.sites(),
            graph,
            job,
            row -> codes.put(value.isEmpty() ? ValueCodes.MISSING : values.read(value.get(), row)));
    if (plan.models().isPresent()) {
      values.readOtherGroups(value.stream().toList(), model.states(), job);
    }
    Coding coding = Coding.of(values, model.states(), job.get(DataSettings.POSITIVE_VALUE));
    return new Dataset(
        Layout.SITES,
        coding.labels(),
        table.designs(),
        Dataset.samplesOf(table, codes.array(), coding),
        Optional.of(table),
        value.map(Field::name).orElse(""));
  }
}
