package org.gibbsblocks.core.ising.best;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Conditioning;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * Finds most probable configurations, one after another, within one allowance of work. The held
 * sites part the free ones into patches, each of which takes the cheapest method that is exact for
 * it, if there is one. Work is counted, never timed.
 */
public final class BestMapSearch {
  /** Table entries for max-product: about two seconds. */
  private static final double QUICK_WORK = 1e9;

  /** As wide as the exact sums reach. */
  private static final double THOROUGH_WORK = 3e10;

  /** So little for each site is always spent, and costs less than writing its row. */
  private static final double WORK_A_SITE = 2000;

  private static final int BYTES_PER_SITE = 100;
  private static final int BYTES_PER_EDGE = 100;
  static final String WORK = "Finding the best map";
  static final String REMEDY = "Switch the setting marginals off.";

  private double allowance;

  private BestMapSearch(double allowance) {
    this.allowance = allowance;
  }

  /** For use beside an approximation, which has been quick at any width. */
  public static BestMapSearch quick() {
    return new BestMapSearch(QUICK_WORK);
  }

  /** For use beside exact sums over the same sites, which have paid for the width already. */
  public static BestMapSearch thorough() {
    return new BestMapSearch(THOROUGH_WORK);
  }

  /** {@code held} has a state or {@link IsingModel#FREE} for each site. */
  public BestMap find(IsingModel model, int[] held, Run run) {
    if (IntStream.of(held).noneMatch(state -> state == IsingModel.FREE)) {
      return new BestMap(held.clone(), model.logWeight(held), true);
    }
    Graph graph = model.graph();
    return run.withClaim(
        (BYTES_PER_SITE + 16.0 * model.spins().fieldsPerSite()) * graph.sites()
            + (double) BYTES_PER_EDGE * graph.edges(),
        WORK,
        REMEDY,
        () -> {
          Conditioning given = Conditioning.of(graph, held);
          int[] free = new int[given.graph().sites()];
          boolean proved = solvePatches(given.reduce(model), free, run);
          int[] states = given.complete(free);
          return new BestMap(states, model.logWeight(states), proved);
        });
  }

  private boolean solvePatches(IsingModel model, int[] states, Run run) {
    BreadthFirstSearch search = new BreadthFirstSearch(model.graph());
    int[] place = new int[states.length];
    boolean proved = true;
    for (int root = 0; root < states.length; root++) {
      int[] sites = search.from(root, (site, edge, next) -> model.couplings()[edge] != 0);
      if (sites.length == 1) {
        states[root] = AnnealingSearch.bestAlone(model, root);
      } else if (sites.length > 1) {
        run.checkCancelled();
        Arrays.sort(sites);
        BestMap best = solve(patch(model, sites, place), run);
        IntStream.range(0, sites.length).forEach(k -> states[sites[k]] = best.states()[k]);
        proved &= best.proved();
      }
    }
    return proved;
  }

  private BestMap solve(IsingModel patch, Run run) {
    double spare = WORK_A_SITE * patch.graph().sites();
    Optional<int[]> exact =
        MinimumCut.ofUnfrustrated(patch, run).or(() -> AnnealingSearch.satisfyingAll(patch));
    if (exact.isEmpty()) {
      Optional<MaxProduct> plan = MaxProduct.within(patch, allowance + spare);
      allowance -= Math.max(0, plan.map(MaxProduct::work).orElse(0.0) - spare);
      exact = plan.map(found -> found.solve(run));
    }
    int[] states = exact.orElseGet(() -> new AnnealingSearch(patch, run).best());
    return new BestMap(states, patch.logWeight(states), exact.isPresent());
  }

  /** The model on some sites that no coupling joins to the others. {@code place} is scratch. */
  private static IsingModel patch(IsingModel model, int[] sites, int[] place) {
    Graph graph = model.graph();
    int perSite = model.spins().fieldsPerSite();
    double[] fields = new double[sites.length * perSite];
    IntStream.Builder inside = IntStream.builder();
    for (int k = 0; k < sites.length; k++) {
      int site = sites[k];
      place[site] = k;
      System.arraycopy(model.fields(), site * perSite, fields, k * perSite, perSite);
      for (int next = 0; next < graph.degree(site); next++) {
        int edge = graph.edge(site, next);
        if (graph.source(edge) == site && model.couplings()[edge] != 0) {
          inside.add(edge);
        }
      }
    }
    int[] edges = inside.build().toArray();
    if (sites.length == graph.sites() && edges.length == graph.edges()) {
      return model;
    }
    return new IsingModel(
        model.spins(),
        Graph.of(
            sites.length,
            IntStream.of(edges).map(edge -> place[graph.source(edge)]).toArray(),
            IntStream.of(edges).map(edge -> place[graph.target(edge)]).toArray()),
        fields,
        IntStream.of(edges).mapToDouble(edge -> model.couplings()[edge]).toArray());
  }
}
