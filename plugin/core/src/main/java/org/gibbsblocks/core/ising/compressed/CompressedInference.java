package org.gibbsblocks.core.ising.compressed;

import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.estimate.Means;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.compressed.RankSearch.Found;
import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.compressed.front.TruncationMetric;
import org.gibbsblocks.core.ising.compressed.front.TwoWayPass;
import org.gibbsblocks.core.ising.compressed.front.TwoWayPass.Observer;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.ising.compressed.grid.GridPlaces;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Run;

/**
 * Inference by the boundary-MPS method for the models on one graph, in time linear in the sites.
 * Keep the instance while the parameters change: it holds the layout. Any thread may use it. Each
 * answer has an estimated error, which is above the tolerance where that was out of reach.
 */
public final class CompressedInference {
  /** The most that the couplings of one site may change its exponent by. */
  private static final double STRONGEST_PULL = 150;

  private static final double MOST_CELLS = 1e7;

  /** No rank beyond 12 is tried whose pass is expected to take longer. */
  private static final double LONGEST_SECONDS = 120;

  /** The step of a difference of means, in standard deviations of independent sites. */
  private static final double STEP = 3e-4;

  /** From this rank on, the rank below is fine enough for a covariance. */
  private static final int SPARING_RANK = 18;

  private final CellGrid grid;
  private final Spins spins;
  private final double patience;

  private CompressedInference(CellGrid grid, Spins spins, double patience) {
    this.patience = patience;
    this.grid = grid;
    this.spins = spins;
  }

  /** Empty for a graph that is too tangled, or has too many states, to be drawn as a grid. */
  public static Optional<CompressedInference> of(Graph graph, Spins spins) {
    GridPlaces places =
        graph.placement().map(GridPlaces::of).orElseGet(() -> GridPlaces.byDistance(graph));
    return (double) places.rows() * places.columns() > MOST_CELLS
        ? Optional.empty()
        : CellGrid.of(graph, spins.states(), places)
            .map(grid -> new CompressedInference(grid, spins, LONGEST_SECONDS));
  }

  /** The same, but trying no further rank whose pass is expected to take longer than this. */
  public CompressedInference givingUpAt(double seconds) {
    return new CompressedInference(grid, spins, Math.min(seconds, patience));
  }

  /** Whether the couplings are weak enough for ordinary numbers. Fields may be of any size. */
  public boolean isInRange(IsingModel model) {
    int states = spins.states();
    var pairs =
        IntStream.range(0, states * states)
            .mapToDouble(k -> spins.pair(k / states, k % states))
            .summaryStatistics();
    Graph graph = grid.graph;
    for (int site = 0; site < graph.sites(); site++) {
      double pull = 0;
      for (int k = 0; k < graph.degree(site); k++) {
        pull += Math.abs(model.couplings()[graph.edge(site, k)]);
      }
      if (!(pull * (pairs.getMax() - pairs.getMin()) <= STRONGEST_PULL)) {
        return false;
      }
    }
    return true;
  }

  /** A rough time on one core for Log Z, at the rank that is usual for this layout. */
  public double seconds() {
    return RankSearch.seconds(grid, 4.0 * grid.widestLeg() * grid.widestDown() / grid.states);
  }

  /** The same for a rectangle with 4 neighbours that is not laid out yet. */
  public static double seconds(double sites, int states) {
    return RankSearch.seconds(sites * states * states, 4.0 * states);
  }

  /** The memory that the caller claims for any question. Fronts claim their own, rank by rank. */
  public double bytes() {
    return bytes(grid.cells(), grid.graph.edges(), grid.states);
  }

  /** That of the layout, the weights, the norm, belief propagation and the marginals. */
  public static double bytes(double cells, double edges, int states) {
    return cells * (150 + 8.0 * states * (states + 12)) + edges * (110 + 16.0 * states);
  }

  public Answer<Double> logZ(IsingModel model, double tolerance, Run run) {
    CellWeights weights = weights(model);
    Found<Observer> found = new RankSearch(weights, patience, run).forLogZ(tolerance, run);
    return found.answer(found.pass().logZ());
  }

  public Answer<Marginals> marginals(IsingModel model, double tolerance, Run run) {
    CellWeights weights = weights(model);
    Found<MarginalSums> found =
        findMarginals(new RankSearch(weights, patience, run), tolerance, run);
    return found.answer(found.observer().marginals(found.pass().logZ()));
  }

  /**
   * One pass at a given truncation, with no look for competing phases: for the early steps of an
   * iteration, where speed matters more than a sure error.
   */
  public Answer<Marginals> roughMarginals(IsingModel model, Truncation truncation, Run run) {
    CellWeights weights = weights(model);
    TruncationMetric metric =
        new TruncationMetric(weights, new double[grid.graph.sites() * grid.states]);
    MarginalSums sums = new MarginalSums(grid, spins);
    TwoWayPass pass = TwoWayPass.over(weights, metric, truncation, sums, run);
    return new Answer<>(
        sums.marginals(pass.logZ()), Accuracy.compressed(pass.error(true), pass.rank()));
  }

  public Answer<Means> means(Family family, double[] parameters, double tolerance, Run run) {
    CellWeights weights = weights(family.model(parameters));
    Found<MarginalSums> found =
        new RankSearch(weights, patience, run)
            .forMeans(tolerance, () -> new MarginalSums(grid, spins), run);
    return found.answer(
        new Means(found.pass().logZ(), found.observer().means(family), found.accuracy()));
  }

  /** The covariance comes from differences of means, at one or two more passes a parameter. */
  public Answer<Moments> moments(Family family, double[] parameters, double tolerance, Run run) {
    CellWeights weights = weights(family.model(parameters));
    double share = 1.0 / (parameters.length + 1);
    RankSearch search = new RankSearch(weights, patience, run);
    Found<MarginalSums> found = findMarginals(search, tolerance, run.part(0, share));
    double[][] covariance =
        covariance(family, parameters, found, search.isOrdered(), run.part(share, 1));
    return found.answer(
        new Moments(
            found.pass().logZ(), found.observer().means(family), covariance, found.accuracy()));
  }

  /** Proposals from fronts that are good enough for this tolerance in Log Z. */
  public Answer<FrontProposals> proposals(IsingModel model, double tolerance, Run run) {
    CellWeights weights = weights(model);
    Found<Observer> found =
        new RankSearch(weights, patience, run).forLaws(tolerance, () -> Observer.NONE, run);
    // No front was larger, so the lower limit changes nothing but the claims and times.
    Truncation truncation = new Truncation(found.truncation().weight(), found.pass().rank());
    return found.answer(
        new FrontProposals(
            model, weights, found.metric(), truncation, found.pass().logZ(), bytes()));
  }

  private CellWeights weights(IsingModel model) {
    if (!model.spins().equals(spins)
        || model.graph().sites() != grid.graph.sites()
        || model.graph().edges() != grid.graph.edges()
        || !isInRange(model)) {
      throw new IllegalArgumentException("the model is of another graph, or out of range");
    }
    return new CellWeights(grid, model);
  }

  private Found<MarginalSums> findMarginals(RankSearch search, double tolerance, Run run) {
    return search.forLaws(tolerance, () -> new MarginalSums(grid, spins), run);
  }

  /** Whole domains can turn over within one step, so an ordered model takes a step each way. */
  private double[][] covariance(
      Family family, double[] parameters, Found<MarginalSums> centre, boolean ordered, Run run) {
    int size = parameters.length;
    double[][] covariance = new double[size][size];
    Truncation truncation = centre.truncation();
    if (ordered && truncation.rank() >= SPARING_RANK) {
      truncation = new Truncation(truncation.weight(), 2 * truncation.rank() / 3);
    }
    double[] middle = centre.observer().means(family);
    for (int k = 0; k < size; k++) {
      double step = STEP / length(family.terms().get(k));
      if (Double.isFinite(step)) {
        Run part = run.part((double) k / size, (k + 1.0) / size);
        double[] high =
            meansBeside(
                family,
                parameters,
                k,
                step,
                centre.metric(),
                truncation,
                ordered ? part.part(0, 0.5) : part);
        double[] low =
            ordered
                ? meansBeside(
                    family, parameters, k, -step, centre.metric(), truncation, part.part(0.5, 1))
                : middle;
        for (int j = 0; j < size; j++) {
          double half = (high[j] - low[j]) / (ordered ? 4 * step : 2 * step);
          covariance[k][j] += half;
          covariance[j][k] += half;
        }
      }
    }
    return covariance;
  }

  private double[] meansBeside(
      Family family,
      double[] parameters,
      int k,
      double step,
      TruncationMetric metric,
      Truncation truncation,
      Run run) {
    double[] moved = parameters.clone();
    moved[k] += step;
    MarginalSums sums = new MarginalSums(grid, spins);
    TwoWayPass.over(new CellWeights(grid, family.model(moved)), metric, truncation, sums, run);
    return sums.means(family);
  }

  private static double length(Term term) {
    return Math.sqrt(squares(term.fields()) + squares(term.edges()));
  }

  private static double squares(WeightedSet set) {
    return IntStream.range(0, set.size()).mapToDouble(k -> set.weight(k) * set.weight(k)).sum();
  }
}
