package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/** Reads a model table: one model, or one for each value of its Model column. */
public final class ModelTableReader {
  /** Beyond this size, sums of products of the numbers in a table could overflow. */
  private static final double LARGEST = 1e50;

  private static final int BYTES_PER_ROW = 900;

  private final Field term;
  private final Field estimate;
  private final Optional<Field> source;
  private final Optional<Field> target;
  private final Optional<Field> state;
  private final Optional<Field> model;
  private final Optional<Field> details;

  /** The columns of facts and of names, by the names that Details gives them. */
  private final Map<String, Field> columns = new HashMap<>();

  private ModelTableReader(ColumnRoles roles) {
    Header header = roles.header();
    term = roles.get(ColumnGuess.of("Term", "parameter", "kind"));
    estimate = roles.get(ColumnGuess.of("Estimate", "value", "coefficient", "coef", "mle"));
    source = roles.find(ColumnGuess.of("Source", "from", "node", "node1", "item1"));
    target = roles.find(ColumnGuess.of("Target", "to", "node2", "item2"));
    state = header.find("State");
    model = header.find("Model");
    for (ModelFact fact : ModelFact.values()) {
      fact.find(header).ifPresent(field -> columns.put(fact.label(), field));
    }
    source.ifPresent(field -> columns.put("Source", field));
    target.ifPresent(field -> columns.put("Target", field));
    state.ifPresent(field -> columns.put("State", field));
    details = header.find(ModelDetails.COLUMN.name());
  }

  /** Finds the columns, or refuses. */
  public static ModelTableReader of(Header header, Settings settings) {
    settings.decisions().provisional();
    return new ModelTableReader(new ColumnRoles(header, settings));
  }

  /** The Model column, where there is one. */
  public Optional<Field> modelColumn() {
    return model;
  }

  /** At least one model, in the order of their names. What a model lacks comes from settings. */
  public List<ModelSpec> read(Input input, Job job) {
    job.run()
        .claim(
            (double) input.rowBound() * BYTES_PER_ROW,
            "Reading the model table",
            "Pass fewer models or terms at a time.");
    Map<String, Gathered> models = new TreeMap<>(Keys.ORDER);
    input.forEach(
        job.run(),
        row ->
            add(
                row,
                models.computeIfAbsent(
                    model.map(field -> field.key(row)).orElse(""),
                    name ->
                        new Gathered(
                            new ModelFactReader(job.settings(), job::warn), new HashMap<>()))));
    if (models.isEmpty() || models.values().stream().anyMatch(one -> one.rows().isEmpty())) {
      throw input.header().refusal("it has no rows. Give it a Term and an Estimate.");
    }
    List<ModelSpec> specs = new ArrayList<>();
    models.forEach(
        (name, gathered) -> {
          job.run().checkCancelled();
          List<ModelRow> rows = new ArrayList<>(gathered.rows().values());
          rows.sort(Comparator.comparing(row -> row.name().undirected(), TermName.ORDER));
          specs.add(gathered.facts().complete(name, rows));
        });
    return specs;
  }

  /** A finite number that is safe to compute with. */
  public static double moderate(Field field, Row row) {
    double value = field.finite(row);
    if (Math.abs(value) > LARGEST) {
      throw field.refusal(row, "the number is too large. Keep it between -1e50 and 1e50.");
    }
    return value;
  }

  private record Gathered(ModelFactReader facts, Map<TermName, ModelRow> rows) {}

  private void add(Row written, Gathered gathered) {
    ModelDetails more =
        ModelDetails.parse(details.map(field -> field.cell(written).text()).orElse(""));
    Row row = more.restore(written, columns);
    if (!term.keyOrEmpty(row).equals(ModelTableWriter.CONTINUED)) {
      addTerm(row, gathered);
    }
    for (ModelFact fact : ModelFact.values()) {
      Field column = columns.get(fact.label());
      String detail = more.entries().get(fact.label());
      if (column != null) {
        gathered.facts().note(fact, column, row.number(), column.cell(row));
      } else if (detail != null && !fact.hasColumn()) {
        gathered.facts().note(fact, details.orElseThrow(), row.number(), Cells.text(detail));
      }
    }
  }

  private void addTerm(Row row, Gathered gathered) {
    TermKind kind = term.option(row, TermKind.class);
    TermName name =
        new TermName(
            kind,
            key(source, row),
            kind == TermKind.COVARIATE ? Keys.asState(key(target, row)) : key(target, row),
            key(state, row));
    ModelRow added = new ModelRow(row.number(), name, moderate(estimate, row));
    problemOf(name)
        .ifPresent(
            problem -> {
              throw added.refusal(problem);
            });
    ModelRow earlier = gathered.rows().put(name.undirected(), added);
    if (earlier != null) {
      throw added.refusal(
          String.format(
              "%s is also in row %d. Give each term once, or tell several models apart with a"
                  + " Model column or the setting group-columns.",
              Names.quote(name.describe()), earlier.row()));
    }
  }

  private static Optional<String> problemOf(TermName name) {
    TermKind kind = name.kind();
    String problem = "";
    if (!kind.isCoupling() && kind != TermKind.COVARIATE && !name.target().isEmpty()) {
      problem = "only a coupling has a Target, and a text covariate its level. Leave it empty.";
    } else if (kind.isCoupling() && !name.state().isEmpty()) {
      problem = "a coupling has no State. Leave it empty.";
    } else if (kind == TermKind.CLASS_COUPLING) {
      problem =
          name.source().isEmpty() || !name.target().isEmpty()
              ? "a class coupling needs its class as its Source, and no Target."
              : "";
    } else if (kind.isCoupling() && name.source().isEmpty() != name.target().isEmpty()) {
      problem = "a coupling needs both Source and Target, or neither.";
    } else if (kind.isCoupling()
        && !name.source().isEmpty()
        && name.source().equals(name.target())) {
      problem = "a coupling joins two different sites. Correct or remove the row.";
    } else if (kind == TermKind.COVARIATE && name.source().isEmpty()) {
      problem = "a covariate needs the name of its column as its Source.";
    } else if (kind == TermKind.ROW_FIELD && name.source().isEmpty()) {
      problem = "a row field needs its row as its Source.";
    }
    return Optional.of(problem).filter(text -> !text.isEmpty());
  }

  private static String key(Optional<Field> field, Row row) {
    return field.map(column -> column.keyOrEmpty(row)).orElse("");
  }
}
