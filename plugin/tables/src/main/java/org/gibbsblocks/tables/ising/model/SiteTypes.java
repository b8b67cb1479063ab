package org.gibbsblocks.tables.ising.model;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.sites.LatticeAxis;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.ising.states.StateLabels;

/**
 * The column types of samples, places and states, so that outputs join the data that they stem
 * from. A host fixes types before any row is read. So a model table carries those of its data in
 * the types of columns, each with an example that keeps its type through a CSV file: one for the
 * value, and one for each other type that is not the usual one.
 */
public record SiteTypes(
    ColumnType sample, ColumnType row, ColumnType column, ColumnType node, ColumnType value) {
  /** For whatever a table may hold. */
  public static final SiteTypes PLAIN =
      new SiteTypes(
          ColumnType.LONG, ColumnType.REAL, ColumnType.REAL, ColumnType.TEXT, ColumnType.TEXT);

  private static final SiteTypes USUAL =
      new SiteTypes(
          ColumnType.LONG, ColumnType.INT, ColumnType.INT, ColumnType.TEXT, ColumnType.INT);

  private static final String SAMPLE = "Example sample";
  private static final String ROW = "Example row";
  private static final String COLUMN = "Example column";
  private static final String NODE = "Example node";
  private static final String VALUE = "Example value";
  private static final List<ColumnType> NUMERIC =
      List.of(ColumnType.INT, ColumnType.LONG, ColumnType.REAL);

  /** Those of a model's own sites and states. Without a table, or facts in it, they count. */
  public static SiteTypes ofModel(Optional<Header> model) {
    Predicate<ModelFact> states = fact -> model.flatMap(fact::find).isPresent();
    boolean placed =
        Stream.of(
                ModelFact.FIRST_ROW,
                ModelFact.ROW_STEP,
                ModelFact.FIRST_COLUMN,
                ModelFact.COLUMN_STEP)
            .anyMatch(states);
    boolean labelled =
        states.test(ModelFact.STATE_LABELS)
            || model.flatMap(header -> header.find("State")).isPresent();
    ColumnType coordinate = placed ? ColumnType.REAL : ColumnType.INT;
    ColumnType sample = states.test(ModelFact.CHOSEN_COLUMNS) ? ColumnType.TEXT : ColumnType.LONG;
    SiteTypes rest =
        areIn(model)
            ? USUAL
            : new SiteTypes(sample, coordinate, coordinate, ColumnType.TEXT, ColumnType.TEXT);
    return new SiteTypes(
        keyType(example(model, SAMPLE), rest.sample),
        keyType(example(model, ROW), rest.row),
        keyType(example(model, COLUMN), rest.column),
        keyType(example(model, NODE), rest.node),
        valueType(
            example(model, VALUE).stream().toList(), labelled ? ColumnType.TEXT : ColumnType.INT));
  }

  /** Whether the model table has the types of its data. */
  public static boolean areIn(Optional<Header> model) {
    return example(model, VALUE).isPresent();
  }

  /** The type for keys that are read from this column. */
  public static ColumnType keyType(Optional<Field> field, ColumnType without) {
    return field
        .map(known -> known.column().type())
        .map(type -> NUMERIC.contains(type) ? type : ColumnType.TEXT)
        .orElse(without);
  }

  /** The type of most of these columns of states. */
  public static ColumnType valueType(List<Field> fields, ColumnType without) {
    Map<ColumnType, Integer> counts = new EnumMap<>(ColumnType.class);
    fields.forEach(field -> counts.merge(field.column().type(), 1, Integer::sum));
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(most -> most.getKey() == ColumnType.OTHER ? ColumnType.TEXT : most.getKey())
        .orElse(without);
  }

  public SiteTypes withSample(ColumnType type) {
    return new SiteTypes(type, row, column, node, value);
  }

  public SiteTypes withNode(ColumnType type) {
    return new SiteTypes(sample, row, column, type, value);
  }

  public SiteTypes withValue(ColumnType type) {
    return new SiteTypes(sample, row, column, node, type);
  }

  /** With room for the other's places too. */
  public SiteTypes orPlacesOf(SiteTypes other) {
    return new SiteTypes(
        sample, wider(row, other.row), wider(column, other.column), wider(node, other.node), value);
  }

  private static ColumnType wider(ColumnType one, ColumnType other) {
    return NUMERIC.contains(one) && NUMERIC.contains(other)
        ? NUMERIC.get(Math.max(NUMERIC.indexOf(one), NUMERIC.indexOf(other)))
        : ColumnType.TEXT;
  }

  public List<Column> placeColumns() {
    return List.of(Column.of("Row", row), Column.of("Column", column), Column.of("Node", node));
  }

  /** Writes Row, Column and Node, of which those that don't apply are missing. */
  public void writePlace(Sites sites, int site, TableWriter out) {
    if (sites instanceof LatticeSites placed) {
      out.cell(coordinate(row, placed.rows(), placed.lattice().row(site)))
          .cell(coordinate(column, placed.columns(), placed.lattice().column(site)))
          .missing();
    } else {
      out.missing().missing().cell(cell(node, sites.name(site), "node"));
    }
  }

  /** A coordinate. Whole numbers such as 0, 33, 67, 100 have a step that is none. */
  public static Cell coordinate(ColumnType type, LatticeAxis axis, long index) {
    double exact = axis.coordinate(index);
    if (type != ColumnType.INT && type != ColumnType.LONG) {
      return Cells.real(exact);
    }
    double whole = Math.rint(exact);
    if (!holds(type, whole) || (whole != exact && axis.indexOf(whole) != index)) {
      throw misfit(axis.label(index), "coordinate");
    }
    return Cells.whole((long) whole);
  }

  /** A key as a cell of this type, or a refusal that calls it {@code what}. */
  public static Cell cell(ColumnType type, String key, String what) {
    return fitting(type, key).orElseThrow(() -> misfit(key, what));
  }

  public static Optional<Cell> fitting(ColumnType type, String key) {
    if (type == ColumnType.TEXT || type == ColumnType.OTHER) {
      return Optional.of(Cells.text(key));
    }
    double number = Numbers.parse(StateLabels.meaning(key, false), '.');
    if (type == ColumnType.FLAG) {
      return Optional.of(Cells.flag(number == 1))
          .filter(flag -> number == 0 || Math.abs(number) == 1);
    }
    // The text keeps all the digits of a long.
    return Optional.of(Numbers.isWhole(number) ? Cells.whole((long) number) : Cells.text(key))
        .filter(cell -> holds(type, number));
  }

  private static boolean holds(ColumnType type, double number) {
    return switch (type) {
      case INT -> (int) number == number;
      case LONG -> (double) (long) number == number;
      default -> !Double.isNaN(number);
    };
  }

  private static Refusal misfit(String key, String what) {
    return new Refusal(
        String.format(
            "The %s %s does not fit the type that its column has in the data or the model table."
                + " Choose the columns with the settings sample-column, row-column, column-column or"
                + " node-column, or remove the model table's Example columns.",
            what, Names.quote(key)));
  }

  /** The model table's columns for these types. */
  List<Column> exampleColumns() {
    return allColumns().stream()
        .filter(one -> one.name().equals(VALUE) || !USUAL.allColumns().contains(one))
        .toList();
  }

  private List<Column> allColumns() {
    return List.of(
        Column.of(SAMPLE, sample),
        Column.of(ROW, row),
        Column.of(COLUMN, column),
        Column.of(NODE, node),
        Column.of(VALUE, value));
  }

  /** Their cells: of each list of keys, the one that is least like a whole number. */
  List<Cell> examples(
      List<String> samples,
      List<String> rows,
      List<String> columns,
      List<String> nodes,
      List<String> values) {
    List<List<String>> keys = List.of(samples, rows, columns, nodes, values);
    return exampleColumns().stream()
        .map(one -> example(one.type(), keys.get(allColumns().indexOf(one))))
        .toList();
  }

  private static Cell example(ColumnType type, List<String> keys) {
    return keys.stream()
        .flatMap(key -> fitting(type, key).stream())
        .max(
            Comparator.comparing((Cell cell) -> Double.isNaN(cell.number()))
                .thenComparing(cell -> !holds(ColumnType.LONG, cell.number()))
                .thenComparing(cell -> !holds(ColumnType.INT, cell.number())))
        .orElse(Cells.MISSING);
  }

  private static Optional<Field> example(Optional<Header> model, String name) {
    return model.flatMap(header -> header.find(name));
  }
}
