package org.gibbsblocks.core.ising.exact;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;

/** Gives each question to the back end that offers the least cost. */
final class Planner implements Inference {
  private final OrderSearch search;

  Planner(Graph graph, Spins spins) {
    search = new OrderSearch(graph, spins.states());
  }

  @Override
  public Computation<Double> logZ(IsingModel model) {
    return Computation.cheapest(eliminations(model).map(Elimination::logZ));
  }

  @Override
  public Computation<Marginals> marginals(IsingModel model) {
    return Computation.cheapest(eliminations(model).map(Elimination::marginals));
  }

  @Override
  public Computation<Means> means(Family family, double[] parameters) {
    return Computation.cheapest(eliminations(family.model(parameters)).map(e -> e.means(family)));
  }

  @Override
  public Computation<Moments> moments(Family family, double[] parameters) {
    return Computation.cheapest(eliminations(family.model(parameters)).map(e -> e.moments(family)));
  }

  @Override
  public ExactSampler sampler(IsingModel model) {
    return eliminations(model).min(Comparator.comparing(e -> e.cost(1000))).orElseThrow();
  }

  private Stream<Elimination> eliminations(IsingModel model) {
    Eliminator last = new TooWide(Scopes.widest(model.spins().states()) + 1);
    return Stream.of(search.buckets(), sweep(model), Optional.of(last))
        .flatMap(Optional::stream)
        .map(eliminator -> new Elimination(eliminator, model));
  }

  private Optional<Sweep> sweep(IsingModel model) {
    return search.sweep().filter(sweep -> sweep.front().isInRange(model));
  }
}
