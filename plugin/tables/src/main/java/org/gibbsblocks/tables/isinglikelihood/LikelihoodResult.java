package org.gibbsblocks.tables.isinglikelihood;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.core.ising.fit.IndependenceTest;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.isinglikelihood.Dataset.Sample;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.view.Panel;

/** Writes the outputs, one model after another. */
record LikelihoodResult(Job job, Plan plan, List<Analysis> analyses) implements Result {
  @Override
  public void write(Outputs outputs, Run run) {
    double count = analyses.size();
    Plan settled =
        plan.settledBy(analyses.stream().flatMap(analysis -> analysis.data().stream()).toList());
    TableWriter sitesOut = outputs.writer(Ports.SITES, settled.sitesSchema());
    for (int k = 0; k < analyses.size(); k++) {
      Analysis analysis = analyses.get(k);
      writeModel(analysis, rows(outputs.writer(Ports.MODEL_OUT), analysis));
      writeSummary(analysis, rows(outputs.writer(Ports.SUMMARY), analysis).get());
      writeSamples(analysis, rows(outputs.writer(Ports.SAMPLES), analysis));
      Supplier<TableWriter> sites = rows(sitesOut, analysis);
      Run part = run.part(k / count, (k + 1) / count);
      analysis
          .probabilities()
          .ifPresent(
              laws ->
                  new SitesWriter(analysis.data().orElseThrow(), laws, sites)
                      .write(job, settled, part));
    }
  }

  @Override
  public List<Panel> panels() {
    return Charts.of(analyses);
  }

  /** Starts each row with the model's name, where there is a Model column. */
  private Supplier<TableWriter> rows(TableWriter out, Analysis analysis) {
    return plan.modelColumn().isPresent() ? () -> out.text(analysis.name()) : () -> out;
  }

  private void writeModel(Analysis analysis, Supplier<TableWriter> rows) {
    boolean first = true;
    for (Estimate estimate : analysis.estimates()) {
      TableWriter out =
          analysis.facts().beginRow(rows.get(), analysis.termOf(estimate), estimate.value());
      Stream.of(
              estimate.standardError(),
              estimate.z(),
              estimate.p(),
              estimate.lower(),
              estimate.upper(),
              estimate.monteCarloError())
          .forEach(figure -> optional(out, figure));
      analysis.facts().endRow(out, first, plan.types());
      first = false;
    }
  }

  private void writeSummary(Analysis analysis, TableWriter out) {
    Analysis.Summary summary = analysis.summary();
    Optional<Dataset> observed = analysis.data().filter(Dataset::hasValues);
    double deviance = -2 * analysis.logLikelihood();
    double size = observed.map(data -> data.size(analysis.terms())).orElse(Double.NaN);
    Optional<IndependenceTest> test = summary.fit().flatMap(Fit::independence);
    out.realOrMissing(analysis.logLikelihood())
        .realOrMissing(summary.objective())
        .realOrMissing(summary.logZ())
        .whole(summary.parameters())
        .realOrMissing(deviance + 2.0 * summary.parameters())
        .realOrMissing(deviance + Math.log(size) * summary.parameters())
        .realOrMissing(test.map(IndependenceTest::statistic).orElse(Double.NaN))
        .realOrMissing(test.map(IndependenceTest::p).orElse(Double.NaN))
        .cell(
            Numbers.isWhole(summary.sites()) ? Cells.whole((long) summary.sites()) : Cells.MISSING)
        .whole(observed.map(Dataset::count).orElse(0L))
        .text(summary.fit().isPresent() ? Option.idOf(job.get(FitSettings.ESTIMATOR)) : "none");
    optional(out, summary.fit().map(Fit::penaltyWeight).orElse(OptionalDouble.empty()));
    out.text(summary.method()).endRow();
  }

  private void writeSamples(Analysis analysis, Supplier<TableWriter> rows) {
    List<Sample> samples =
        analysis.data().filter(Dataset::hasValues).map(Dataset::samples).orElse(List.of());
    Optional<SampleScores> scores = analysis.scores();
    for (int k = 0; k < samples.size(); k++) {
      rows.get()
          .cell(samples.get(k).cell(plan.types()))
          .realOrMissing(scores.isPresent() ? scores.get().logProbabilities()[k] : Double.NaN)
          .whole(samples.get(k).observed())
          .realOrMissing(scores.isPresent() ? scores.get().logZ()[k] : Double.NaN)
          .endRow();
    }
  }

  private static void optional(TableWriter out, OptionalDouble figure) {
    if (figure.isPresent()) {
      out.real(figure.getAsDouble());
    } else {
      out.missing();
    }
  }
}
