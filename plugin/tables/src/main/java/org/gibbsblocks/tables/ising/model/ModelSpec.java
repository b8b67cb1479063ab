package org.gibbsblocks.tables.ising.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.ising.states.StateSpec;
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
