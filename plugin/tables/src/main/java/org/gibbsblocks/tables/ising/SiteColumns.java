package org.gibbsblocks.tables.ising;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/** The settings that say which columns of a port's table tell its sites and samples apart. */
public record SiteColumns(
    ColumnSetting row, ColumnSetting column, ColumnSetting node, ColumnSetting sample) {
  /** Names that may as well be those of a sample or a label, so they are tried last. */
  private static final ColumnGuess VAGUE_NODE =
      new ColumnGuess("Id", List.of("name", "label"), "Choose it with the setting node-column");

  /** The columns that were found: coordinates, a node, or both as the sampler writes them. */
  public record Found(
      Optional<Field> row,
      Optional<Field> column,
      Optional<Field> node,
      Optional<Field> sample,
      boolean sampleIsChosen) {
    public boolean hasCoordinates() {
      return row.isPresent() && column.isPresent();
    }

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
            "lat",
            "latitude",
            "row number",
            "row index"),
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
            "lon",
            "long",
            "longitude",
            "column number",
            "column index"),
        setting(
            port,
            "Node",
            "Each site's name, where sites have no coordinates.",
            "site",
            "item",
            "vertex",
            "node id",
            "site id",
            "region",
            "area"),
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
            "participant"));
  }

  public List<Setting<?>> settings() {
    return List.of(row, column, node, sample);
  }

  /** Whether the table has Row and Column, or a column that is plainly a Node. */
  public boolean areIn(Headers headers, Settings settings) {
    return hasCoordinates(headers, settings) || node.find(headers, settings).isPresent();
  }

  /**
   * As {@link #find}; but empty where no guess fits, and the model may name the columns once it is
   * read.
   */
  public Optional<Found> findEarly(Headers headers, Settings settings, InPort model, String hint) {
    try {
      return Optional.of(find(headers, settings, hint));
    } catch (Refusal notFound) {
      if (headers.find(model).flatMap(Fact.CHOSEN_COLUMNS::find).isPresent()) {
        return Optional.empty();
      }
      throw notFound;
    }
  }

  /** The columns of the connected table, or a refusal that ends with {@code hint}. */
  public Found find(Headers headers, Settings settings, String hint) {
    Header header = headers.get(node.port());
    boolean named = !settings.get(node).isEmpty();
    boolean onLattice = !named && hasCoordinates(headers, settings);
    Optional<Field> nodes =
        onLattice && !headers.has(IsingSettings.GRAPH)
            ? header.find("Node")
            : node.find(headers, settings).or(() -> VAGUE_NODE.find(header));
    if (nodes.isEmpty() && (!onLattice || headers.has(IsingSettings.GRAPH))) {
      throw header.lacks(
          onLattice
              ? "a graph table joins named sites, and no Node column was found. Choose it with the"
                  + " setting node-column, or disconnect the graph to use Row and Column."
              : String.format(
                      "neither Row and Column nor Node were found. %s Choose them with the settings"
                          + " row-column and column-column, or node-column. %s",
                      header.listing(), hint)
                  .strip());
    }
    Found found =
        new Found(
            onLattice ? row.find(headers, settings) : Optional.empty(),
            onLattice ? findColumn(headers, settings) : Optional.empty(),
            nodes,
            sample.find(headers, settings),
            !settings.get(sample).isEmpty());
    if (Set.copyOf(found.all()).size() < found.all().size()) {
      throw header.refusal("one column is chosen for two of Row, Column, Node and Sample.");
    }
    return found;
  }

  private boolean hasCoordinates(Headers headers, Settings settings) {
    return row.find(headers, settings).isPresent() && findColumn(headers, settings).isPresent();
  }

  /** Row and col are a pair, even in a table that also has x or a longitude. */
  private Optional<Field> findColumn(Headers headers, Settings settings) {
    return headers
        .find(column.port())
        .filter(header -> settings.get(column).isEmpty() && header.find("Column").isEmpty())
        .flatMap(header -> header.find("col"))
        .or(() -> column.find(headers, settings));
  }

  private static ColumnSetting setting(InPort port, String name, String help, String... synonyms) {
    String key = name.toLowerCase(Locale.ROOT) + "-column";
    About about =
        About.of(
                key,
                "Column with each site's " + name.toLowerCase(Locale.ROOT),
                help + " Guessed from its name if unset.")
            .asAdvanced()
            .onlyIf(Condition.connected(port));
    return ColumnSetting.guessed(about, port, name, synonyms);
  }
}
