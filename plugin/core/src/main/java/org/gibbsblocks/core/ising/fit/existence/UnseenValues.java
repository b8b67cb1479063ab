package org.gibbsblocks.core.ising.fit.existence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.conditional.Gap;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/** Names the values whose absence from the data leaves an estimate infinite. */
record UnseenValues(FitProblem problem) {
  private static final int MOST_PATTERNS = 256;

  /** A state that no site shows, with the remedy. */
  Optional<String> everywhere() {
    BitSet seen = seen(design -> IntStream.range(0, design.graph().sites()));
    if (seen.cardinality() == 1) {
      return Optional.of(
          String.format(
              "every observed site%s is %s, so the field would be infinite. A fit needs sites in"
                  + " different states: check the value column, or add data.",
              problem.designs().get(0).cohort().fixed().isEmpty() ? "" : " that is not fixed",
              labels(seen, true)));
    }
    return seen.cardinality() == problem.states()
        ? Optional.empty()
        : Optional.of(
            String.format(
                "no fitted site is %s, and the field of a state that is never seen would be"
                    + " -infinity. Lower the number of states, or use the field-terms none.",
                labels(seen, false)));
  }

  /** A state that the sites of one of these fields never show, with the remedy. */
  Optional<String> in(int[] fields) {
    List<String> names = Arrays.stream(fields).mapToObj(problem::name).toList();
    for (int field : fields) {
      BitSet seen = seen(design -> sites(design, field));
      if (seen.cardinality() < problem.states()) {
        SiteStatistics first = problem.designs().get(0);
        int[] sites = sites(first, field).limit(2).toArray();
        boolean constant = seen.cardinality() == 1;
        return Optional.of(
            String.format(
                "%s %s %s, so %s would be infinite. Leave out %s or use the field-terms shared; a"
                    + " penalty does not act on fields.",
                sites.length == 1
                    ? first.cohort().siteNames().apply(sites[0]) + " is"
                    : "the sites of " + problem.name(field) + " are",
                constant ? "always" : "never",
                labels(seen, constant),
                FailureDiagnosis.list(names),
                constant ? "what is constant" : "what lacks a state"));
      }
    }
    return Optional.empty();
  }

  /** Where the terms concern a few sites only, the patterns there that a direction rules out. */
  Optional<String> patterns(int[] terms, double[] direction) {
    SiteStatistics design = problem.designs().get(0);
    int[] sites =
        Arrays.stream(terms).flatMap(k -> sites(design, k)).distinct().limit(9).sorted().toArray();
    double count = Math.pow(problem.states(), sites.length);
    if (problem.designs().size() > 1 || count > MOST_PATTERNS) {
      return Optional.empty();
    }
    IsingModel model =
        design
            .cohort()
            .family()
            .model(
                ArrayAlgebra.spread(
                    ArrayAlgebra.select(direction, terms), terms, direction.length));
    double[] exponents = new double[(int) count];
    int[] pattern = new int[sites.length];
    int[] states = new int[design.graph().sites()];
    List<int[]> patterns = new ArrayList<>();
    for (int index = 0; index < exponents.length; index++, Gap.advance(pattern, problem.states())) {
      IntStream.range(0, sites.length).forEach(k -> states[sites[k]] = pattern[k]);
      exponents[index] = model.logWeight(states);
      patterns.add(pattern.clone());
    }
    double best = Arrays.stream(exponents).max().orElseThrow();
    List<int[]> ruledOut =
        IntStream.range(0, exponents.length)
            .filter(index -> exponents[index] < best - 0.01 * ArrayAlgebra.largest(direction))
            .mapToObj(patterns::get)
            .toList();
    if (ruledOut.isEmpty() || ruledOut.stream().anyMatch(p -> occurs(design, sites, p))) {
      return Optional.empty();
    }
    return Optional.of(
        String.format(
            "%s never show the values %s",
            FailureDiagnosis.list(
                Arrays.stream(sites).mapToObj(design.cohort().siteNames()).toList()),
            FailureDiagnosis.list(ruledOut.stream().map(this::describe).toList())));
  }

  /** A state that occurs only at isolated sites, as a rare disease often does. */
  Optional<String> likeNeighbours() {
    BitSet paired = new BitSet();
    for (SiteStatistics design : problem.designs()) {
      Graph graph = design.graph();
      for (CountedSample sample : design.samples()) {
        for (int edge = 0; edge < graph.edges(); edge++) {
          int state = sample.states()[graph.source(edge)];
          if (state != IsingModel.FREE && state == sample.states()[graph.target(edge)]) {
            paired.set(state);
          }
        }
      }
    }
    return paired.cardinality() == problem.states()
        ? Optional.empty()
        : Optional.of(
            "no two neighbours are "
                + (paired.isEmpty() ? "alike" : "both " + labels(paired, false)));
  }

  private static boolean occurs(SiteStatistics design, int[] sites, int[] pattern) {
    return design.samples().stream()
        .anyMatch(
            sample ->
                IntStream.range(0, sites.length)
                    .allMatch(k -> sample.states()[sites[k]] == pattern[k]));
  }

  private String describe(int[] pattern) {
    return Arrays.stream(pattern)
        .mapToObj(problem.data().stateLabels()::get)
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private BitSet seen(Function<SiteStatistics, IntStream> sitesOf) {
    BitSet seen = new BitSet();
    for (SiteStatistics design : problem.designs()) {
      for (CountedSample sample : design.samples()) {
        sitesOf
            .apply(design)
            .filter(site -> design.isResponse(sample.states(), site))
            .forEach(site -> seen.set(sample.states()[site]));
      }
    }
    return seen;
  }

  private static IntStream sites(SiteStatistics design, int parameter) {
    return design.cohort().family().sites(parameter);
  }

  private String labels(BitSet seen, boolean wanted) {
    return IntStream.range(0, problem.states())
        .filter(state -> seen.get(state) == wanted)
        .limit(5)
        .mapToObj(state -> "'" + problem.data().stateLabels().get(state) + "'")
        .collect(Collectors.joining(" or "));
  }
}
