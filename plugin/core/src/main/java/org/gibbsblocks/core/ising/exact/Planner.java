package org.gibbsblocks.core.ising.exact;

import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Placement;
import org.gibbsblocks.core.ising.model.Spins;
import org.jspecify.annotations.Nullable;

/** Gives each question to the back end that offers the least cost. */
final class Planner implements Inference {
  /** Quicker work is not worth planning again without the edges that have no coupling. */
  private static final double QUICK_SECONDS = 0.01;

  private final Graph graph;
  private final Spins spins;
  private final OrderSearch search;
  private final Optional<Strip> strip;
  private volatile @Nullable Thinning lastThinning;

  Planner(Graph graph, Spins spins) {
    this.graph = graph;
    this.spins = spins;
    search = new OrderSearch(graph, spins);
    strip = search.sweep().flatMap(unused -> graph.placement()).flatMap(this::strip);
  }

  @Override
  public Computation<Double> logZ(IsingModel model) {
    return answer(Question.logZ(checked(model))).map(Moments::logZ);
  }

  @Override
  public Computation<Means> means(Family family, double[] parameters) {
    return answer(new Question(checked(family.model(parameters)), family, 1))
        .map(moments -> new Means(moments.logZ(), moments.mean()));
  }

  @Override
  public Computation<Moments> moments(Family family, double[] parameters) {
    return answer(new Question(checked(family.model(parameters)), family, 2));
  }

  @Override
  public Computation<Marginals> marginals(IsingModel model) {
    checked(model);
    Computation<Marginals> best =
        Computation.cheapest(
            Stream.concat(
                eliminations(model).map(Elimination::marginals),
                Hadamard.of(model).map(Hadamard::marginals).stream()));
    return orThinned(best, () -> Thinning.joinedEdges(model), thinning -> thinning.marginals(model))
        .finite(Marginals::logZ);
  }

  @Override
  public ExactSampler sampler(IsingModel model) {
    checked(model);
    Comparator<ExactSampler> byCost =
        Comparator.comparing(sampler -> sampler.cost(Elimination.USUAL_DRAWS));
    ExactSampler best = eliminations(model).min(byCost).orElseThrow();
    return best.cost(1).isWithin(QUICK_SECONDS)
        ? best
        : thinning(Thinning.usedEdges(Question.logZ(model)))
            .map(thinning -> thinning.sampler(model))
            .filter(other -> byCost.compare(other, best) < 0)
            .orElse(best);
  }

  Computation<Moments> answer(Question question) {
    IsingModel model = question.model();
    Stream<Computation<Moments>> special =
        Stream.of(
                sweep(model).flatMap(sweep -> sweep.offer(question)),
                Hadamard.of(model).map(hadamard -> hadamard.answer(question)),
                strip.flatMap(found -> found.offer(question)),
                FreeFermions.offer(question))
            .flatMap(Optional::stream);
    Computation<Moments> best =
        Computation.cheapest(
            Stream.concat(eliminations(model).map(e -> e.answer(question)), special));
    return orThinned(
            best, () -> Thinning.usedEdges(question), thinning -> thinning.answer(question))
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
      Computation<T> best, Supplier<BitSet> edges, Function<Thinning, Computation<T>> offer) {
    return best.cost().isWithin(QUICK_SECONDS)
        ? best
        : Computation.cheapest(
            Stream.concat(Stream.of(best), thinning(edges.get()).map(offer).stream()));
  }

  private Optional<Thinning> thinning(BitSet edges) {
    if (edges.cardinality() == graph.edges()) {
      return Optional.empty();
    }
    Thinning thinning = lastThinning;
    if (thinning == null || !thinning.keeps(edges)) {
      thinning = new Thinning(graph, spins, edges);
      lastThinning = thinning;
    }
    return Optional.of(thinning);
  }

  private Stream<Elimination> eliminations(IsingModel model) {
    return Stream.of(search.buckets(), sweep(model), Optional.of(new TooWide(search.leastWidth())))
        .flatMap(Optional::stream)
        .map(eliminator -> new Elimination(eliminator, model));
  }

  private Optional<Sweep> sweep(IsingModel model) {
    return search.sweep().filter(sweep -> sweep.isInRange(model));
  }

  private Optional<Strip> strip(Placement placement) {
    long rows = placement.shape().rows();
    long columns = placement.shape().columns();
    return Math.min(graph.sites(), Math.max(rows, columns)) < Strip.FEWEST_LINES
        ? Optional.empty()
        : Strip.of(graph, spins.states(), placement, columns >= rows);
  }
}
