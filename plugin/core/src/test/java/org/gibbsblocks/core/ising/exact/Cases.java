package org.gibbsblocks.core.ising.exact;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.RandomStreams;

/** Random models of every kind. */
public final class Cases {
  private static final List<Spins> SPINS =
      List.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(2), Spins.potts(3), Spins.potts(5));

  private Cases() {}

  public static Spins spins(Random random) {
    return SPINS.get(random.nextInt(SPINS.size()));
  }

  /** A lattice, with or without holes, or a graph from a forest to all pairs. */
  public static Graph graph(Random random, int mostSites) {
    if (random.nextBoolean()) {
      return network(random, random.nextInt(mostSites + 1), Math.pow(random.nextDouble(), 1.5));
    }
    int rows = 1 + random.nextInt(Math.min(mostSites, 5));
    int columns = Math.max(1, mostSites / rows - random.nextInt(2));
    Boundary boundary = List.of(Boundary.values()).get(random.nextInt(3));
    Shape shape = new Shape(rows, columns, random.nextBoolean() ? 4 : 8, boundary);
    double kept = random.nextBoolean() ? 1 : 0.8;
    int[] cells =
        IntStream.range(0, rows * columns).filter(c -> random.nextDouble() < kept).toArray();
    return Lattice.of(shape, cells).graph();
  }

  public static Graph network(Random random, int sites, double density) {
    Graph all = Graph.complete(sites);
    int[] kept =
        IntStream.range(0, all.edges()).filter(e -> random.nextDouble() < density).toArray();
    return Graph.of(
        sites,
        IntStream.of(kept).map(all::source).toArray(),
        IntStream.of(kept).map(all::target).toArray());
  }

  public static Lattice lattice(int rows, int columns, Boundary boundary) {
    return Lattice.of(new Shape(rows, columns, 4, boundary));
  }

  static IsingModel model(Random random, Graph graph, Spins spins, double size) {
    return new IsingModel(
        spins,
        graph,
        values(random, graph.sites() * spins.fieldsPerSite(), size),
        values(random, graph.edges(), size));
  }

  /** Terms of every sort: dense and weighted, single, mixed and empty. */
  public static Family family(Random random, Graph graph, Spins spins) {
    int fields = graph.sites() * spins.fieldsPerSite();
    List<Term> terms = new ArrayList<>();
    for (int k = random.nextInt(6); k > 0; k--) {
      terms.add(new Term(subset(random, fields), subset(random, graph.edges())));
    }
    return new Family(spins, graph, terms);
  }

  /** A field for each state but the first, and a coupling for each direction. */
  public static Family uniform(Lattice lattice, Spins spins, boolean field) {
    List<Term> terms = new ArrayList<>();
    for (int state = 1; field && state < spins.states(); state++) {
      terms.add(Term.field(spins, WeightedSet.range(0, lattice.graph().sites()), state));
    }
    for (Direction direction : lattice.shape().directions()) {
      terms.add(Term.coupling(lattice.edges(direction)));
    }
    return new Family(spins, lattice.graph(), terms);
  }

  /** One field and one coupling. */
  public static Family shared(Graph graph, Spins spins) {
    return new Family(
        spins,
        graph,
        List.of(
            Term.field(spins, WeightedSet.range(0, graph.sites()), 1),
            Term.coupling(WeightedSet.range(0, graph.edges()))));
  }

  /** The model with the plain back end, which is itself tested against enumeration. */
  public static EliminationBackEnd plain(IsingModel model) {
    return new EliminationBackEnd(
        new OrderSearch(model.graph(), model.spins()).buckets().orElseThrow(), model);
  }

  public static List<UniformRandomProvider> generators(long seed, int count) {
    return IntStream.range(0, count).mapToObj(k -> RandomStreams.of(seed, k)).toList();
  }

  public static double[] values(Random random, int count, double size) {
    return random.doubles(count, -size, size).toArray();
  }

  private static WeightedSet subset(Random random, int bound) {
    double share = new double[] {0, 0.2, 1, 1}[random.nextInt(4)];
    WeightedSet set =
        WeightedSet.of(
            IntStream.range(0, bound).filter(k -> random.nextDouble() < share).toArray());
    return random.nextBoolean() ? set : set.weighted(values(random, set.size(), 1));
  }
}
