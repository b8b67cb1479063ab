package org.gibbsblocks.tables.sbm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.terms.Covariate;
import org.gibbsblocks.tables.sbm.terms.LayerNames;

/** The rows of a blocks table, each checked by itself. */
final class BlockRows {
  /** One end of a row. A number that is not given is NaN. */
  record End(String label, double proportion, double size) {}

  record Line(
      long row, String layer, End source, End target, double connectivity, double presence) {}

  private record EndColumns(Field block, Optional<Field> proportion, Optional<Field> size) {
    static EndColumns of(ColumnRoles roles, String end, String synonym) {
      return new EndColumns(
          roles.get(ColumnGuess.of(end + " block", end, synonym, synonym + " block")),
          roles.find(ColumnGuess.of(end + " proportion")),
          roles.find(ColumnGuess.of(end + " size")));
    }

    End read(Row row) {
      return new End(
          block.key(row),
          BoundedCells.optional(proportion, row, 0, BoundedCells.LARGEST),
          size.filter(field -> !field.isMissing(row))
              .map(field -> (double) field.whole(row, 0, Integer.MAX_VALUE))
              .orElse(Double.NaN));
    }
  }

  /** The columns of one covariate. A typed table needs only its effect. */
  private record CovariateColumns(
      String name,
      ConstantColumn<Double> effect,
      ConstantColumn<Double> mean,
      ConstantColumn<Covariate.Kind> kind) {
    static CovariateColumns of(ColumnRoles roles, String name) {
      return new CovariateColumns(
          name,
          number(roles, Covariate.EFFECT + name),
          number(roles, Covariate.MEAN + name),
          new ConstantColumn<>(
              roles.find(ColumnGuess.of(Covariate.KIND + name)),
              (field, row) -> field.option(row, Covariate.Kind.class),
              ONE_MODEL));
    }

    private static ConstantColumn<Double> number(ColumnRoles roles, String name) {
      return new ConstantColumn<>(roles.find(ColumnGuess.of(name)), Field::finite, ONE_MODEL);
    }
  }

  /** In all layers. */
  private static final int MOST_ROWS = 8 * SideSizes.MOST_BLOCKS * SideSizes.MOST_BLOCKS;

  private static final String ONE_MODEL =
      "A table holds one model; for several, name the column that tells them apart in"
          + " group-columns.";

  final Header header;
  final Field connectivity;
  final ConstantColumn<Law> law;
  final ConstantColumn<Law> readAs;
  final ConstantColumn<NetworkKind> kind;
  final ConstantColumn<Boolean> degreeCorrected;
  final ConstantColumn<Double> variance;
  final ConstantColumn<Long> unobservedPairs;
  final List<Line> lines = new ArrayList<>();
  final Set<String> sources = new HashSet<>();
  final Set<String> targets = new HashSet<>();
  final Set<String> layers = new HashSet<>();
  private final Optional<Field> layer;
  private final List<CovariateColumns> covariates;
  private final EndColumns source;
  private final EndColumns target;
  private final Optional<Field> presence;

  /** Finds the columns. */
  BlockRows(ColumnRoles roles) {
    header = roles.header();
    layer = roles.find(ColumnGuess.of(LayerNames.COLUMN));
    covariates =
        Covariate.namesIn(header).stream().map(name -> CovariateColumns.of(roles, name)).toList();
    source = EndColumns.of(roles, "Source", "From");
    target = EndColumns.of(roles, "Target", "To");
    connectivity =
        roles.get(ColumnGuess.of("Connectivity", "gamma", "probability", "rate", "mean"));
    presence = roles.find(ColumnGuess.of("Presence probability", "presence"));
    law =
        new ConstantColumn<>(
            roles.find(ColumnGuess.of("Law")),
            (field, row) -> field.option(row, Law.class),
            ONE_MODEL);
    readAs =
        new ConstantColumn<>(
            roles.find(ColumnGuess.of("Edges read as")),
            (field, row) -> field.option(row, Law.class),
            ONE_MODEL);
    kind =
        new ConstantColumn<>(
            roles.find(ColumnGuess.of("Network")),
            (field, row) -> field.option(row, NetworkKind.class),
            ONE_MODEL);
    degreeCorrected =
        new ConstantColumn<>(
            roles.find(ColumnGuess.of("Degree corrected")), BoundedCells::flag, ONE_MODEL);
    variance =
        new ConstantColumn<>(
            roles.find(ColumnGuess.of("Variance")),
            (field, row) -> BoundedCells.within(field, row, 0, Double.MAX_VALUE),
            "All blocks share one variance.");
    unobservedPairs =
        new ConstantColumn<>(
            roles.find(ColumnGuess.of("Unobserved pairs")),
            (field, row) -> field.whole(row, 0, Integer.MAX_VALUE),
            ONE_MODEL);
  }

  void read(Input input, Run run) {
    input.forEach(run, this::add);
    if (lines.isEmpty()) {
      throw header.refusal("it has no rows. It needs one for each pair of blocks.");
    }
  }

  private void add(Row row) {
    List.of(law, readAs, kind, degreeCorrected, variance, unobservedPairs)
        .forEach(fact -> fact.read(row));
    covariates.forEach(
        each -> List.of(each.effect(), each.mean(), each.kind()).forEach(fact -> fact.read(row)));
    Line line =
        new Line(
            row.number(),
            layer.map(field -> field.keyOrEmpty(row)).orElse(""),
            source.read(row),
            target.read(row),
            BoundedCells.within(connectivity, row, -BoundedCells.LARGEST, BoundedCells.LARGEST),
            // Under degree correction, the presence is a rate.
            BoundedCells.optional(
                presence,
                row,
                0,
                degreeCorrected.value().orElse(false) ? BoundedCells.LARGEST : 1));
    sources.add(line.source().label());
    targets.add(line.target().label());
    lines.add(line);
    if (!line.layer().isEmpty()) {
      layers.add(line.layer());
    }
    if (layers.size() > LayerNames.MOST || lines.size() > MOST_ROWS) {
      throw header.refusal(
          "it has more than "
              + LayerNames.MOST
              + " layers or "
              + MOST_ROWS
              + " rows, which are the limits.");
    }
    requireFew(Math.max(sources.size(), targets.size()));
    if (lines.size() > Math.max(1, layers.size()) * SideSizes.MOST_BLOCKS * SideSizes.MOST_BLOCKS) {
      throw header.refusal("it has more rows than pairs of blocks. " + ONE_MODEL);
    }
  }

  List<Covariate> covariates() {
    return covariates.stream()
        .map(
            each ->
                new Covariate(
                    each.name(),
                    each.kind().value().orElse(Covariate.Kind.PAIR),
                    each.effect()
                        .value()
                        .orElseThrow(
                            () ->
                                header.refusal(
                                    "the "
                                        + Covariate.EFFECT
                                        + each.name()
                                        + " is missing. Fill it in, or remove the column.")),
                    each.mean().value().orElse(0.0)))
        .toList();
  }

  void requireFew(int blocks) {
    if (blocks > SideSizes.MOST_BLOCKS) {
      throw header.refusal(
          "it has more than " + SideSizes.MOST_BLOCKS + " blocks, which is the limit. Merge some.");
    }
  }

  Field sourceBlock() {
    return source.block();
  }
}
