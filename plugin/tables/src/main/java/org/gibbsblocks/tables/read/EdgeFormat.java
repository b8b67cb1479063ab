package org.gibbsblocks.tables.read;

import java.util.Optional;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.ColumnRoles.Pair;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnSetting;

/**
 * How a node's user can describe a table of edges.
 *
 * @param weight empty where only a column's name can make it the weight
 * @param matrix whether the user says that the table is a matrix
 */
public record EdgeFormat(
    EdgeEnds ends, Optional<ColumnSetting> weight, Remedies remedies, boolean matrix) {
  private static final int FEWEST_MATRIX_COLUMNS = 3;
  private static final ColumnGuess WEIGHT =
      ColumnGuess.of(
              "Weight",
              "weights",
              "w",
              "wt",
              "n",
              "edge weight",
              "value",
              "count",
              "counts",
              "strength",
              "frequency",
              "freq")
          .orVaguely("visits", "interactions", "abundance", "occurrences", "ColumnValues");

  /**
   * What a message tells the user to do, each as the end of a sentence; {@code toLayer} is a whole
   * one, or empty.
   */
  public record Remedies(String toWeigh, String toIgnore, String toReadMatrix, String toLayer) {}

  /** The columns of a table with a row for each pair. */
  public record Columns(Pair ends, Optional<Field> weight) {}

  /** What the node knows of the network before it reads the table. */
  public record Expected(Optional<NetworkKind> kind, boolean binary) {}

  /** For a node whose only settings for the table are its ends. */
  public static EdgeFormat of(EdgeEnds ends, String toIgnore) {
    return new EdgeFormat(
        ends,
        Optional.empty(),
        new Remedies("call it Weight", toIgnore, "give it a row for each pair instead", ""),
        false);
  }

  /** A setting that guesses the weights by their usual names. */
  public static ColumnSetting weightSetting(About about, InPort port) {
    String remedy = "Choose it with the setting " + about.key();
    return new ColumnSetting(
        about,
        port,
        new ColumnGuess(WEIGHT.name(), WEIGHT.synonyms(), WEIGHT.vague(), remedy),
        ColumnKind.NUMBER);
  }

  /** Gives the columns their roles; empty where the table can only be a matrix. */
  public Optional<Columns> columns(ColumnRoles roles) {
    if (matrix) {
      return Optional.empty();
    }
    boolean onlyPairs =
        roles.header().schema().size() < FEWEST_MATRIX_COLUMNS
            || weight.flatMap(roles::stated).isPresent();
    return (onlyPairs ? Optional.of(ends.get(roles)) : ends.find(roles))
        .map(
            pair -> new Columns(pair, weight.map(roles::find).orElseGet(() -> roles.find(WEIGHT))));
  }

  public EdgeTable open(Input input, ColumnRoles roles, Expected expected, Run run) {
    Optional<Columns> columns = columns(roles);
    if (columns.isEmpty()) {
      return MatrixTable.open(input, roles, this, expected.kind(), run);
    }
    MatrixTable.refuseAsPairs(input, columns.get().ends(), this, run);
    return new PairTable(input, roles, this, columns.get(), expected);
  }
}
