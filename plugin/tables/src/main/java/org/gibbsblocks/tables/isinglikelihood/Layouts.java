package org.gibbsblocks.tables.isinglikelihood;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.LatticeSites;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.isinglikelihood.DataSettings.LayoutChoice;
import org.gibbsblocks.tables.settings.Settings;

/** Tells the layout of the data from the setting, the columns and the model. */
final class Layouts {
  static final String HINT =
      "If the table is the map itself, set layout to grid. If each row is a respondent, set it to"
          + " items.";

  private Layouts() {}

  /** Whether the columns and settings alone show a row for each site. */
  static boolean isBySite(Headers headers, Settings settings) {
    LayoutChoice layout = settings.get(DataSettings.LAYOUT);
    if (!headers.has(Ports.DATA) || layout != LayoutChoice.AUTO) {
      return layout == LayoutChoice.SITES;
    }
    return settings.get(DataSettings.ITEM_COLUMNS).isEmpty()
        && (hasSiteColumns(headers, settings)
            || !settings.get(DataSettings.VALUE_COLUMN).isEmpty()
            || !settings.get(DataSettings.COVARIATES).isEmpty()
            || headers.get(Ports.DATA).find("Value").isPresent());
  }

  /** Items named a to j make the guess ambiguous. A model can tell, once it is read. */
  private static boolean hasSiteColumns(Headers headers, Settings settings) {
    try {
      return DataSettings.SITE_COLUMNS.areIn(headers, settings);
    } catch (Refusal ambiguous) {
      if (headers.has(Ports.MODEL)) {
        return false;
      }
      throw new Refusal(ambiguous.getMessage() + " " + HINT);
    }
  }

  static Layout of(Headers headers, Settings settings, Optional<ModelSpec> model) {
    LayoutChoice choice = settings.get(DataSettings.LAYOUT);
    if (choice != LayoutChoice.AUTO) {
      return Layout.valueOf(choice.name());
    }
    Header header = headers.get(Ports.DATA);
    List<String> nodes = model.map(spec -> spec.sites().namedNodes()).orElse(List.of());
    Set<String> columns =
        header.schema().names().stream().map(Keys::of).collect(Collectors.toSet());
    boolean nodesAreColumns = !nodes.isEmpty() && columns.containsAll(nodes);
    if (isBySite(headers, settings)) {
      if (nodesAreColumns) {
        throw header.refusal(
            "it has the model's items, and also columns that name sites. Set layout to items.");
      }
      return Layout.SITES;
    }
    Optional<Layout> fitted = model.flatMap(ModelSpec::layout);
    boolean chosen = !settings.get(DataSettings.ITEM_COLUMNS).isEmpty();
    if (nodesAreColumns || allAreNamed(header, name -> LatticeSites.placeOf(name).isPresent())) {
      return Layout.ITEMS;
    }
    if (allAreNamed(header, name -> LatticeSites.gridColumnOf(name).isPresent())) {
      return Layout.GRID;
    }
    if (fitted.isPresent() && !(chosen && fitted.get() == Layout.SITES)) {
      return fitted.get();
    }
    boolean keyed = header.fields().stream().anyMatch(LabelColumns::namesRespondents);
    if (chosen || (keyed && header.find("Row").isEmpty())) {
      return Layout.ITEMS;
    }
    if (columns.size() == 2
        && headers.has(IsingSettings.GRAPH)
        && header.fields().stream().anyMatch(LabelColumns::isNamedAsOne)) {
      return Layout.SITES;
    }
    throw header.lacks(
        String.format(
            "neither Row and Column nor Node were found. %s %s If each row is a site, choose the"
                + " columns with the settings row-column and column-column, or node-column.",
            header.listing(), HINT));
  }

  /** Whether it is one of the columns with which Ising Sampler says what a row was drawn from. */
  static boolean namesDraw(Field field) {
    return List.of(Plan.SAMPLE, "Model").contains(field.name())
        && field.header().schema().names().contains(Plan.SAMPLE);
  }

  private static boolean allAreNamed(Header header, Predicate<String> pattern) {
    List<String> names =
        header.fields().stream()
            .filter(field -> !namesDraw(field))
            .map(Field::name)
            .filter(name -> !name.equals("Row"))
            .toList();
    return !names.isEmpty() && names.stream().allMatch(pattern);
  }
}
