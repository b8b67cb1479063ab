package org.gibbsblocks.tables.ising.sitetable;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.ColumnRoles.Pair;
import org.gibbsblocks.tables.read.ColumnRoles.Partners;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;

/** The settings that say which columns of a port's table tell its sites and samples apart. */
public record SiteColumns(
    ColumnSetting row, ColumnSetting column, ColumnSetting node, ColumnSetting sample) {

  private static final String CHOOSE_NODE = "Choose it with the setting node-column";

  /** Names that may as well be those of a label, so they are tried last. */
  private static final ColumnGuess VAGUE_NODE =
      new ColumnGuess(
          "Node", List.of("region", "area"), List.of("id", "name", "label"), CHOOSE_NODE);

  private static final List<List<Partners>> AXES =
      List.of(
          List.of(new Partners("Row", "Column")),
          List.of(new Partners("row", "col")),
          List.of(
              new Partners("y", "x"),
              new Partners("northing", "easting"),
              new Partners("r", "c"),
              new Partners("i", "j")));

  /**
   * The columns that were found: coordinates, a node, or both as the sampler writes them.
   *
   * @param sampleIsMeant whether the Sample column is more than a guess
   * @param covariates in the model's order
   * @param group the column whose groups of samples are compared
   */
  public record Found(
      Optional<Field> row,
      Optional<Field> column,
      Optional<Field> node,
      Optional<Field> sample,
      boolean sampleIsMeant,
      List<Field> covariates,
      Optional<Field> group) {
    public boolean hasCoordinates() {
      return row.isPresent() && column.isPresent();
    }

    /** The types of these columns, and the given ones for the rest. */
    public SiteTypes types(SiteTypes rest) {
      return new SiteTypes(
          SiteTypes.keyType(sample, rest.sample()),
          SiteTypes.keyType(row, rest.row()),
          SiteTypes.keyType(column, rest.column()),
          SiteTypes.keyType(node, rest.node()),
          rest.value());
    }

    /** Those that say where a row belongs. */
    public List<Field> all() {
      return Stream.of(sample, row, column, node).flatMap(Optional::stream).toList();
    }
  }

  public static SiteColumns of(InPort port) {
    return new SiteColumns(
        setting(
                port,
                "Row",
                "Each site's row, in any regular step.",
                "y",
                "r",
                "i",
                "northing",
                "line",
                "row number",
                "row index")
            .orVaguely("lat", "latitude")
            .holding(ColumnKind.NUMBER),
        setting(
                port,
                "Column",
                "Each site's column, in any regular step.",
                "col",
                "x",
                "c",
                "easting",
                "j",
                "quadrat",
                "column number",
                "column index")
            .orVaguely("lon", "long", "longitude")
            .holding(ColumnKind.NUMBER),
        setting(
                port,
                "Node",
                "Each site's name, where sites have no coordinates.",
                "item",
                "vertex",
                "node id")
            .orVaguely("site", "site id")
            .holding(ColumnKind.KEY),
        setting(
                port,
                "Sample",
                "Tells several observations of the sites apart.",
                "sample id",
                "replicate",
                "rep",
                "respondent",
                "respondent id",
                "subject",
                "subject id",
                "person",
                "participant")
            .holding(ColumnKind.KEY));
  }

  public List<ColumnSetting> settings() {
    return List.of(row, column, node, sample);
  }

  /** The pairs of columns that could be Row and Column. */
  public List<Pair> coordinateCandidates(ColumnRoles roles) {
    return roles.stated(node).isPresent() ? List.of() : roles.pairCandidates(row, column, AXES);
  }

  /** The columns that could be the Node. */
  public List<Field> nodeCandidates(ColumnRoles roles) {
    List<Field> usual = roles.candidates(node);
    if (!usual.isEmpty()) {
      return usual;
    }
    List<Field> vague = roles.candidates(VAGUE_NODE);
    // Beside an id, a name is only a label.
    List<Field> ids =
        vague.stream().filter(field -> Names.fold(field.name()).equals("id")).toList();
    return ids.isEmpty() ? vague : ids;
  }

  /** Whether {@link #resolve} finds the columns before the model is read. */
  public boolean areSettled(ColumnRoles roles, boolean hasGraph) {
    int pairs = coordinateCandidates(roles).size();
    return roles.candidates(sample).size() <= 1
        && ((hasGraph || pairs == 0) ? nodeCandidates(roles).size() == 1 : pairs == 1);
  }

  /** For the table of a model, whose covariates are not taken for anything else. */
  public Found resolve(ColumnRoles roles, ModelSpec model, boolean hasGraph, String hint) {
    Header header = roles.header();
    List<Field> covariates =
        model.sites().covariates().stream().map(name -> covariate(header, name)).toList();
    boolean byName = hasGraph || (model.sites().namesSites() && !nodeCandidates(roles).isEmpty());
    Found found = resolve(roles, covariates, byName, hint);
    return new Found(
        found.row,
        found.column,
        found.node,
        found.sample,
        found.sampleIsMeant,
        covariates.stream().map(model.fitted()::withCodes).toList(),
        model.fitted().groupColumn(header));
  }

  /**
   * Gives the columns their roles, or refuses with a message that ends in {@code hint}.
   *
   * @param byName whether the sites need names, even where they have coordinates
   */
  public Found resolve(ColumnRoles roles, List<Field> covariates, boolean byName, String hint) {
    Header header = roles.header();
    boolean meant = roles.stated(sample).isPresent() || FittedData.isDrawn(header);
    for (ColumnSetting setting : settings()) {
      roles.stated(setting).ifPresent(field -> roles.assign(setting.role(), field));
    }
    Optional<Pair> axes = byName ? Optional.empty() : covariatesAsAxes(roles, covariates);
    roles.unused().stream()
        .filter(covariates::contains)
        .forEach(field -> roles.assign("Covariate", field));
    int pairs = coordinateCandidates(roles).size();
    if (axes.isEmpty() && (byName ? pairs == 1 : pairs > 0)) {
      axes = roles.findPair(row, column, AXES);
    }
    List<Field> nodes =
        axes.isEmpty() || byName
            ? nodeCandidates(roles)
            : header.find("Node").filter(roles.unused()::contains).stream().toList();
    if (nodes.size() > 1) {
      throw roles.ambiguous(VAGUE_NODE, nodes);
    }
    if (nodes.isEmpty() && (axes.isEmpty() || byName)) {
      throw header.lacks(
          axes.isPresent()
              ? "a graph table joins named sites, and no Node column was found. Choose it with the"
                  + " setting node-column, or disconnect the graph to use Row and Column."
              : String.format(
                      "neither Row and Column nor Node were found. %s Choose them with the settings"
                          + " row-column and column-column, or node-column. %s",
                      header.listing(), hint)
                  .strip());
    }
    return new Found(
        axes.map(Pair::first),
        axes.map(Pair::second),
        nodes.stream().findFirst().map(field -> roles.assign(node.role(), field)),
        roles.find(sample),
        meant,
        covariates,
        Optional.empty());
  }

  /** A trend along x or the latitude: where nothing else places the sites, a covariate does too. */
  private Optional<Pair> covariatesAsAxes(ColumnRoles roles, List<Field> covariates) {
    List<Field> others =
        roles.unused().stream().filter(field -> !covariates.contains(field)).toList();
    List<Field> rows = best(row, roles, others);
    List<Field> columns = best(column, roles, others);
    if ((!rows.isEmpty() && !columns.isEmpty()) || !best(node, roles, others).isEmpty()) {
      return Optional.empty();
    }
    rows = rows.isEmpty() ? best(row, roles, covariates) : rows;
    columns = columns.isEmpty() ? best(column, roles, covariates) : columns;
    return rows.size() == 1 && columns.size() == 1
        ? Optional.of(
            new Pair(
                roles.assign(row.role(), rows.get(0)), roles.assign(column.role(), columns.get(0))))
        : Optional.empty();
  }

  private static List<Field> best(ColumnSetting setting, ColumnRoles roles, List<Field> among) {
    return roles
        .stated(setting)
        .map(List::of)
        .orElseGet(() -> Objects.requireNonNull(setting.guess()).bestAmong(roles.header(), among));
  }

  private static Field covariate(Header header, String name) {
    return header
        .find(name)
        .orElseThrow(
            () ->
                header.refusal(
                    String.format(
                        "there is no column %s, which is a covariate of the model. %s",
                        Names.quote(name), header.listing())));
  }

  private static ColumnSetting setting(InPort port, String name, String help, String... synonyms) {
    String key = name.toLowerCase(Locale.ROOT) + "-column";
    About about =
        About.of(
                key,
                "Column with each site's " + name.toLowerCase(Locale.ROOT),
                help + " Automatic goes by its name.")
            .asAdvanced()
            .onlyIf(Condition.connected(port));
    return ColumnSetting.guessed(about, port, name, synonyms);
  }
}
