package org.gibbsblocks.tables.adequacy;

import java.util.List;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.adequacy.GoodnessOfFit.Comparison;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;

/** The checks output, the columns that a summary gives the verdict, and their one setting. */
public final class ChecksTable {
  public static final OptionalWholeSetting SIMULATIONS =
      new OptionalWholeSetting(
          About.of(
                  "simulations",
                  "Simulations",
                  "How many data sets are drawn from the model. With 199, the least p is 0.005; with"
                      + " 999 it is 0.001. Automatic is 199, or 99 where they are slow.")
              .whenEmpty("199 or 99")
              .suggesting("199"),
          GoodnessOfFit.FEWEST_SIMULATIONS,
          99_999);

  public static final OutPort PORT =
      new OutPort(
              "checks",
              "A row for each check, less those that are 0 in the data and in every simulation.")
          .column(
              "Check, Of, At",
              "The figure; the state, items, layer or direction that it is of; and its distance, score, or least size or degree.")
          .column("Observed", "Its value in the data.")
          .column("Expected, Lower, Upper", "The mean and the central 95% of the simulations.")
          .column(
              "z, p",
              "The data's deviation in standard deviations, and how often this figure deviates as much. A figure that is only shown has no p.")
          .column(
              "Adjusted p, Flagged",
              "How often any figure deviates as much, and whether that is 0.05 or less.");

  public static final List<Column> COLUMNS =
      List.of(
          Column.text("Check"),
          Column.text("Of"),
          Column.real("At"),
          Column.real("Observed"),
          Column.real("Expected"),
          Column.real("Lower"),
          Column.real("Upper"),
          Column.real("z"),
          Column.real("p"),
          Column.real("Adjusted p"),
          Column.flag("Flagged"));

  public static final List<Column> VERDICT =
      List.of(
          Column.text("Verdict"),
          Column.real("Fit p"),
          Column.integer("Checks"),
          Column.integer("Flagged"),
          Column.text("Worst check"),
          Column.integer("Simulations"));

  private ChecksTable() {}

  public static void write(Comparison comparison, TableWriter out) {
    out.text(Option.labelOf(comparison.check().kind()))
        .text(comparison.check().of())
        .realOrMissing(comparison.check().at())
        .real(comparison.observed())
        .real(comparison.expected())
        .real(comparison.lower())
        .real(comparison.upper())
        .real(comparison.z())
        .realOrMissing(comparison.p())
        .realOrMissing(comparison.adjustedP())
        .flag(comparison.isFlagged())
        .endRow();
  }

  /** Leaves the row open. */
  public static void writeVerdict(GoodnessOfFit fit, TableWriter out) {
    out.text(CheckNames.verdict(fit))
        .real(fit.p())
        .whole(fit.comparisons().size())
        .whole(fit.comparisons().stream().filter(Comparison::isFlagged).count())
        .text(CheckNames.worst(fit).map(worst -> CheckNames.describe(worst.check())).orElse(""))
        .whole(fit.simulations());
  }
}
