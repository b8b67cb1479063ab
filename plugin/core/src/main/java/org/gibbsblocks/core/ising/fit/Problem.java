package org.gibbsblocks.core.ising.fit;

import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Run;

/**
 * Data that is ready for any estimator: scaled, and without terms that could never be told apart.
 */
record Problem(Scaling scaling, List<Design> designs, Search search, boolean choosesWeight) {
  static Problem of(Scaling scaling, FitOptions options, Run run) {
    List<Design> designs = scaling.data().cohorts().stream().map(Design::of).toList();
    Overlap overlap = new Overlap(designs, scaling.data().parameters().size(), run);
    Search asked =
        scaling.search(overlap.terms(), options.penalty(), options.penaltyWeight().orElse(1));
    boolean idle = asked.only(asked.shrinkage()::touches).free().length == 0;
    Search search = idle ? asked.with(Penalty.NONE, 0) : asked;
    Problem problem = new Problem(scaling, designs, search, options.choosesWeight() && !idle);
    // A ridge shares an effect out among collinear covariates; a lasso could give it to any of
    // them.
    Shrinkage shrinkage = search.shrinkage();
    overlap
        .dependence(
            search
                .only(k -> !shrinkage.touches(k) || (shrinkage.isLasso() && !problem.isCoupling(k)))
                .free(),
            run)
        .ifPresent(
            direction -> {
              throw new Diagnosis(problem).collinear(direction);
            });
    return problem;
  }

  Observations data() {
    return scaling.data();
  }

  int size() {
    return data().parameters().size();
  }

  Parameter.Kind kind(int parameter) {
    return data().parameters().get(parameter).kind();
  }

  boolean isCoupling(int parameter) {
    return kind(parameter) == Parameter.Kind.COUPLING;
  }

  int states() {
    return data().stateLabels().size();
  }

  /** The couplings that are seen only through missing sites, where -J can fit as well as J. */
  List<String> unseenCouplings() {
    return IntStream.of(search.free())
        .filter(
            k -> isCoupling(k) && designs.stream().noneMatch(design -> showsBothEnds(design, k)))
        .mapToObj(k -> data().parameters().get(k).name())
        .toList();
  }

  private static boolean showsBothEnds(Design design, int coupling) {
    WeightedSet edges = design.edgesOf(coupling);
    Graph graph = design.graph();
    return design.samples().stream()
        .map(Sample::states)
        .anyMatch(
            states ->
                IntStream.range(0, edges.size())
                    .map(edges::index)
                    .anyMatch(
                        edge ->
                            states[graph.source(edge)] != IsingModel.FREE
                                && states[graph.target(edge)] != IsingModel.FREE));
  }

  boolean isComplete() {
    return designs.stream()
        .flatMap(d -> d.samples().stream())
        .allMatch(s -> Sample.isComplete(s.states()));
  }
}
