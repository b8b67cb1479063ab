package org.gibbsblocks.tables.ising.likelihood;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.core.ising.fit.IsingFitter;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.model.ModelFamilies;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.node.Job;

/** Hands the data to the estimator in core, and gathers what it gives. */
final class ModelFitter {
  private ModelFitter() {}

  static ModelAnalysis fit(ModelSpec outline, List<TermName> terms, Dataset data, Job job) {
    boolean marginals = job.get(FitSettings.MARGINALS);
    if (marginals) {
      SiteProbabilities.claim(data, job.run());
    }

    data.designs().stream()
        .map(SiteDesign::sites)
        .distinct()
        .forEach(sites -> warnOfLoners(sites, job));
    List<Cohort> cohorts =
        data.cohorts(ModelFamilies.of(terms, data.designs(), data.labels(), job.run()));
    Fit fit =
        IsingFitter.fit(
            new Observations(
                terms.stream().map(TermName::parameter).toList(), cohorts, data.labels().names()),
            FitSettings.options(job.settings()),
            job.run().part(0.1, 0.9));
    fit.warnings().forEach(job::warn);

    Optional<SampleScores> scores = fit.scores().map(all -> SampleScores.of(all, data));
    Optional<SiteProbabilities> probabilities = Optional.empty();
    if (marginals) {
      probabilities =
          Optional.of(
              SiteProbabilities.of(data, cohorts, fit.parameters(), job, job.run().part(0.9, 1)));
    }
    return new ModelAnalysis(
        outline,
        terms,
        fit.estimates(),
        new ModelAnalysis.Summary(
            fit.objective().orElse(Double.NaN),
            scores.map(known -> SampleScores.shared(known.logZ())).orElse(Double.NaN),
            scores.map(SampleScores::logZError).orElse(Double.NaN),
            fit.freeParameters(),
            data.sites(),
            Optional.of(fit),
            method(fit, scores)),
        Optional.of(data),
        scores,
        probabilities);
  }

  private static String method(Fit fit, Optional<SampleScores> scores) {
    return fit.method()
        + scores
            .map(SampleScores::method)
            .filter(
                method ->
                    !method.startsWith(Accuracy.COMPRESSED)
                        || fit.estimator() != Estimator.COMPRESSED)
            .map(method -> " (Log Z by " + method + ")")
            .orElse("");
  }

  /** A site without neighbours often comes from a mistyped coordinate or name. */
  private static void warnOfLoners(Sites sites, Job job) {
    Graph graph = sites.graph();
    int[] loners = IntStream.range(0, graph.sites()).filter(s -> graph.degree(s) == 0).toArray();
    if (loners.length > 0 && graph.edges() > 0) {
      job.warn(
          String.format(
              Locale.ROOT,
              "Sites that have no neighbour: %,d, such as %s.",
              loners.length,
              Names.quote(sites.name(loners[0]))));
    }
  }
}
