package org.gibbsblocks.tables.ising.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.ising.states.StateSpec;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.settings.Settings;

/**
 * One model as a table or the settings describe it, before it is laid on any sites. Rows add up:
 * one that names a site, edge or direction adds to one that holds everywhere.
 *
 * @param name its value in the Model column, or empty
 */
public record ModelSpec(
    String name, List<ModelRow> rows, StateSpec states, SiteSpec sites, FittedData fitted) {

  /** The model with these rows, and all else from the {@link IsingSettings}. */
  public static ModelSpec of(List<ModelRow> rows, Settings settings) {
    return new ModelFactReader(settings, warning -> {}).complete("", rows);
  }

  /** The graph table, with the column of classes that these models were fitted with. */
  public static Optional<SiteGraph> graphOf(List<ModelSpec> models, Job job) {
    String key = IsingSettings.EDGE_CLASS_COLUMN.key();
    return SiteGraph.read(
        job,
        models.stream()
            .flatMap(model -> model.fitted.chosen().getOrDefault(key, List.of()).stream())
            .findFirst());
  }

  /** The same model, to be fitted to each of the groups that this column names. */
  public ModelSpec comparing(Field column) {
    return new ModelSpec(name, rows, states, sites, fitted.comparing(column));
  }

  public ModelSpec named(String newName) {
    return new ModelSpec(newName, rows, states, sites, fitted);
  }

  /** The compared group that the model belongs to, where this table tells the groups apart. */
  public Optional<String> groupIn(Header header) {
    return fitted.groupColumn(header).filter(column -> !name.isEmpty()).map(column -> name);
  }

  /** For a table that has no sample of the model's group. */
  public Refusal groupLacksIn(Header header) {
    return header.refusal(
        String.format(
            "the model belongs to the group %s, which the column %s does not hold. Remove that model, or remove the column to use each model on all rows.",
            Names.quote(name), Names.quote(fitted.groupColumn(header).orElseThrow().name())));
  }

  public List<TermName> terms() {
    return rows.stream().map(ModelRow::name).toList();
  }

  /** The value of each of the {@link #terms}. */
  public double[] parameters() {
    return rows.stream().mapToDouble(ModelRow::estimate).toArray();
  }

  /**
   * The model's family on each design, with the {@link #terms} in order. Refuses a row that fits
   * none of the designs.
   */
  public List<Family> families(List<SiteDesign> designs, StateLabels labels, Run run) {
    for (ModelRow row : rows) {
      run.checkCancelled();
      ModelFamilies.requireFits(row, designs, labels);
    }
    ModelFamilies.requireKnownClasses(rows, designs);
    return ModelFamilies.of(terms(), designs, labels, run);
  }

  /** The model without its sites, where all sites of this rectangle are alike. */
  public Optional<UniformLattice> uniform(Shape shape, StateLabels labels) {
    if (rows.stream().anyMatch(row -> !row.name().source().isEmpty())) {
      return Optional.empty();
    }
    double[] field = new double[labels.spins().fieldsPerSite()];
    Map<Direction, Double> couplings = new EnumMap<>(Direction.class);
    for (ModelRow row : rows) {
      TermKind kind = row.name().kind();
      ModelFamilies.requireState(row, labels);
      if (kind.isCoupling()) {
        for (Direction direction : kind.direction().map(List::of).orElse(shape.directions())) {
          couplings.merge(direction, row.estimate(), Double::sum);
        }
      } else {
        ModelFamilies.states(row.name(), labels).forEach(state -> field[state] += row.estimate());
      }
    }
    return Optional.of(new UniformLattice(shape, labels.spins(), field, couplings));
  }
}
