package org.gibbsblocks.core.ising.exact;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;

/** A graph without the edges that a question does not need, which may make it much narrower. */
final class EdgePruning {
  private final BitSet edges;
  private final int[] kept;
  private final Graph thin;
  private final ExactPlanner planner;

  EdgePruning(Graph graph, Spins spins, BitSet edges) {
    this.edges = edges;
    kept = edges.stream().toArray();
    thin =
        Graph.of(
            graph.sites(),
            IntStream.of(kept).map(graph::source).toArray(),
            IntStream.of(kept).map(graph::target).toArray());
    planner = new ExactPlanner(thin, spins);
  }

  /** The edges that have a coupling or are in a statistic. */
  static BitSet usedEdges(MomentsRequest question) {
    BitSet used = new BitSet();
    double[] couplings = question.model().couplings();
    for (int edge = 0; edge < couplings.length; edge++) {
      if (couplings[edge] != 0) {
        used.set(edge);
      }
    }
    for (Term term : question.family().terms()) {
      for (int k = 0; k < term.edges().size(); k++) {
        used.set(term.edges().index(k));
      }
    }
    return used;
  }

  /** The edges whose ends are joined by a path of couplings, and so are not independent. */
  static BitSet joinedEdges(IsingModel model) {
    Graph graph = model.graph();
    BitSet joined = usedEdges(MomentsRequest.logZ(model));
    if (joined.cardinality() < graph.edges()) {
      BreadthFirstSearch search = new BreadthFirstSearch(graph);
      int[] components = new int[graph.sites()];
      for (int root = 0; root < components.length; root++) {
        for (int site : search.from(root, (from, edge, to) -> joined.get(edge))) {
          components[site] = root;
        }
      }
      for (int edge = 0; edge < graph.edges(); edge++) {
        joined.set(edge, components[graph.source(edge)] == components[graph.target(edge)]);
      }
    }
    return joined;
  }

  boolean keeps(BitSet wanted) {
    return edges.equals(wanted);
  }

  Computation<Moments> answer(MomentsRequest question) {
    Family family = question.family();
    Family thinned =
        new Family(family.spins(), thin, family.terms().stream().map(this::thinned).toList());
    return planner.answer(new MomentsRequest(thinned(question.model()), thinned, question.order()));
  }

  ExactSampler sampler(IsingModel model) {
    return planner.sampler(thinned(model));
  }

  /** For a thinning to the {@link #joinedEdges}. */
  Computation<Marginals> marginals(IsingModel model) {
    return planner
        .marginals(thinned(model))
        .needing(8.0 * model.graph().edges())
        .map(
            found -> {
              double[] means = new double[model.graph().edges()];
              for (int edge = 0, k = 0; edge < means.length; edge++) {
                means[edge] =
                    edges.get(edge) ? found.edgeMeans()[k++] : independentMean(model, edge, found);
              }
              return new Marginals(found.logZ(), found.states(), found.probabilities(), means);
            });
  }

  private static double independentMean(IsingModel model, int edge, Marginals sites) {
    double mean = 0;
    for (int a = 0; a < sites.states(); a++) {
      for (int b = 0; b < sites.states(); b++) {
        mean +=
            model.spins().pair(a, b)
                * sites.probability(model.graph().source(edge), a)
                * sites.probability(model.graph().target(edge), b);
      }
    }
    return mean;
  }

  private IsingModel thinned(IsingModel model) {
    return new IsingModel(
        model.spins(),
        thin,
        model.fields(),
        IntStream.of(kept).mapToDouble(edge -> model.couplings()[edge]).toArray());
  }

  private Term thinned(Term term) {
    WeightedSet whole = term.edges();
    int[] indices =
        IntStream.range(0, whole.size())
            .map(k -> Arrays.binarySearch(kept, whole.index(k)))
            .toArray();
    double[] weights = IntStream.range(0, whole.size()).mapToDouble(whole::weight).toArray();
    return new Term(term.fields(), WeightedSet.of(indices).weighted(weights));
  }
}
