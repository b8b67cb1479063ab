package org.gibbsblocks.tables.ising.likelihood;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.LogProbabilities;
import org.gibbsblocks.core.ising.fit.ModelEvaluation;
import org.gibbsblocks.core.ising.inference.OutOfReach;
import org.gibbsblocks.core.ising.inference.Precision;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.likelihood.SiteProbabilities.Law;
import org.gibbsblocks.tables.ising.model.ModelRow;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermKind;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.node.Job;

/** Evaluates one model of the model table, on the data or on its own sites. */
record DatasetEvaluator(Job job, SharedDatasets datasets, ModelSpec model) {
  private static final String NARROWER =
      "Use a narrower lattice, fewer states or a sparser graph, or draw samples with Ising Sampler.";
  private static final String WITHOUT_MARGINALS =
      "If Log Z is all you need, switch the setting marginals off. " + NARROWER;

  ModelAnalysis run(Run run) {
    if (job.headers().has(DataSettings.DATA)) {
      Dataset data = datasets.read(model);
      return withRoom(data, run, data.hasValues() ? this::onValues : this::onSites);
    }
    StateLabels labels = model.states().resolve();
    SiteSpec spec = model.sites();
    requireNoFixedBoundary();
    Optional<UniformLattice> uniform =
        spec.wholeLattice(datasets.graph())
            .filter(shape -> !wantsMarginals())
            .flatMap(shape -> model.uniform(shape, labels));
    if (uniform.isPresent()) {
      return run.job(own -> ofUniform(uniform.get(), own));
    }
    return withRoom(datasets.unobserved(model, labels, remedy()), run, this::onSites);
  }

  /** What the work claims ends with it; only the probabilities are kept. */
  private ModelAnalysis withRoom(
      Dataset data, Run run, BiFunction<Dataset, Run, ModelAnalysis> work) {
    if (wantsMarginals()) {
      SiteProbabilities.claim(data, run);
    }
    return run.job(own -> work.apply(data, own));
  }

  private ModelAnalysis ofUniform(UniformLattice lattice, Run run) {
    Answer<Double> logZ = precision().logZ(lattice).answer(run, NARROWER);
    return new ModelAnalysis(
        model,
        model.terms(),
        estimates(),
        summary(
            Double.NaN,
            logZ.value(),
            logZ.accuracy().error(),
            lattice.shape().sites(),
            logZ.accuracy().method(),
            k -> true),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  private ModelAnalysis onSites(Dataset data, Run run) {
    requireNoFixedBoundary();
    List<Family> families = model.families(data.designs(), data.labels(), run);
    double[] logZ = new double[families.size()];
    Law[] laws = new Law[logZ.length];
    List<Accuracy> accuracies = new ArrayList<>();
    for (int k = 0; k < logZ.length; k++) {
      IsingModel laid = families.get(k).model(model.parameters());
      Inference inference = precision().inference(laid.graph(), laid.spins());
      Run part = run.part(k / (double) logZ.length, (k + 1.0) / logZ.length);
      Optional<Law> even = Law.bySymmetry(families.get(k), model.parameters());
      if (wantsMarginals() && even.isEmpty()) {
        Answer<Marginals> answer = inference.marginals(laid).answer(part, remedy());
        Marginals marginals = answer.value();
        accuracies.add(answer.accuracy());
        logZ[k] = marginals.logZ();
        laws[k] = marginals::probability;
      } else {
        Answer<Double> answer = inference.logZ(laid).answer(part, NARROWER);
        accuracies.add(answer.accuracy());
        logZ[k] = answer.value();
        laws[k] = even.orElse(Law.UNKNOWN);
      }
    }
    Accuracy worst = accuracies.stream().reduce(Accuracy.EXACT, Accuracy::worse);
    return analysis(
        data,
        summary(
            Double.NaN,
            SampleScores.shared(logZ),
            worst.error(),
            data.sites(),
            SampleScores.method(accuracies),
            k -> true),
        Optional.empty(),
        () -> {
          List<Law> bySample = data.samples().stream().map(s -> laws[s.design()]).toList();
          return new SiteProbabilities(bySample, bySample, worst);
        },
        () -> SampleBestMaps.of(data, families, model.parameters(), worst.isExact(), run));
  }

  private ModelAnalysis onValues(Dataset data, Run run) {
    List<Family> families = model.families(data.designs(), data.labels(), run);
    List<Cohort> cohorts = data.cohorts(families);
    List<ModelEvaluation> evaluations =
        cohorts.stream()
            .map(cohort -> ModelEvaluation.of(cohort, model.parameters(), precision()))
            .toList();
    Optional<SampleScores> scores =
        scores(evaluations, run.part(0, 0.3)).map(all -> SampleScores.of(all, data));
    return analysis(
        data,
        summary(
            scores.map(SampleScores::logLikelihood).orElse(Double.NaN),
            scores.map(known -> SampleScores.shared(known.logZ())).orElse(Double.NaN),
            scores.map(SampleScores::logZError).orElse(Double.NaN),
            data.sites(),
            scores.map(SampleScores::method).orElse("conditional probabilities only"),
            k -> cohorts.stream().anyMatch(cohort -> cohort.bearsOn(k))),
        scores,
        () -> SiteProbabilities.of(data, cohorts, model.parameters(), job, run.part(0.3, 1)),
        () ->
            SampleBestMaps.of(
                data,
                families,
                model.parameters(),
                scores.filter(known -> known.logLikelihoodError() == 0).isPresent(),
                run));
  }

  private Optional<List<LogProbabilities>> scores(List<ModelEvaluation> evaluations, Run run) {

    List<LogProbabilities> all = new ArrayList<>();
    for (ModelEvaluation evaluation : evaluations) {
      double count = evaluations.size();
      Run part = run.part(all.size() / count, (all.size() + 1) / count);
      Optional<LogProbabilities> scores = scores(evaluation, part);
      if (scores.isEmpty()) {
        return Optional.empty();
      }
      all.add(scores.get());
    }
    return Optional.of(all);
  }

  /** Warns where they are missing. */
  private Optional<LogProbabilities> scores(ModelEvaluation evaluation, Run run) {
    Estimator estimator = job.get(FitSettings.ESTIMATOR);
    if (estimator == Estimator.EXACT || estimator == Estimator.COMPRESSED) {
      return Optional.of(scoresOrRefusal(evaluation, run));
    }
    try {
      Optional<LogProbabilities> scores =
          estimator == Estimator.AUTO
              ? evaluation.reachableScores(run)
              : evaluation.affordableScores(run);
      if (scores.isEmpty()) {
        job.warn("The model is too wide for its exact likelihood, which is missing.");
      }
      return scores;
    } catch (OutOfReach outOfReach) {
      job.warn("The likelihood is missing. " + outOfReach.reason());
      return Optional.empty();
    }
  }

  private static LogProbabilities scoresOrRefusal(ModelEvaluation evaluation, Run run) {
    try {
      return evaluation.scores(run);
    } catch (Refusal tooWide) {
      throw new Refusal(
          tooWide.getMessage()
              + " For the conditional probabilities alone, set estimator to pseudo-likelihood.");
    }
  }

  private ModelAnalysis analysis(
      Dataset data,
      ModelAnalysis.Summary summary,
      Optional<SampleScores> scores,
      Supplier<SiteProbabilities> probabilities,
      Supplier<SampleBestMaps> bestMaps) {
    return new ModelAnalysis(
        model,
        model.terms(),
        estimates(),
        summary,
        Optional.of(data),
        scores,
        wantsMarginals() ? Optional.of(probabilities.get()) : Optional.empty(),
        wantsMarginals() ? Optional.of(bestMaps.get()) : Optional.empty());
  }

  /** {@code bearsOn} tells the terms that touch a site that is not fixed. */
  private ModelAnalysis.Summary summary(
      double objective,
      double logZ,
      double logZError,
      double sites,
      String method,
      IntPredicate bearsOn) {
    long parameters =
        IntStream.range(0, model.rows().size())
            .filter(k -> isParameter(model.rows().get(k)) && bearsOn.test(k))
            .count();
    return new ModelAnalysis.Summary(
        objective, logZ, logZError, (int) parameters, sites, Optional.empty(), method);
  }

  /** A 0 is no parameter where a fit's lasso can have set it, or a typed row names its place. */
  private boolean isParameter(ModelRow row) {
    TermName name = row.name();
    if (Math.abs(row.estimate()) == -Spins.NEVER && !name.state().isEmpty()) {
      return false;
    }
    return row.estimate() != 0
        || (model.fitted().layout().isPresent()
            ? !name.kind().isCoupling() && name.kind() != TermKind.COVARIATE
            : name.source().isEmpty() || name.kind() == TermKind.CLASS_COUPLING);
  }

  private List<Estimate> estimates() {
    double[] values = model.parameters();
    return IntStream.range(0, values.length).mapToObj(k -> Estimate.given(k, values[k])).toList();
  }

  private void requireNoFixedBoundary() {
    if (model.sites().boundary() == Boundary.FIXED) {
      throw new Refusal(
          "A fixed boundary takes the values of the outermost sites as given, and there are none."
              + " Connect data that have them, or use another boundary.");
    }
  }

  private Precision precision() {
    return FitSettings.precision(job.settings());
  }

  private boolean wantsMarginals() {
    return job.get(FitSettings.MARGINALS);
  }

  private String remedy() {
    return wantsMarginals() ? WITHOUT_MARGINALS : NARROWER;
  }
}
