package org.gibbsblocks.tables.sbm.vem;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.sbm.covariates.Effect;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.OutPort;

/** The output of the covariates' effects. */
final class EffectsTable {
  static final OutPort PORT =
      OutPort.optional("effects", "A row for each covariate; none without covariates.")
          .column("Term", "The covariate, and for a column of the nodes how a pair gets its value.")
          .column(
              "Estimate",
              "What one unit adds to the log odds of an edge, to the log of the mean count, or to the mean of a real weight.")
          .column(
              "Std. error, z, p, Lower, Upper",
              "Its standard error, the test of no effect and the 95% interval, given the blocks that were found.");

  static final Schema SCHEMA =
      Schema.of(Column.text("Term"))
          .plus(
              Stream.of("Estimate", "Std. error", "z", "p", "Lower", "Upper")
                  .map(Column::real)
                  .toList());

  /** A row; one without a standard error has no estimate either. */
  record Line(String term, Estimate estimate) {}

  private EffectsTable() {}

  static List<Line> lines(ObservedCovariates covariates, List<Effect> effects) {
    List<Line> lines = new ArrayList<>();
    for (Effect effect : effects) {
      boolean known = effect.status() == Effect.Status.ESTIMATED;
      lines.add(
          new Line(
              covariates.term(lines.size()),
              new Estimate(
                  lines.size(),
                  known ? effect.estimate() : Double.NaN,
                  known ? OptionalDouble.of(effect.standardError()) : OptionalDouble.empty(),
                  OptionalDouble.empty())));
    }
    return lines;
  }

  static void write(List<Line> lines, TableWriter out) {
    for (Line line : lines) {
      Estimate estimate = line.estimate();
      out.text(line.term()).realOrMissing(estimate.value());
      Stream.of(
              estimate.standardError(),
              estimate.z(),
              estimate.p(),
              estimate.lower(),
              estimate.upper())
          .forEach(figure -> out.realOrMissing(figure.orElse(Double.NaN)));
      out.endRow();
    }
  }
}
