package org.gibbsblocks.core.ising.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A graph with some sites held: a fixed boundary, the observed part of a sample, fixed values. What
 * is left is a model of the same kind on the free sites, in which an edge to a held site has become
 * a field. The exponent of a whole configuration is that model's plus a constant.
 */
public final class Conditioning {
  private final Graph whole;
  private final int[] held;
  private final int[] freeSites;
  private final int[] freeEdges;
  private final int[] reducedSite;
  private final Graph reduced;

  private Conditioning(Graph whole, int[] held) {
    this.whole = whole;
    this.held = held;
    freeSites = IntStream.range(0, whole.sites()).filter(this::isFree).toArray();
    freeEdges =
        IntStream.range(0, whole.edges())
            .filter(edge -> isFree(whole.source(edge)) && isFree(whole.target(edge)))
            .toArray();
    reducedSite = new int[whole.sites()];
    Arrays.fill(reducedSite, -1);
    for (int site = 0; site < freeSites.length; site++) {
      reducedSite[freeSites[site]] = site;
    }
    reduced = freeSites.length == whole.sites() ? whole : reduce();
  }

  /** {@code held} has a state or {@link IsingModel#FREE} for each site, and is kept. */
  public static Conditioning of(Graph graph, int[] held) {
    if (held.length != graph.sites()) {
      throw new IllegalArgumentException("one state for each site");
    }
    return new Conditioning(graph, held);
  }

  /** The graph of the free sites, in their order. It depends only on which sites are held. */
  public Graph graph() {
    return reduced;
  }

  /** The whole configuration with these states at the free sites. */
  public int[] complete(int[] states) {
    int[] all = held.clone();
    for (int site = 0; site < freeSites.length; site++) {
      all[freeSites[site]] = states[site];
    }
    return all;
  }

  /** The law of the free sites given the held ones. */
  public IsingModel reduce(IsingModel model) {
    Spins spins = model.spins();
    int perSite = spins.fieldsPerSite();
    double[] fields = new double[freeSites.length * perSite];
    for (int site = 0; site < freeSites.length; site++) {
      System.arraycopy(model.fields(), freeSites[site] * perSite, fields, site * perSite, perSite);
    }
    for (int edge = 0; edge < whole.edges(); edge++) {
      addAsField(spins, edge, model.couplings()[edge], (index, value) -> fields[index] += value);
    }
    double[] couplings = Arrays.stream(freeEdges).mapToDouble(e -> model.couplings()[e]).toArray();
    return new IsingModel(spins, reduced, fields, couplings);
  }

  /** The family, with the same parameters, of the free sites given the held ones. */
  public Family reduce(Family family) {
    if (freeSites.length == whole.sites()) {
      return family;
    }
    WeightedSetBuilder fields =
        new WeightedSetBuilder(freeSites.length * family.spins().fieldsPerSite());
    WeightedSetBuilder edges = new WeightedSetBuilder(freeEdges.length);
    List<Term> terms = new ArrayList<>();
    for (Term term : family.terms()) {
      collect(family.spins(), term, fields, edges);
      terms.add(new Term(fields.take(), edges.take()));
    }
    return new Family(family.spins(), reduced, terms);
  }

  private void collect(
      Spins spins, Term term, WeightedSetBuilder fields, WeightedSetBuilder edges) {
    int perSite = spins.fieldsPerSite();
    for (int k = 0; k < term.fields().size(); k++) {
      int index = term.fields().index(k);
      if (isFree(index / perSite)) {
        fields.add(
            reducedSite[index / perSite] * perSite + index % perSite, term.fields().weight(k));
      }
    }
    for (int k = 0; k < term.edges().size(); k++) {
      int edge = term.edges().index(k);
      if (isFree(whole.source(edge)) && isFree(whole.target(edge))) {
        edges.add(Arrays.binarySearch(freeEdges, edge), term.edges().weight(k));
      } else {
        addAsField(spins, edge, term.edges().weight(k), fields::add);
      }
    }
  }

  private interface FieldSink {
    void add(int index, double value);
  }

  private void addAsField(Spins spins, int edge, double coupling, FieldSink fields) {
    if (isFree(whole.source(edge)) != isFree(whole.target(edge))) {
      int free = isFree(whole.source(edge)) ? whole.source(edge) : whole.target(edge);
      int state = held[whole.across(edge, free)];
      // The one field of a two-state site is that of its state 1.
      for (int own = spins.hasFieldPerState() ? 0 : 1; own < spins.states(); own++) {
        int pair = spins.pair(own, state);
        if (pair != 0 || !spins.hasFieldPerState()) {
          fields.add(spins.fieldIndex(reducedSite[free], own), coupling * pair);
        }
      }
    }
  }

  private boolean isFree(int site) {
    return held[site] == IsingModel.FREE;
  }

  private Graph reduce() {
    return new Graph(
        freeSites.length,
        Arrays.stream(freeEdges).map(edge -> reducedSite[whole.source(edge)]).toArray(),
        Arrays.stream(freeEdges).map(edge -> reducedSite[whole.target(edge)]).toArray(),
        whole.placement().map(this::reduce).orElse(null));
  }

  private Placement reduce(Placement placement) {
    return new Placement(
        placement.shape(), Arrays.stream(freeSites).map(site -> placement.cells()[site]).toArray());
  }
}
