package org.gibbsblocks.tables.ising.sitetable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelTableReader;
import org.gibbsblocks.tables.ising.sites.LatticeAxis;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.read.KeyBudget;
import org.gibbsblocks.tables.read.KeyIndex;

/** The site columns of a table, read into arrays. Rows that are not empty count from 0. */
final class SiteRows {
  private static final int BYTES_PER_ROW = 56;

  private static final String REMEDY = "Pass fewer sites or samples at a time.";

  final SiteColumns.Found columns;
  final List<Field> covariateFields;
  private final KeyIndex samples = new KeyIndex();
  final KeyIndex nodes = new KeyIndex();
  final int[] numbers;
  final int[] sample;
  final int[] node;
  final double[] row;
  final double[] column;
  final double[][] covariates;
  final List<Optional<TextCovariate>> texts = new ArrayList<>();

  /** Of each sample, once the rows are read. */
  final List<String> sampleNames = new ArrayList<>();

  final List<String> sampleGroups = new ArrayList<>();

  private final KeyIndex groups = new KeyIndex();
  private final int[] group;
  private final MissingCovariates missing;
  private final Run run;
  private final KeyBudget budget;
  private boolean named;
  private int size;

  /** Sites are read by name where {@code preferNames} or where there are no coordinates. */
  static SiteRows read(
      Input input,
      SiteColumns.Found columns,
      SiteSpec spec,
      boolean preferNames,
      Consumer<Row> visitor,
      Run run) {
    SiteRows rows = new SiteRows(input, columns, spec, preferNames, run);
    input.forEach(run.part(0, 0.1), visitor.andThen(rows::add));
    if (rows.size() == 0) {
      throw input.header().refusal("it has no rows. Give it a row for each site.");
    }
    if (!rows.areNamed() && spec.namesSites()) {
      throw input
          .header()
          .refusal(
              "the model is one of named sites, and no Node column was found. Choose it with the"
                  + " setting node-column. (A model names the sites of a lattice as r3c4.)");
    }
    rows.requireNoCodes();
    rows.sortKeys();
    return rows;
  }

  private SiteRows(
      Input input, SiteColumns.Found columns, SiteSpec spec, boolean preferNames, Run run) {
    this.columns = columns;
    this.run = run;
    budget = new KeyBudget(run, "Holding the names", REMEDY);
    missing = spec.missingCovariates();
    named = columns.node().isPresent() && (preferNames || !columns.hasCoordinates());
    covariateFields = columns.covariates();
    run.claim(
        input.rowBound() * (BYTES_PER_ROW + 16.0 * covariateFields.size()),
        "Reading the " + input.header().port().name() + " table",
        REMEDY);
    int bound = Math.toIntExact(input.rowBound());
    numbers = new int[bound];
    sample = new int[bound];
    node = new int[columns.node().isPresent() ? bound : 0];
    row = new double[named ? 0 : bound];
    column = new double[row.length];
    covariates = new double[covariateFields.size()][bound];
    group = new int[columns.group().isPresent() ? bound : 0];
    for (Field field : covariateFields) {
      String name = spec.covariates().get(texts.size());
      texts.add(
          TextCovariate.of(
              field, spec.levels().map(all -> all.getOrDefault(name, List.of())), input, run));
    }
  }

  int size() {
    return size;
  }

  boolean areNamed() {
    return named;
  }

  private void add(Row next) {
    if (size == 0 && !named && columns.node().isPresent()) {
      // The sampler writes Row, Column and Node, and leaves the coordinates of a graph empty.
      named = columns.row().orElseThrow().isMissing(next) && !columns.node().get().isMissing(next);
    }
    numbers[size] = (int) next.number();
    sample[size] = samples.add(columns.sample().map(field -> field.key(next)).orElse("1"));
    if (named) {
      node[size] = nodes.add(columns.node().orElseThrow().key(next));
    } else {
      row[size] = ModelTableReader.moderate(columns.row().orElseThrow(), next);
      column[size] = ModelTableReader.moderate(columns.column().orElseThrow(), next);
    }
    for (int k = 0; k < covariates.length; k++) {
      covariates[k][size] =
          texts.get(k).isPresent()
              ? texts.get(k).get().read(next, missing)
              : CovariateReader.read(covariateFields.get(k), next, missing);
    }
    if (columns.group().isPresent()) {
      group[size] = groups.add(FittedData.groupOf(columns.group().get(), next));
    }
    // Sorting the names takes as much again.
    budget.cover(2 * (samples.size() + nodes.size() + groups.size()));
    size++;
  }

  private void requireNoCodes() {
    for (int k = 0; k < covariates.length; k++) {
      if (texts.get(k).isEmpty()) {
        CovariateReader.requireNoCode(
            covariateFields.get(k), Arrays.copyOf(covariates[k], size), numbers);
      }
    }
  }

  /** Renumbers samples and nodes in the order of their keys. */
  private void sortKeys() {
    int[] sampleRank = samples.sort(run::checkCancelled);
    int[] nodeRank = nodes.sort(run::checkCancelled);
    for (int index = 0; index < size; index++) {
      sample[index] = sampleRank[sample[index]];
      if (named) {
        node[index] = nodeRank[node[index]];
      }
    }
    if (columns.group().isPresent()) {
      partSamplesByGroup();
    } else {
      sampleNames.addAll(samples.keys());
      sampleGroups.addAll(Collections.nCopies(samples.size(), ""));
    }
  }

  /** Each group may number its samples from 1, or be one sample. */
  private void partSamplesByGroup() {
    int[] rank = groups.sort(run::checkCancelled);
    IntToLongFunction pair = index -> (long) sample[index] * rank.length + rank[group[index]];
    long[] pairs = IntStream.range(0, size).mapToLong(pair).distinct().sorted().toArray();
    for (int index = 0; index < size; index++) {
      sample[index] = Arrays.binarySearch(pairs, pair.applyAsLong(index));
    }
    for (long both : pairs) {
      sampleNames.add(samples.keys().get((int) (both / rank.length)));
      sampleGroups.add(groups.keys().get((int) (both % rank.length)));
    }
  }

  /** The axis through one of the two coordinates. */
  LatticeAxis axis(double[] coordinates, Field field) {
    return LatticeAxis.through(
        Arrays.copyOf(coordinates, size),
        (culprit, problem) ->
            field.refusal(
                numbers[
                    IntStream.range(0, size)
                        .filter(i -> coordinates[i] == culprit)
                        .min()
                        .orElse(0)],
                problem));
  }

  boolean lacksCovariate(int index) {
    for (double[] values : covariates) {
      if (Double.isNaN(values[index])) {
        return true;
      }
    }
    return false;
  }
}
