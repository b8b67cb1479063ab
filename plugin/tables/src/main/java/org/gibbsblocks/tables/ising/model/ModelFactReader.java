package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.Neighbourhood;
import org.gibbsblocks.tables.ising.SpinsOption;
import org.gibbsblocks.tables.ising.sites.LatticeAxis;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.sites.SiteStructure;
import org.gibbsblocks.tables.ising.states.StateSpec;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.spreadsheet.CellParts;

/**
 * Gathers the {@link ModelFact facts} of one model from its rows, and takes the rest from settings.
 */
final class ModelFactReader {
  private static final Pattern LINK =
      Pattern.compile("(\\d{1,9})~(\\d{1,9})(?:=(.+))?", Pattern.DOTALL);

  private final Settings settings;
  private final Consumer<String> warn;
  private final Map<ModelFact, Stated> stated = new EnumMap<>(ModelFact.class);
  private final Map<ModelFact, CellParts> parts = new EnumMap<>(ModelFact.class);

  /** A cell that is kept beyond its row's visit. */
  private record Stated(Field field, long number, Cell value) implements Row {
    @Override
    public Cell cell(int column) {
      return value;
    }

    <E extends Enum<E>> E option(Class<E> type) {
      return field.option(this, type);
    }

    Refusal refusal(String problem) {
      return field.refusal(number, problem);
    }
  }

  ModelFactReader(Settings settings, Consumer<String> warn) {
    this.settings = settings;
    this.warn = warn;
  }

  void note(ModelFact fact, Field field, long number, Cell cell) {
    Stated row = new Stated(field, number, cell);
    // A code for no value may be any text.
    if (fact == ModelFact.MISSING_VALUES ? field.keyOrEmpty(row).isEmpty() : field.isMissing(row)) {
      return;
    }
    Stated first = stated.putIfAbsent(fact, row);
    boolean fits =
        CellParts.isPart(cell.text())
            && parts.computeIfAbsent(fact, any -> new CellParts()).add(cell.text())
            && (first == null || CellParts.isPart(first.value().text()));
    if (first != null && !fits && !field.key(first).equals(field.key(row))) {
      throw field.refusal(
          row,
          String.format(
              "%s differs from %s in row %d. Give one model one value, or tell the models apart"
                  + " with a Model column or the setting group-columns.",
              Names.quote(field.key(row)), Names.quote(field.key(first)), first.number()));
    }
  }

  ModelSpec complete(String name, List<ModelRow> rows) {
    parts.forEach((fact, all) -> stated.put(fact, joined(find(fact).orElseThrow(), all)));
    return new ModelSpec(
        name,
        rows,
        states(rows),
        sites(rows),
        new FittedData(
            find(ModelFact.LAYOUT).map(cell -> cell.option(DataLayout.class)),
            find(ModelFact.VALUE_COLUMN).map(cell -> cell.value().text()).orElse(""),
            find(ModelFact.CHOSEN_COLUMNS).map(ModelFactReader::chosen).orElse(Map.of()),
            find(ModelFact.MISSING_VALUES).map(cell -> cell.value().text()).orElse(""),
            find(ModelFact.FITTED_BY).map(ModelFactReader::method)));
  }

  private static Stated joined(Stated first, CellParts parts) {
    if (parts.firstMissing().isPresent()) {
      throw first.refusal(
          String.format(
              "part %s of this list is missing. Keep the model's first row, and those whose Term is"
                  + " \"%s\".",
              parts.firstMissing().getAsInt(), ModelTableWriter.CONTINUED));
    }
    return new Stated(first.field(), first.number(), Cells.text(parts.joined()));
  }

  private static IsingFitOptions method(Stated cell) {
    return FitMethod.read(cell.value().text())
        .orElseThrow(
            () ->
                cell.refusal(
                    "list the settings as in \"estimator=exact|penalty=lasso\", or empty the cell."));
  }

  private static Map<String, List<String>> chosen(Stated cell) {
    return FittedData.parseChosen(cell.value().text())
        .orElseThrow(
            () ->
                cell.refusal(
                    "list them as in \"row-column=x|column-column=y\", or empty the cell."));
  }

  private StateSpec states(List<ModelRow> rows) {
    List<String> labels =
        find(ModelFact.STATE_LABELS).map(ModelFactReader::labels).orElse(List.of());
    SpinsOption kind = choice(ModelFact.SPINS, IsingSettings.SPINS);
    boolean settled = stated.containsKey(ModelFact.SPINS) && !kind.takesManyStates();
    OptionalLong count = settled ? OptionalLong.empty() : settings.get(IsingSettings.STATES);
    return new StateSpec(
        kind,
        count.stream().mapToInt(Math::toIntExact).findFirst(),
        labels,
        rows.stream()
            .map(row -> row.name().state())
            .filter(state -> !state.isEmpty())
            .distinct()
            .sorted(Keys.ORDER)
            .toList());
  }

  private static List<String> labels(Stated cell) {
    List<String> labels = CellLists.split(cell.value().text(), true);
    boolean distinct = !labels.contains("") && Set.copyOf(labels).size() == labels.size();
    if (!distinct || labels.size() < 2 || labels.size() > IsingSettings.MOST_STATES) {
      throw cell.refusal(
          "list from 2 to " + IsingSettings.MOST_STATES + " different states, as in \"no|yes\".");
    }
    return labels;
  }

  private SiteSpec sites(List<ModelRow> rows) {
    List<TermName> terms = rows.stream().map(ModelRow::name).toList();
    return new SiteSpec(
        neighbours(rows),
        choice(ModelFact.BOUNDARY, IsingSettings.BOUNDARY),
        axis(ModelFact.ROWS, ModelFact.FIRST_ROW, ModelFact.ROW_STEP, IsingSettings.ROWS),
        axis(
            ModelFact.COLUMNS,
            ModelFact.FIRST_COLUMN,
            ModelFact.COLUMN_STEP,
            IsingSettings.COLUMNS),
        find(ModelFact.STRUCTURE).map(cell -> cell.option(SiteStructure.class)),
        find(ModelFact.NODE_LIST).map(this::listed).orElse(SiteGraph.NONE),
        SiteGraph.of(terms.stream().map(TermName::sites).toList()),
        terms.stream().anyMatch(term -> term.kind().isCoupling() && term.sites().isEmpty()),
        terms.stream()
            .filter(term -> term.kind() == TermKind.COVARIATE)
            .map(TermName::source)
            .distinct()
            .toList(),
        levels(rows),
        choice(ModelFact.MISSING_COVARIATES, IsingSettings.MISSING_COVARIATES));
  }

  /**
   * Those that are listed, and then those that only a row names. Rows of settings leave it open.
   */
  private Optional<Map<String, List<String>>> levels(List<ModelRow> rows) {
    if (rows.stream().anyMatch(row -> row.row() == 0)) {
      return Optional.empty();
    }
    List<String> listed =
        find(ModelFact.COVARIATE_LEVELS)
            .map(cell -> CellLists.split(cell.value().text(), false))
            .orElse(List.of());
    List<ModelRow> covariates =
        rows.stream().filter(row -> row.name().kind() == TermKind.COVARIATE).toList();
    Map<String, List<String>> levels = new HashMap<>();
    for (ModelRow row : covariates) {
      String start = row.name().source() + "=";
      if (!row.name().target().isEmpty()) {
        List<String> own =
            levels.computeIfAbsent(
                row.name().source(),
                name ->
                    new ArrayList<>(
                        listed.stream()
                            .filter(entry -> entry.startsWith(start))
                            .map(entry -> Keys.of(entry.substring(start.length())))
                            .toList()));
        if (!own.contains(row.name().target())) {
          own.add(row.name().target());
        }
      }
    }
    for (ModelRow row : covariates) {
      if (row.name().target().isEmpty() && levels.containsKey(row.name().source())) {
        throw row.refusal(
            "this covariate has levels in other rows. Give this row's as its Target.");
      }
    }
    return Optional.of(levels);
  }

  private Neighbourhood neighbours(List<ModelRow> rows) {
    Neighbourhood chosen = choice(ModelFact.NEIGHBOURS, IsingSettings.NEIGHBOURS);
    for (ModelRow row : rows) {
      if (chosen == Neighbourhood.FOUR && row.name().kind().isDiagonal() && row.estimate() != 0) {
        if (stated.containsKey(ModelFact.NEIGHBOURS)) {
          throw row.refusal(
              "4 neighbours have no diagonals. Make Neighbours 8, or remove the row.");
        }
        return Neighbourhood.EIGHT;
      }
    }
    return chosen;
  }

  private Optional<LatticeAxis> axis(
      ModelFact size, ModelFact first, ModelFact step, OptionalWholeSetting setting) {
    Optional<Long> asked = settings.get(setting).stream().boxed().findFirst();
    Optional<Long> own =
        find(size).map(cell -> cell.field().whole(cell, 1, IsingSettings.LONGEST_SIDE));
    if (own.isPresent() && asked.isPresent() && !own.equals(asked)) {
      warnOverruled(setting, size);
    }
    double spacing = number(step);
    if (spacing <= 0) {
      throw find(step).orElseThrow().refusal("the step must be above 0.");
    }
    return own.or(() -> asked).map(count -> new LatticeAxis(number(first), spacing, count));
  }

  private double number(ModelFact fact) {
    return find(fact).map(cell -> ModelTableReader.moderate(cell.field(), cell)).orElse(1.0);
  }

  private SiteGraph listed(Stated nodeList) {
    List<String> nodes = CellLists.split(uncut(ModelFact.NODE_LIST, nodeList), false);
    if (nodes.contains("") || Set.copyOf(nodes).size() < nodes.size()) {
      throw nodeList.refusal("list each site once, as in \"a|b|c\".");
    }
    Map<SiteGraph.Link, String> classes = new HashMap<>();
    List<SiteGraph.Link> links =
        find(ModelFact.EDGE_LIST).stream()
            .flatMap(
                cell ->
                    CellLists.split(uncut(ModelFact.EDGE_LIST, cell), false).stream()
                        .map(pair -> link(pair, nodes.size(), classes, cell)))
            .distinct()
            .toList();
    if (!classes.isEmpty() && classes.size() < links.size()) {
      throw find(ModelFact.EDGE_LIST)
          .orElseThrow()
          .refusal("give all edges a class, as in \"1~2=near\", or none.");
    }
    return new SiteGraph(nodes, links, classes);
  }

  /** Release 0.1.0 wrote a list of any length into one cell. */
  private String uncut(ModelFact fact, Stated list) {
    if (list.value().text().length() == CellParts.LONGEST_CELL && !parts.containsKey(fact)) {
      throw list.refusal(
          "a spreadsheet has cut the list short. Use the table as the fit wrote it, or empty this"
              + " cell and connect the graph.");
    }
    return list.value().text();
  }

  private static SiteGraph.Link link(
      String pair, int nodes, Map<SiteGraph.Link, String> classes, Stated cell) {
    Matcher match = LINK.matcher(pair);
    if (match.matches()) {
      SiteGraph.Link link =
          SiteGraph.Link.between(
              Integer.parseInt(match.group(1)) - 1, Integer.parseInt(match.group(2)) - 1);
      if (link.low() >= 0 && link.low() < link.high() && link.high() < nodes) {
        if (match.group(3) != null) {
          classes.put(link, Keys.of(match.group(3)));
        }
        return link;
      }
    }
    throw cell.refusal(
        Names.quote(pair) + " is not two places in the Node list, such as \"1~2\". Correct it.");
  }

  private <E extends Enum<E>> E choice(ModelFact fact, ChoiceSetting<E> setting) {
    E asked = settings.get(setting);
    E value = find(fact).map(cell -> cell.option(setting.type())).orElse(asked);
    // A saved node may hold -1/+1 that nobody chose.
    if (value != asked
        && asked != setting.defaultValue()
        && !asked.equals(SpinsOption.PLUS_MINUS)) {
      warnOverruled(setting, fact);
    }
    return value;
  }

  private void warnOverruled(Setting<?> setting, ModelFact fact) {
    warn.accept(
        String.format(
            "The setting %s is not used: the model table's column %s wins.",
            setting.key(), fact.column().name()));
  }

  private Optional<Stated> find(ModelFact fact) {
    return Optional.ofNullable(stated.get(fact));
  }
}
