package org.gibbsblocks.core.ising.stability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Refitter;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.stability.Resampling.Outcome;
import org.gibbsblocks.core.run.Run;

/**
 * The bootstrap of a network's edges, and the stability of its centralities as respondents are
 * dropped (Epskamp, Borsboom and Fried, Behav. Res. Methods 50, 2018), with the definitions and
 * defaults of their R package bootnet. It costs two refits for each resample that is asked for.
 *
 * @param refitted the couplings that all respondents give
 * @param edges by edge; none where most bootstrap resamples have no estimate
 */
public record NetworkStability(
    double[] refitted, List<Edge> edges, List<Drop> drops, Tally bootstrap, Tally subsets) {
  /** The correlation that a centrality must keep. */
  public static final double LEAST_CORRELATION = 0.7;

  private static final double LEAST_STABLE_SHARE = 0.95;
  private static final int DROPS = 10;
  private static final double SMALLEST_DROP = 0.05;
  private static final double LARGEST_DROP = 0.75;

  /** A coupling over the bootstrap resamples, and the share of them in which it is not 0. */
  public record Edge(Spread coupling, double inclusion) {}

  /**
   * A centrality's correlation with that of all respondents, when a share of them is dropped.
   *
   * @param stableShare of the subsets, those above {@link #LEAST_CORRELATION}. One without an
   *     estimate is not.
   */
  public record Drop(
      Centrality centrality, double dropped, int kept, Spread correlation, double stableShare) {}

  /**
   * What became of some refits.
   *
   * @param failure why the first of the failed has no estimate
   */
  public record Tally(int refits, int withConstantItem, int failed, Optional<String> failure) {
    static Tally of(List<Outcome> outcomes) {
      List<String> failures = outcomes.stream().flatMap(one -> one.failure().stream()).toList();
      return new Tally(
          outcomes.size(),
          (int) outcomes.stream().filter(Outcome::hasConstantItem).count(),
          failures.size(),
          failures.stream().findFirst());
    }
  }

  /** Refuses where all respondents together have no estimate. */
  public static NetworkStability of(
      Cohort cohort, Refitter refitter, int resamples, long seed, Run run) {
    Graph graph = cohort.family().graph();
    run.claim(
        16.0 * (resamples + DROPS) * graph.edges() + (4 + 16.0 * run.threads()) * cohort.size(),
        "Keeping the resampled networks",
        "Use fewer resamples or items.");
    Resampling resampling = new Resampling(cohort, refitter, seed);
    double[] whole = resampling.whole(run);
    List<Outcome> bootstrap = resampling.bootstrap(resamples, run.part(0, 0.5));
    List<Outcome> subsets = new ArrayList<>();
    List<Drop> drops = new ArrayList<>();
    for (int level = 0; level < DROPS; level++) {
      double share = SMALLEST_DROP + level * (LARGEST_DROP - SMALLEST_DROP) / (DROPS - 1);
      int kept = (int) Math.max(1, Math.rint((1 - share) * resampling.respondents()));
      Run part = run.part(0.5 + 0.5 * level / DROPS, 0.5 + 0.5 * (level + 1) / DROPS);
      List<Outcome> outcomes = resampling.subsets(kept, (resamples + DROPS - 1) / DROPS, part);
      subsets.addAll(outcomes);
      for (Centrality centrality : Centrality.values()) {
        double[] original = centrality.of(graph, whole);
        double[] correlations =
            estimates(outcomes).stream()
                .mapToDouble(couplings -> correlation(original, centrality.of(graph, couplings)))
                .toArray();
        long stable = Arrays.stream(correlations).filter(r -> r > LEAST_CORRELATION).count();
        drops.add(
            new Drop(
                centrality,
                (resampling.respondents() - kept) / (double) resampling.respondents(),
                kept,
                Spread.of(correlations),
                stable / (double) outcomes.size()));
      }
    }
    return new NetworkStability(
        whole, edges(bootstrap, graph), drops, Tally.of(bootstrap), Tally.of(subsets));
  }

  /** In rising order of the dropped share. */
  public List<Drop> drops(Centrality centrality) {
    return drops.stream().filter(drop -> drop.centrality == centrality).toList();
  }

  /**
   * The CS coefficient: the largest dropped share at which over 95% of subsets are stable, or 0.
   */
  public double coefficient(Centrality centrality) {
    return drops(centrality).stream()
        .filter(drop -> drop.stableShare > LEAST_STABLE_SHARE)
        .mapToDouble(Drop::dropped)
        .max()
        .orElse(0);
  }

  /**
   * Whether these couplings are farther from {@link #refitted} than half a standard error, on
   * average. A fit to other respondents is about 1.4 standard errors away.
   */
  public boolean isFarFrom(double[] couplings) {
    double distance = 0;
    double variance = 0;
    for (int edge = 0; edge < edges.size(); edge++) {
      Spread spread = edges.get(edge).coupling;
      distance += Math.pow(couplings[edge] - refitted[edge], 2);
      variance += Math.pow((spread.upper() - spread.lower()) / 3.92, 2);
    }
    return distance > variance / 4 + 1e-8;
  }

  private static List<Edge> edges(List<Outcome> bootstrap, Graph graph) {
    List<double[]> networks = estimates(bootstrap);
    return IntStream.range(0, 2 * networks.size() < bootstrap.size() ? 0 : graph.edges())
        .mapToObj(edge -> networks.stream().mapToDouble(couplings -> couplings[edge]).toArray())
        .map(
            values ->
                new Edge(
                    Spread.of(values),
                    Arrays.stream(values).filter(x -> x != 0).count() / (double) values.length))
        .toList();
  }

  private static List<double[]> estimates(List<Outcome> outcomes) {
    return outcomes.stream()
        .filter(outcome -> outcome.failure().isEmpty())
        .map(Outcome::couplings)
        .toList();
  }

  /** 0 where all items are alike, as in an empty network. */
  private static double correlation(double[] first, double[] second) {
    return varies(first) && varies(second)
        ? new PearsonsCorrelation().correlation(first, second)
        : 0;
  }

  private static boolean varies(double[] values) {
    return StatUtils.max(values) - StatUtils.min(values) > 1e-12;
  }
}
