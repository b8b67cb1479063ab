package org.gibbsblocks.tables.ising.likelihood;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.compare.CouplingDifference;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.core.ising.fit.IndependenceTest;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.dataset.Dataset.Sample;
import org.gibbsblocks.tables.ising.likelihood.view.LikelihoodView;
import org.gibbsblocks.tables.ising.model.ModelTableWriter;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.view.Panel;

/** Writes the outputs, one model after another. */
record LikelihoodResult(
    Job job,
    LikelihoodOutputs columns,
    List<ModelAnalysis> analyses,
    Optional<CouplingDifference> difference)
    implements Result {
  @Override
  public void write(Outputs outputs, Run run) {
    double count = analyses.size();

    TableWriter sitesOut = outputs.writer(LikelihoodOutputs.SITES, columns.sitesSchema());
    for (int k = 0; k < analyses.size(); k++) {
      ModelAnalysis analysis = analyses.get(k);
      writeModel(analysis, rows(outputs.writer(LikelihoodOutputs.MODEL_OUT), analysis));
      writeSummary(analysis, rows(outputs.writer(LikelihoodOutputs.SUMMARY), analysis).get());
      writeSamples(analysis, rows(outputs.writer(LikelihoodOutputs.SAMPLES), analysis));
      Supplier<TableWriter> sites = rows(sitesOut, analysis);
      Run part = run.part(k / count, (k + 1) / count);
      analysis
          .probabilities()
          .ifPresent(
              laws ->
                  new SitesWriter(
                          analysis.data().orElseThrow(),
                          laws,
                          analysis.bestMaps().orElseThrow(),
                          sites)
                      .write(job, columns.data(), part));
    }
  }

  @Override
  public List<Panel> panels() {
    return difference
        .map(test -> LikelihoodView.ofGroups(analyses, test.p()))
        .orElseGet(() -> LikelihoodView.of(analyses));
  }

  /** Starts each row with the model's name, where there is a Model column. */
  private Supplier<TableWriter> rows(TableWriter out, ModelAnalysis analysis) {
    return columns.modelColumn().isPresent() ? () -> out.text(analysis.name()) : () -> out;
  }

  private void writeModel(ModelAnalysis analysis, Supplier<TableWriter> rows) {
    List<ModelTableWriter.Line> lines = new ArrayList<>();
    for (Estimate estimate : analysis.estimates()) {
      DoubleStream own =
          DoubleStream.concat(
              estimate.waldFigures(),
              DoubleStream.of(estimate.monteCarloError().orElse(Double.NaN)));
      DoubleStream compared =
          difference.stream()
              .flatMap(test -> Stream.of(test.pOfEach(), test.adjustedPOfEach()))
              .mapToDouble(each -> each[estimate.parameter()]);
      double[] figures = DoubleStream.concat(own, compared).toArray();
      lines.add(new ModelTableWriter.Line(analysis.termOf(estimate), estimate.value(), figures));
    }
    facts(analysis).write(lines, columns.data().types(), rows);
  }

  private ModelTableWriter facts(ModelAnalysis analysis) {
    SiteSpec spec = analysis.model().sites();
    if (analysis.data().isEmpty()) {
      return new ModelTableWriter(analysis.model().states().resolve(), spec);
    }
    Dataset data = analysis.data().get();
    List<String> samples =
        data.samples().stream()
            .map(sample -> sample.name().isEmpty() ? "1" : sample.name())
            .toList();
    Optional<IsingFitOptions> method =
        analysis
            .summary()
            .fit()
            .map(fit -> FitSettings.options(job.settings()).by(fit.estimator()))
            .or(analysis.model().fitted()::method);
    return new ModelTableWriter(data.labels(), data.designs(), analysis.terms())
        .fittedTo(data.reading().by(method), samples, spec.missingCovariates());
  }

  private void writeSummary(ModelAnalysis analysis, TableWriter out) {
    ModelAnalysis.Summary summary = analysis.summary();
    Optional<Dataset> observed = analysis.data().filter(Dataset::hasValues);
    double deviance = -2 * analysis.logLikelihood();
    double size = observed.map(data -> bicSize(data, analysis.terms())).orElse(Double.NaN);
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
        .text(summary.fit().map(fit -> Option.idOf(fit.estimator())).orElse("none"));
    optional(out, summary.fit().map(Fit::penaltyWeight).orElse(OptionalDouble.empty()));
    out.text(analysis.method())
        .realOrMissing(summary.logZError())
        .realOrMissing(analysis.scores().map(SampleScores::logLikelihoodError).orElse(Double.NaN));
    analysis
        .bestMaps()
        .ifPresentOrElse(
            best -> out.realOrMissing(best.exponent()).flag(best.proved()),
            () -> out.missing().missing());
    difference.ifPresent(groups -> writeDifference(groups, out));
    out.endRow();
  }

  private static void writeDifference(CouplingDifference test, TableWriter out) {
    out.realOrMissing(test.statistic());
    test.degreesOfFreedom().ifPresentOrElse(out::whole, out::missing);
    out.realOrMissing(test.p()).text(test.test());
  }

  /**
   * The n of BIC. A parameter that belongs to one site or edge learns from each sample once, and a
   * shared one from each value that is not fixed.
   */
  private static double bicSize(Dataset data, List<TermName> terms) {
    List<Sample> samples = data.samples();
    long answered =
        samples.stream().filter(sample -> sample.observed() > 0).mapToLong(Sample::frequency).sum();
    if (answered > 1 && terms.stream().anyMatch(term -> !term.sites().isEmpty())) {
      return (double) answered;
    }
    List<BitSet> rings = data.designs().stream().map(design -> design.sites().ring()).toList();
    double values = 0;
    for (Sample sample : samples) {
      BitSet ring = rings.get(sample.design());
      long fixed = ring.stream().filter(s -> sample.states()[s] != IsingModel.FREE).count();
      values += (double) sample.frequency() * (double) (sample.observed() - fixed);
    }
    return Math.max(1, values);
  }

  private void writeSamples(ModelAnalysis analysis, Supplier<TableWriter> rows) {
    List<Sample> samples =
        analysis.data().filter(Dataset::hasValues).map(Dataset::samples).orElse(List.of());
    Optional<SampleScores> scores = analysis.scores();
    for (int k = 0; k < samples.size(); k++) {
      TableWriter out = rows.get().cell(samples.get(k).cell(columns.data().types()));
      out.realOrMissing(scores.isPresent() ? scores.get().logProbabilities()[k] : Double.NaN)
          .whole(samples.get(k).observed())
          .realOrMissing(scores.isPresent() ? scores.get().logZ()[k] : Double.NaN);
      columns.data().endRow(out, samples.get(k).rowId());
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
