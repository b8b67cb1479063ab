package org.gibbsblocks.core.ising.model;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The models whose exponent is linear in some parameters: sum of parameter k times statistic k,
 * where term k defines the statistic.
 */
public record Family(Spins spins, Graph graph, List<Term> terms) {
  public Family {
    terms = List.copyOf(terms);
    long fields = (long) graph.sites() * spins.fieldsPerSite();
    for (Term term : terms) {
      if (!term.fields().isWithin(fields) || !term.edges().isWithin(graph.edges())) {
        throw new IllegalArgumentException("a term has a field or edge that the graph lacks");
      }
    }
  }

  public int parameters() {
    return terms.size();
  }

  public IsingModel model(double[] parameters) {
    if (parameters.length != terms.size()) {
      throw new IllegalArgumentException("one parameter for each term");
    }
    double[] fields = new double[Math.multiplyExact(graph.sites(), spins.fieldsPerSite())];
    double[] couplings = new double[graph.edges()];
    for (int k = 0; k < parameters.length; k++) {
      terms.get(k).fields().addTo(fields, parameters[k]);
      terms.get(k).edges().addTo(couplings, parameters[k]);
    }
    return new IsingModel(spins, graph, fields, couplings);
  }

  /** The sites that term k touches, some of them repeatedly. */
  public IntStream sites(int k) {
    Term term = terms.get(k);
    return IntStream.concat(
        IntStream.range(0, term.fields().size())
            .map(entry -> term.fields().index(entry) / spins.fieldsPerSite()),
        IntStream.range(0, term.edges().size())
            .map(term.edges()::index)
            .flatMap(edge -> IntStream.of(graph.source(edge), graph.target(edge))));
  }

  /** The model whose exponent is statistic k. */
  public IsingModel statistic(int k) {
    return new Family(spins, graph, List.of(terms.get(k))).model(new double[] {1});
  }

  /**
   * The sufficient statistics of a configuration. Fields and edges that touch a {@link
   * IsingModel#FREE} site are left out.
   */
  public double[] statistics(int[] states) {
    double[] statistics = new double[terms.size()];
    for (int k = 0; k < statistics.length; k++) {
      Term term = terms.get(k);
      statistics[k] = fieldSum(term.fields(), states) + edgeSum(term.edges(), states);
    }
    return statistics;
  }

  private double fieldSum(WeightedSet fields, int[] states) {
    double sum = 0;
    int perSite = spins.fieldsPerSite();
    for (int k = 0; k < fields.size(); k++) {
      int site = fields.index(k) / perSite;
      int state = states[site];
      if (state != IsingModel.FREE && spins.fieldIndex(site, state) == fields.index(k)) {
        sum += fields.weight(k) * spins.value(state);
      }
    }
    return sum;
  }

  private double edgeSum(WeightedSet edges, int[] states) {
    double sum = 0;
    for (int k = 0; k < edges.size(); k++) {
      int a = states[graph.source(edges.index(k))];
      int b = states[graph.target(edges.index(k))];
      if (a != IsingModel.FREE && b != IsingModel.FREE) {
        sum += edges.weight(k) * spins.pair(a, b);
      }
    }
    return sum;
  }
}
