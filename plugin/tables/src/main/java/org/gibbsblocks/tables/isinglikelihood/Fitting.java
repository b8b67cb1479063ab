package org.gibbsblocks.tables.isinglikelihood;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.core.ising.fit.IsingFitter;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.Design;
import org.gibbsblocks.tables.ising.Families;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.Sites;
import org.gibbsblocks.tables.ising.TermName;
import org.gibbsblocks.tables.node.Job;

/** Fits the model that the settings describe. */
final class Fitting {
  private Fitting() {}

  static Analysis run(Job job, DataReader reader) {
    ModelSpec outline = FitTerms.outline(job);
    Dataset data = reader.read(outline);
    if (!data.hasValues()) {
      throw job.headers().get(Ports.DATA).refusal("every value is missing. Give it some to fit.");
    }
    boolean marginals = job.get(DataSettings.MARGINALS);
    if (marginals) {
      SiteProbabilities.claim(data, job.run());
    }
    List<TermName> terms = FitTerms.of(data, job);
    data.designs().stream()
        .map(Design::sites)
        .distinct()
        .forEach(sites -> warnOfLoners(sites, job));
    List<Cohort> cohorts =
        data.cohorts(Families.of(terms, data.designs(), data.labels(), job.run()));
    Fit fit =
        IsingFitter.fit(
            new Observations(
                terms.stream().map(FitTerms::parameter).toList(), cohorts, data.labels().names()),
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
    return new Analysis(
        "",
        terms,
        fit.estimates(),
        data.facts(terms, outline.sites()),
        new Analysis.Summary(
            fit.objective().orElse(Double.NaN),
            scores.map(known -> SampleScores.shared(known.logZ())).orElse(Double.NaN),
            fit.freeParameters(),
            data.sites(),
            Optional.of(fit),
            fit.method() + scores.map(known -> " (Log Z by " + known.method() + ")").orElse("")),
        Optional.of(data),
        scores,
        probabilities);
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
