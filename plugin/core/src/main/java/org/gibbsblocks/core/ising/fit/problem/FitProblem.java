package org.gibbsblocks.core.ising.fit.problem;

import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.WeightedSet;

/**
 * Data that is ready for any estimator: scaled, indexed by site, with the parameters that are
 * sought.
 *
 * @param origin 0, but for the fields of levels that nobody chose, which are not sought
 */
public record FitProblem(
    CovariateScaling scaling,
    List<SiteStatistics> designs,
    SearchSpace search,
    boolean choosesWeight,
    double ebicGamma,
    double[] origin) {
  /** {@code terms} are those that touch a site that is not fixed. */
  public static FitProblem of(
      CovariateScaling scaling,
      List<SiteStatistics> designs,
      int[] terms,
      IsingFitOptions options) {
    double[] origin = new double[scaling.data().parameters().size()];
    for (int k : terms) {
      boolean field = scaling.data().parameters().get(k).kind() == Parameter.Kind.FIELD;
      origin[k] =
          field && designs.stream().allMatch(design -> isUnchosenLevel(design, k))
              ? Spins.NEVER
              : 0;
    }
    SearchSpace asked =
        scaling
            .search(terms, options.penalty(), options.penaltyWeight().orElse(1))
            .only(k -> origin[k] == 0);
    boolean idle = asked.penalised().length == 0;
    SearchSpace search = idle ? asked.with(Penalty.NONE, 0) : asked;
    return new FitProblem(
        scaling, designs, search, options.choosesWeight() && !idle, options.ebicGamma(), origin);
  }

  private static boolean isUnchosenLevel(SiteStatistics design, int field) {
    WeightedSet set = design.cohort().family().terms().get(field).fields();
    int levels = design.spins().states();
    return design.spins().kind() == Spins.Kind.ORDINAL
        && IntStream.range(0, set.size())
            .map(set::index)
            .allMatch(
                index ->
                    design.samples().stream()
                        .noneMatch(sample -> sample.states()[index / levels] == index % levels));
  }

  public Observations data() {
    return scaling.data();
  }

  public int size() {
    return data().parameters().size();
  }

  public Parameter.Kind kind(int parameter) {
    return data().parameters().get(parameter).kind();
  }

  /** How messages call a parameter. */
  public String name(int parameter) {
    return data().parameters().get(parameter).name();
  }

  /**
   * The n of EBIC: the samples of a questionnaire, and all their sites where these share a term.
   */
  public double sampleSize() {
    int[] penalised = search.penalised();
    double size = 0;
    for (Cohort cohort : data().cohorts()) {
      int widest =
          IntStream.of(penalised)
              .map(k -> cohort.family().terms().get(k).size())
              .reduce(1, Math::max);
      size += cohort.size() * Math.min(widest, cohort.family().graph().sites());
    }
    return size;
  }

  public boolean isCoupling(int parameter) {
    return kind(parameter) == Parameter.Kind.COUPLING;
  }

  public int states() {
    return data().stateLabels().size();
  }

  /** The couplings that are seen only through missing sites, where -J can fit as well as J. */
  public List<String> unseenCouplings() {
    return IntStream.of(search.free())
        .filter(
            k -> isCoupling(k) && designs.stream().noneMatch(design -> showsBothEnds(design, k)))
        .mapToObj(this::name)
        .toList();
  }

  private static boolean showsBothEnds(SiteStatistics design, int coupling) {
    WeightedSet edges = design.edgesOf(coupling);
    Graph graph = design.graph();
    return design.samples().stream()
        .map(CountedSample::states)
        .anyMatch(
            states ->
                IntStream.range(0, edges.size())
                    .map(edges::index)
                    .anyMatch(
                        edge ->
                            states[graph.source(edge)] != IsingModel.FREE
                                && states[graph.target(edge)] != IsingModel.FREE));
  }

  public boolean isComplete() {
    return designs.stream()
        .flatMap(d -> d.samples().stream())
        .allMatch(s -> CountedSample.isComplete(s.states()));
  }
}
