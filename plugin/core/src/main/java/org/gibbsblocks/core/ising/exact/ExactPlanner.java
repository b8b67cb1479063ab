package org.gibbsblocks.core.ising.exact;

import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Means;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd;
import org.gibbsblocks.core.ising.exact.elimination.TooWideEliminator;
import org.gibbsblocks.core.ising.exact.fermion.FreeFermions;
import org.gibbsblocks.core.ising.exact.frontier.FrontElimination;
import org.gibbsblocks.core.ising.exact.strip.StripIteration;
import org.gibbsblocks.core.ising.exact.walsh.WalshBackEnd;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Placement;
import org.gibbsblocks.core.ising.model.Spins;
import org.jspecify.annotations.Nullable;

/** Gives each question to the back end that offers the least cost. */
final class ExactPlanner implements Inference {
  /** Quicker work is not worth planning again without the edges that have no coupling. */
  private static final double QUICK_SECONDS = 0.01;

  private final Graph graph;
  private final Spins spins;
  private final OrderSearch search;
  private final Optional<StripIteration> strip;
  private volatile @Nullable EdgePruning lastThinning;

  ExactPlanner(Graph graph, Spins spins) {
    this.graph = graph;
    this.spins = spins;
    search = new OrderSearch(graph, spins);
    strip = search.sweep().flatMap(unused -> graph.placement()).flatMap(this::strip);
  }

  @Override
  public Computation<Double> logZ(IsingModel model) {
    return answer(MomentsRequest.logZ(checked(model))).map(Moments::logZ);
  }

  @Override
  public Computation<Means> means(Family family, double[] parameters) {
    return answer(new MomentsRequest(checked(family.model(parameters)), family, 1))
        .map(moments -> new Means(moments.logZ(), moments.mean()));
  }

  @Override
  public Computation<Moments> moments(Family family, double[] parameters) {
    return answer(new MomentsRequest(checked(family.model(parameters)), family, 2));
  }

  @Override
  public Computation<Marginals> marginals(IsingModel model) {
    checked(model);
    Computation<Marginals> best =
        Computation.cheapest(
            Stream.concat(
                eliminations(model).map(EliminationBackEnd::marginals),
                WalshBackEnd.of(model).map(WalshBackEnd::marginals).stream()));
    return orThinned(
            best, () -> EdgePruning.joinedEdges(model), thinning -> thinning.marginals(model))
        .finite(Marginals::logZ);
  }

  @Override
  public ExactSampler sampler(IsingModel model) {
    checked(model);
    Comparator<ExactSampler> byCost =
        Comparator.comparing(sampler -> sampler.cost(EliminationBackEnd.USUAL_DRAWS));
    ExactSampler best = eliminations(model).min(byCost).orElseThrow();
    return best.cost(1).isWithin(QUICK_SECONDS)
        ? best
        : thinning(EdgePruning.usedEdges(MomentsRequest.logZ(model)))
            .map(thinning -> thinning.sampler(model))
            .filter(other -> byCost.compare(other, best) < 0)
            .orElse(best);
  }

  Computation<Moments> answer(MomentsRequest question) {
    IsingModel model = question.model();
    Stream<Computation<Moments>> special =
        Stream.of(
                sweep(model).flatMap(sweep -> sweep.offer(question)),
                WalshBackEnd.of(model).map(hadamard -> hadamard.answer(question)),
                strip.flatMap(found -> found.offer(question)),
                FreeFermions.offer(question))
            .flatMap(Optional::stream);
    Computation<Moments> best =
        Computation.cheapest(
            Stream.concat(eliminations(model).map(e -> e.answer(question)), special));
    Optional<Computation<Moments>> floored =
        search
            .sweep()
            .filter(sweep -> question.order() == 0 && !sweep.isInRange(model))
            .map(sweep -> sweep.beyondRange(model, best));
    return orThinned(
            Computation.cheapest(Stream.concat(Stream.of(best), floored.stream())),
            () -> EdgePruning.usedEdges(question),
            thinning -> thinning.answer(question))
        .finite(Moments::logZ);
  }

  private IsingModel checked(IsingModel model) {
    if (!model.spins().equals(spins) || !hasOurEdges(model.graph())) {
      throw new IllegalArgumentException("the model has another graph or other spins");
    }
    return model;
  }

  private boolean hasOurEdges(Graph other) {
    return other.equals(graph)
        || (other.sites() == graph.sites()
            && other.edges() == graph.edges()
            && IntStream.range(0, graph.edges())
                .allMatch(
                    e -> other.source(e) == graph.source(e) && other.target(e) == graph.target(e)));
  }

  private <T> Computation<T> orThinned(
      Computation<T> best, Supplier<BitSet> edges, Function<EdgePruning, Computation<T>> offer) {
    return best.cost().isWithin(QUICK_SECONDS)
        ? best
        : Computation.cheapest(
            Stream.concat(Stream.of(best), thinning(edges.get()).map(offer).stream()));
  }

  private Optional<EdgePruning> thinning(BitSet edges) {
    if (edges.cardinality() == graph.edges()) {
      return Optional.empty();
    }
    EdgePruning thinning = lastThinning;
    if (thinning == null || !thinning.keeps(edges)) {
      thinning = new EdgePruning(graph, spins, edges);
      lastThinning = thinning;
    }
    return Optional.of(thinning);
  }

  private Stream<EliminationBackEnd> eliminations(IsingModel model) {
    return Stream.of(
            search.buckets(), sweep(model), Optional.of(new TooWideEliminator(search.leastWidth())))
        .flatMap(Optional::stream)
        .map(eliminator -> new EliminationBackEnd(eliminator, model));
  }

  private Optional<FrontElimination> sweep(IsingModel model) {
    return search.sweep().filter(sweep -> sweep.isInRange(model));
  }

  private Optional<StripIteration> strip(Placement placement) {
    long rows = placement.shape().rows();
    long columns = placement.shape().columns();
    return Math.min(graph.sites(), Math.max(rows, columns)) < StripIteration.FEWEST_LINES
        ? Optional.empty()
        : StripIteration.of(graph, spins.states(), placement, columns >= rows);
  }
}
