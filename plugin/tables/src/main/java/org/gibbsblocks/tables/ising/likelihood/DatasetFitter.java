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
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.model.ModelFamilies;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.node.Job;

/** Hands the data to the estimator in core, and gathers what it gives. */
final class DatasetFitter {
  private DatasetFitter() {}

  static ModelAnalysis fit(
      ModelSpec outline, List<TermName> terms, Dataset data, Job job, Run run) {
    boolean marginals = job.get(FitSettings.MARGINALS);
    if (marginals) {
      SiteProbabilities.claim(data, job.run());
    }

    data.designs().stream()
        .map(SiteDesign::sites)
        .distinct()
        .forEach(sites -> warnOfLoners(sites, job));
    Observations observations = observations(terms, data, run);
    List<Cohort> cohorts = observations.cohorts();
    Fit fit = IsingFitter.fit(observations, FitSettings.options(job.settings()), run.part(0, 0.9));
    String whose =
        outline.name().isEmpty() ? "" : "For the group " + Names.quote(outline.name()) + ": ";
    fit.warnings().forEach(warning -> job.warn(whose + warning));

    Optional<SampleScores> scores = fit.scores().map(all -> SampleScores.of(all, data));
    Optional<SiteProbabilities> probabilities = Optional.empty();
    Optional<SampleBestMaps> bestMaps = Optional.empty();
    if (marginals) {
      probabilities =
          Optional.of(SiteProbabilities.of(data, cohorts, fit.parameters(), job, run.part(0.9, 1)));
      bestMaps =
          Optional.of(
              SampleBestMaps.of(
                  data,
                  cohorts.stream().map(Cohort::family).toList(),
                  fit.parameters(),
                  fit.estimator() == Estimator.EXACT,
                  run));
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
        probabilities,
        bestMaps);
  }

  static Observations observations(List<TermName> terms, Dataset data, Run run) {
    return new Observations(
        terms.stream().map(TermName::parameter).toList(),
        data.cohorts(ModelFamilies.of(terms, data.designs(), data.labels(), run)),
        data.labels().names());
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
