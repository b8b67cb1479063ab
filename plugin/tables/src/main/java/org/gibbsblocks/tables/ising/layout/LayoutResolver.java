package org.gibbsblocks.tables.ising.layout;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings.LayoutChoice;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/** Tells the layout of the data from the setting, the columns and the model. */
public final class LayoutResolver {
  public static final String HINT =
      "If the table is the map itself, set layout to grid. If each row is a respondent, set it to"
          + " items.";

  /**
   * So many columns named by a letter each are an alphabet, in which i and j are no coordinates.
   */
  private static final int ALPHABET = 6;

  /** Fewer columns are more likely a row for each site, under names that are not known. */
  private static final int FEWEST_UNNAMED_ITEMS = 4;

  private final Header header;
  private final Settings settings;
  private final boolean hasGraph;

  /** Only asked for candidates, so no column gets a role here. */
  private final ColumnRoles names;

  LayoutResolver(Headers headers, Settings settings) {
    this.settings = settings;
    header = headers.get(DataSettings.DATA);
    hasGraph = headers.has(IsingSettings.GRAPH);
    names = new ColumnRoles(header, settings);
    names
        .stated(DataSettings.COMPARE_COLUMN)
        .ifPresent(field -> names.assign(FittedData.GROUPS_ROLE, field));
  }

  /** Whether the columns and settings alone show a row for each site. */
  boolean isBySite() {
    if (settings.get(DataSettings.LAYOUT) != LayoutChoice.AUTO) {
      return settings.get(DataSettings.LAYOUT) == LayoutChoice.SITES;
    }
    return settings.get(DataSettings.ITEM_COLUMNS).isEmpty()
        && (hasValueColumn()
            || !settings.get(DataSettings.COVARIATES).isEmpty()
            || (hasSiteColumns() && !looksLikeItems()));
  }

  /** Whether the table has a column that places sites. An ID alone is a respondent's as well. */
  boolean hasSiteColumns() {
    return hasCoordinates()
        || nodes().stream().anyMatch(field -> !ColumnNames.isLabel(field) || isStatedNode());
  }

  /** Whether the site columns are the same whatever a model says of its items and covariates. */
  boolean isBySiteForAnyModel() {
    boolean rivals =
        !hasGraph
            && hasCoordinates()
            && header.find("Row").isEmpty()
            && nodes().stream().anyMatch(field -> !ColumnNames.isLabel(field));
    boolean mayBeItems = hasOnlyAPlace() || (letters() > 2 && !hasValueColumn());
    return isBySite()
        && DataSettings.SITE_COLUMNS.areSettled(names, hasGraph)
        && !rivals
        && !mayBeItems;
  }

  /**
   * Where nothing but the values can show that the table is items: the refusal for if they don't.
   */
  public static Optional<Refusal> doubt(Headers headers, Settings settings, ModelSpec model) {
    LayoutResolver resolver = new LayoutResolver(headers, settings);
    return resolver.byNames(model).isPresent() ? Optional.empty() : Optional.of(resolver.unknown());
  }

  DataLayout resolve(ModelSpec model) {
    DataLayout layout = byNames(model).orElseThrow(this::unknown);
    settings.decisions().choice(DataSettings.LAYOUT, LayoutChoice.valueOf(layout.name()));
    return layout;
  }

  /** The same, but a wide table that names leave open is taken for items, in {@link #doubt}. */
  DataLayout resolveOrItems(ModelSpec model) {
    return header.schema().size() < FEWEST_UNNAMED_ITEMS || byNames(model).isPresent()
        ? resolve(model)
        : DataLayout.ITEMS;
  }

  private Optional<DataLayout> byNames(ModelSpec model) {
    LayoutChoice choice = settings.get(DataSettings.LAYOUT);
    if (choice != LayoutChoice.AUTO) {
      return Optional.of(DataLayout.valueOf(choice.name()));
    }
    List<String> nodes = model.sites().namedNodes();
    Set<String> columns =
        header.schema().names().stream().map(Keys::of).collect(Collectors.toSet());
    if (!nodes.isEmpty() && columns.containsAll(nodes)) {
      if (isBySiteForAnyModel()) {
        throw header.refusal(
            "it has the model's items, and also columns that name sites. Set layout to items.");
      }
      return Optional.of(DataLayout.ITEMS);
    }
    Optional<DataLayout> fitted = model.fitted().layout();
    if (isBySite()) {
      return Optional.of(fitted.filter(layout -> hasOnlyAPlace()).orElse(DataLayout.SITES));
    }
    if (allAreNamed(name -> LatticeSites.placeOf(name).isPresent())) {
      return Optional.of(DataLayout.ITEMS);
    }
    if (allAreNamed(name -> LatticeSites.gridColumnOf(name).isPresent()) || isPivotedMap()) {
      return Optional.of(DataLayout.GRID);
    }
    boolean chosen = !settings.get(DataSettings.ITEM_COLUMNS).isEmpty();
    if (fitted.isPresent() && !(chosen && fitted.get() == DataLayout.SITES)) {
      return fitted;
    }
    if (chosen || (header.find("Row").isEmpty() && (hasRespondents() || hasFrequencies()))) {
      return Optional.of(DataLayout.ITEMS);
    }
    if (columns.size() == 2
        && hasGraph
        && header.fields().stream().anyMatch(ColumnNames::isLabel)) {
      return Optional.of(DataLayout.SITES);
    }
    return Optional.empty();
  }

  private Refusal unknown() {
    return header.lacks(
        String.format(
            "neither Row and Column nor Node were found. %s %s If each row is a site, choose the"
                + " columns with the settings row-column and column-column, or node-column.",
            header.listing(), HINT));
  }

  private boolean hasValueColumn() {
    return names.stated(DataSettings.VALUE_COLUMN).or(() -> header.find("Value")).isPresent();
  }

  private boolean hasCoordinates() {
    long letters = letters();
    boolean stated = names.stated(DataSettings.SITE_COLUMNS.row()).isPresent();
    return DataSettings.SITE_COLUMNS.coordinateCandidates(names).stream()
        .anyMatch(
            pair ->
                stated
                    || letters < ALPHABET
                    || Math.min(pair.first().name().length(), pair.second().name().length()) > 1);
  }

  private long letters() {
    return header.schema().names().stream().filter(name -> name.matches("\\p{Alpha}")).count();
  }

  private List<Field> nodes() {
    return DataSettings.SITE_COLUMNS.nodeCandidates(names);
  }

  private boolean isStatedNode() {
    return names.stated(DataSettings.SITE_COLUMNS.node()).isPresent();
  }

  private boolean hasRespondents() {
    return header.fields().stream()
        .anyMatch(
            field -> ColumnNames.isRespondent(field) || Names.fold(field.name()).equals("case"));
  }

  private boolean hasFrequencies() {
    return names.candidates(DataSettings.FREQUENCY_COLUMN).stream()
        .anyMatch(
            field ->
                names.stated(DataSettings.FREQUENCY_COLUMN).isPresent()
                    || !ColumnNames.isVague(DataSettings.FREQUENCY_COLUMN, field));
  }

  /** A Region or Site, with no sign of a Value, may as well say where a respondent lives. */
  private boolean hasOnlyAPlace() {
    return settings.get(DataSettings.LAYOUT) == LayoutChoice.AUTO
        && !isStatedNode()
        && names.candidates(DataSettings.VALUE_COLUMN).isEmpty()
        && (hasCoordinates()
            ? DataSettings.SITE_COLUMNS.coordinateCandidates(names).stream()
                    .allMatch(pair -> ColumnNames.isPlace(pair.first()))
                && hasRespondents()
            : nodes().stream().allMatch(ColumnNames::isPlace));
  }

  private boolean looksLikeItems() {
    List<Field> others =
        header.fields().stream()
            .filter(field -> !ColumnNames.isPlace(field) && !ColumnNames.isLabel(field))
            .toList();
    boolean numbered =
        others.stream().map(ColumnNames::stem).distinct().count() + 2 <= others.size();
    return hasOnlyAPlace()
        && others.size() > 1
        && (hasRespondents() || hasFrequencies() || numbered);
  }

  private boolean isPivotedMap() {
    return !names.candidates(DataSettings.SITE_COLUMNS.row()).isEmpty()
        && header.schema().names().stream().filter(NumberedNames::isPivoted).count() > 1;
  }

  private boolean allAreNamed(Predicate<String> pattern) {
    List<String> rest =
        header.fields().stream()
            .filter(field -> !ColumnNames.namesDraw(field))
            .map(Field::name)
            .filter(name -> !name.equals("Row"))
            .toList();
    return !rest.isEmpty() && rest.stream().allMatch(pattern);
  }
}
