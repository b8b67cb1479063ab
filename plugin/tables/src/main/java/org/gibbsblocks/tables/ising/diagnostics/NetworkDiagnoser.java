package org.gibbsblocks.tables.ising.diagnostics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Refitter;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.stability.NetworkStability;
import org.gibbsblocks.core.ising.stability.Predictability;
import org.gibbsblocks.core.ising.stability.RefitTime;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.node.Job;

/** Describes a questionnaire's network, and refits it to resampled respondents. */
final class NetworkDiagnoser {
  private static final int MOST_BY_DEFAULT = 1000;
  private static final int FEWEST_BY_DEFAULT = 200;
  private static final double USUAL_SECONDS = 60;
  private static final double LONGEST_SECONDS_BY_DEFAULT = 600;
  private static final String SKIPPED = "There are no bootstrap intervals and no CS coefficients: ";

  private final Job job;
  private final ModelSpec model;
  private final Questionnaire items;
  private final Observations data;
  private final Consumer<String> warn;
  private final int resamples;

  /** Settles the number of resamples, so that too many are refused before any work is done. */
  NetworkDiagnoser(
      Job job,
      ModelSpec model,
      Dataset dataset,
      Questionnaire items,
      List<Cohort> cohorts,
      Consumer<String> warn) {
    this.job = job;
    this.model = model;
    this.items = items;
    this.warn = warn;
    data =
        new Observations(
            model.terms().stream().map(TermName::parameter).toList(),
            cohorts,
            dataset.labels().names());
    resamples = plan(job.get(DiagnosticsSettings.RESAMPLES));
  }

  boolean refits() {
    return resamples > 0;
  }

  ItemNetwork run(Run run) {
    Map<SiteGraph.Link, Double> edges = edges();
    double[] couplings = edges.values().stream().mapToDouble(Double::doubleValue).toArray();
    List<Predictability> predictability =
        Predictability.of(
            data.cohorts(),
            items.itemOfSite(),
            items.names().size(),
            model.parameters(),
            run.part(0, refits() ? 0.05 : 1));
    return new ItemNetwork(
        items.names(),
        Graph.of(
            items.names().size(),
            edges.keySet().stream().mapToInt(SiteGraph.Link::low).toArray(),
            edges.keySet().stream().mapToInt(SiteGraph.Link::high).toArray()),
        couplings,
        predictability,
        refits() ? resample(couplings, run.part(0.05, 1)) : Optional.empty());
  }

  /** Those of any design, with their couplings. One design's keep their order. */
  private Map<SiteGraph.Link, Double> edges() {
    Map<SiteGraph.Link, Double> edges = new LinkedHashMap<>();
    for (int design = 0; design < data.cohorts().size(); design++) {
      int[] item = items.itemOfSite().get(design);
      Graph graph = data.cohorts().get(design).family().graph();
      double[] own = data.cohorts().get(design).family().model(model.parameters()).couplings();
      for (int edge = 0; edge < own.length; edge++) {
        edges.put(
            SiteGraph.Link.between(item[graph.source(edge)], item[graph.target(edge)]), own[edge]);
      }
    }
    return edges;
  }

  private int plan(OptionalLong asked) {
    if (asked.orElse(1) == 0
        || model.terms().stream().noneMatch(term -> term.kind().isCoupling())) {
      return 0;
    }
    if (model.fitted().method().isEmpty()) {
      return skip(
          "the model table does not say how it was fitted. Connect the model output of Ising Exact"
              + " Likelihood, or set resamples to 0.");
    }
    if (data.cohorts().size() > 1) {
      return skip(
          "the respondents differ in their covariates, or in the items that they have rows for."
              + " Give each a row for every item and leave out covariates, or set resamples to 0.");
    }
    double each = 2 * RefitTime.seconds(data, options());
    if (asked.isPresent() && asked.getAsLong() * each > Cost.LONGEST_SECONDS) {
      throw DiagnosticsSettings.RESAMPLES
          .about()
          .refusal(
              String.format(
                  Locale.ROOT,
                  "asks for about %,.0f hours of refitting, and the limit is %.0f. Lower it, or fit"
                      + " the model with a quicker estimator.",
                  Math.ceil(asked.getAsLong() * each / 3600),
                  Cost.LONGEST_SECONDS / 3600));
    }
    if (asked.isEmpty() && FEWEST_BY_DEFAULT * each > LONGEST_SECONDS_BY_DEFAULT) {
      return skip(
          String.format(
              Locale.ROOT,
              "%d resamples would take about %,.0f minutes on one core. Set resamples to run them"
                  + " anyway, or fit the model with a quicker estimator, such as pseudo-likelihood.",
              FEWEST_BY_DEFAULT,
              FEWEST_BY_DEFAULT * each / 60));
    }
    long hundreds = (long) Math.min(MOST_BY_DEFAULT, USUAL_SECONDS / each) / 100;
    return (int) asked.orElse(Math.max(FEWEST_BY_DEFAULT, 100 * hundreds));
  }

  private int skip(String reason) {
    warn.accept(SKIPPED + reason);
    return 0;
  }

  private IsingFitOptions options() {
    return model.fitted().method().orElseThrow();
  }

  private Optional<NetworkStability> resample(double[] couplings, Run run) {
    NetworkStability stability;
    try {
      stability =
          NetworkStability.of(
              data.cohorts().get(0),
              Refitter.of(data, options(), model.parameters()),
              resamples,
              RandomStreams.of(job.samplingSeed(), 1).nextLong(),
              run);
    } catch (Refusal noRefit) {
      skip("the model cannot be refitted to these data. " + noRefit.getMessage());
      return Optional.empty();
    }
    NetworkStability.Tally bootstrap = stability.bootstrap();
    if (bootstrap.failed() > 0) {
      warn.accept(
          String.format(
              Locale.ROOT,
              "%,d of the %,d bootstrap resamples have no estimate, so %s. The first of them: %s",
              bootstrap.failed(),
              bootstrap.refits(),
              stability.edges().isEmpty()
                  ? "the edges have no intervals"
                  : "they are left out, and some intervals are too narrow",
              bootstrap.failure().orElseThrow()));
    }
    NetworkStability.Tally subsets = stability.subsets();
    if (subsets.failed() > 0) {
      warn.accept(
          String.format(
              Locale.ROOT,
              "%,d of the %,d subsets of respondents have no estimate. They count as unstable, which can lower the CS coefficients.",
              subsets.failed(),
              subsets.refits()));
    }
    if (stability.isFarFrom(couplings)) {
      warn.accept(
          "These data give other couplings than the model has. The intervals and the CS"
              + " coefficients are those of a fit to these data.");
    }
    return Optional.of(stability);
  }
}
