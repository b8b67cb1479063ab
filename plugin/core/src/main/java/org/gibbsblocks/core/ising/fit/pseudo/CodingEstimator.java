package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.conditional.SiteConditional;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.ScaledFit;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Coding (Besag 1974), with a pass over the sites for each step and set. Given all other sites,
 * those of one set are independent, so their regression is a true likelihood. A site with a missing
 * neighbour would break that, and is a neighbour only. In the mean, each parameter is averaged over
 * the sets in which it occurs.
 */
public final class CodingEstimator {
  private static final String NAME = "coding";

  private record SetFit(int set, SearchSpace search, Optimum optimum) {}

  private final FitProblem problem;
  private final Optimum independent;
  private final List<CodingSets> byCohort;
  private final ResponseSites responses;
  private final LeftOutSites leftOut;
  private final List<BitSet> termsBySet;

  public CodingEstimator(FitProblem problem, Optimum independent, Run run) {
    this.problem = problem;
    this.independent = independent;
    byCohort = problem.designs().stream().map(design -> new CodingSets(design.graph())).toList();
    responses = ResponseSites.withKnownNeighbours(problem.designs(), this::setOf, run);
    leftOut = LeftOutSites.of(problem, responses, run);
    int count = byCohort.stream().mapToInt(CodingSets::count).max().orElse(0);
    termsBySet = Stream.generate(BitSet::new).limit(count).toList();
    for (TermsSeen lane : responses.visit(independent.parameters(), 1, TermsSeen::new, run)) {
      IntStream.range(0, count).forEach(set -> termsBySet.get(set).or(lane.terms.get(set)));
    }
  }

  public ScaledFit solve(int codingSet, Run run) {
    int[] chosen = choose(codingSet);
    int[] shares = shares(chosen, codingSet);
    int scores = Arrays.stream(shares).sum();
    return run.withClaim(
        8.0 * problem.size() * problem.size() * chosen.length + 24.0 * scores * scores,
        "Coding with " + chosen.length + " sets",
        "Use the estimator pseudo-likelihood.",
        () -> solve(chosen, shares, codingSet, run));
  }

  private ScaledFit solve(int[] chosen, int[] shares, int codingSet, Run run) {
    List<SetFit> fits = new ArrayList<>();
    double[] mean = new double[problem.size()];
    for (int set : chosen) {
      double share = 0.7 / chosen.length;
      SetFit fit = fit(set, run.part(share * fits.size(), share * (fits.size() + 1)));
      fits.add(fit);
      for (int k : fit.search.free()) {
        mean[k] += fit.optimum.parameters()[k] / shares[k];
      }
    }
    run.progress(0.7, "Working out the standard errors");
    List<String> warnings = new ArrayList<>();
    if (leftOut.areMost()) {
      warnings.add(leftOut.warning(NAME));
    }
    WeightedPenalty penalty = problem.search().penalty();
    return new ScaledFit(
        mean,
        penalty,
        penalty.isLasso()
            ? Optional.empty()
            : Optional.of(variances(fits, shares, mean, warnings, run)),
        Optional.empty(),
        OptionalDouble.of(fits.stream().mapToDouble(fit -> fit.optimum.value()).sum()),
        Optional.empty(),
        codingSet == IsingFitOptions.MEAN_OF_SETS
            ? "coding, mean of " + chosen.length + (chosen.length == 1 ? " set" : " sets")
            : "coding, set " + codingSet,
        warnings);
  }

  private int[] choose(int codingSet) {
    int count = termsBySet.size();
    if (codingSet > count) {
      throw new Refusal(
          String.format(
              "There is no coding set %d: these sites have %d. Choose a coding-set up to that, or"
                  + " mean.",
              codingSet, count));
    }
    return codingSet == IsingFitOptions.MEAN_OF_SETS
        ? IntStream.range(0, count).filter(set -> !termsBySet.get(set).isEmpty()).toArray()
        : new int[] {codingSet - 1};
  }

  /** In how many of the sets each parameter occurs. */
  private int[] shares(int[] chosen, int codingSet) {
    int[] shares = new int[problem.size()];
    Arrays.stream(chosen).forEach(set -> termsBySet.get(set).stream().forEach(k -> shares[k]++));
    List<String> absent =
        Arrays.stream(problem.search().free())
            .filter(k -> shares[k] == 0)
            .mapToObj(problem::name)
            .toList();
    if (!absent.isEmpty()) {
      boolean mean = codingSet == IsingFitOptions.MEAN_OF_SETS;
      throw new Refusal(
          String.format(
              "Coding cannot estimate %s: no site of %s%s bears on that. Use %sthe estimator"
                  + " pseudo-likelihood.",
              FailureDiagnosis.list(absent),
              mean ? "any coding set" : "coding set " + codingSet,
              problem.isComplete() ? "" : " whose neighbours are all observed",
              mean ? "" : "the coding-set mean, or "));
    }
    return shares;
  }

  private SetFit fit(int set, Run run) {
    SearchSpace search = problem.search().only(termsBySet.get(set)::get);
    String name = "the likelihood of coding set " + (set + 1);
    Objective objective = new PseudoLikelihood(responses, this::setOf, set, run);
    Optimum optimum =
        new Newton(objective, search, "Maximising " + name, run).maximise(independent.parameters());
    return new SetFit(set, search, leftOut.require(problem, optimum, NAME, name));
  }

  /**
   * Each set's estimates have the inverse of their information as their covariance. Between sets it
   * comes from the covariance of neighbours' scores.
   */
  private double[] variances(
      List<SetFit> fits, int[] shares, double[] mean, List<String> warnings, Run run) {
    if (fits.size() == 1) {
      SetFit only = fits.get(0);
      return problem.scaling().variances(only.optimum.inverseInformation(only.search, run));
    }
    int size = problem.size();
    int scores = Arrays.stream(shares).sum();
    int[][] places = new int[termsBySet.size()][size];
    double[][] bread = new double[size][scores];
    double[][] naive = new double[size][size];
    int next = 0;
    for (SetFit fit : fits) {
      double[][] inverse = fit.optimum.inverseInformation(fit.search, run);
      for (int column : fit.search.free()) {
        places[fit.set][column] = next++;
        for (int row : fit.search.free()) {
          bread[row][next - 1] = inverse[row][column] / shares[row];
          naive[row][column] += inverse[row][column] / shares[row] / shares[column];
        }
      }
    }
    SandwichVariance sandwich =
        new SandwichVariance(problem, responses, this::setOf, places, bread, mean);
    double[][] meat = sandwich.meat(run);
    for (SetFit fit : fits) {
      int[] free = fit.search.free();
      double[][] own = fit.search.curvature(fit.optimum.last());
      for (int row = 0; row < free.length; row++) {
        System.arraycopy(
            own[row], 0, meat[places[fit.set][free[row]]], places[fit.set][free[0]], free.length);
      }
    }
    return sandwich.variances(meat, naive, warnings, run);
  }

  private int setOf(int cohort, int site) {
    return byCohort.get(cohort).of(site);
  }

  private final class TermsSeen implements ResponseSites.Visitor {
    private final List<BitSet> terms =
        Stream.generate(BitSet::new).limit(termsBySet.size()).toList();

    @Override
    public void visit(int cohort, SiteConditional conditional, int site, double count) {
      if (setOf(cohort, site) != SiteSets.NO_SET && conditional.moveTo(site)) {
        for (int slot = 0; slot < conditional.scores().size(); slot++) {
          terms.get(setOf(cohort, site)).set(conditional.scores().parameter(slot));
        }
      }
    }
  }
}
