package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.PlusMinusForm;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;

/**
 * A model as the chains take it: any two-state model with spins -1/+1, and a model of more states
 * as it is. The law is the same.
 *
 * @param gauge a side for each site, such that positive couplings join equal sides and negative
 *     ones opposite sides, as far as that can be
 * @param frustrated whether no gauge does this for every coupling
 */
public record TargetModel(IsingModel model, BitSet gauge, boolean frustrated) {
  /** Sums of larger parameters, and their squares, could overflow. */
  private static final double LARGEST_PARAMETER = 1e100;

  public static TargetModel of(IsingModel given) {
    if (!areModerate(given.fields()) || !areModerate(given.couplings())) {
      throw new Refusal("A field or coupling is beyond 1e100 in size. Use smaller ones.");
    }
    IsingModel model = needsRecoding(given) ? PlusMinusForm.of(given).model() : given;
    BitSet gauge = gauge(model);
    Graph graph = model.graph();
    boolean frustrated =
        IntStream.range(0, graph.edges())
            .anyMatch(
                edge ->
                    gauge.get(graph.source(edge)) == gauge.get(graph.target(edge))
                        ? model.couplings()[edge] < 0
                        : model.couplings()[edge] > 0);
    return new TargetModel(model, gauge, frustrated);
  }

  /** The memory of a target with the tables of any one kernel. */
  public static double bytes(IsingModel given) {
    double sites = given.graph().sites();
    double edges = given.graph().edges();
    double copy = needsRecoding(given) ? IsingModel.bytes(Spins.PLUS_MINUS, sites, edges) : 0;
    return copy + 8 * (given.fields().length + edges);
  }

  public Graph graph() {
    return model.graph();
  }

  public int sites() {
    return graph().sites();
  }

  public int states() {
    return model.spins().states();
  }

  /** Whether couplings see only if states are equal, as all but those of ordered levels do. */
  public boolean isByAgreement() {
    return model.spins().pairPotential().treatsStatesAlike();
  }

  /** What an edge adds to the exponent when its ends are equal, over when they differ. */
  public double agreement(int edge) {
    return model.spins().pairPotential().agreementGain() * model.couplings()[edge];
  }

  /** 1 for equal states and else 0, without a branch that chance would decide. */
  public static int equal(int state, int other) {
    return ((state ^ other) - 1) >>> 31;
  }

  /** The fast path of {@link IsingModel#logWeight}. */
  public double logWeight(int[] states) {
    if (!isByAgreement()) {
      return model.logWeight(states);
    }
    Graph graph = graph();
    double[] fields = model.fields();
    double[] couplings = model.couplings();
    int count = states();
    double sum = 0;
    for (int site = 0; site < states.length; site++) {
      sum +=
          count == 2 ? fields[site] * (2 * states[site] - 1) : fields[site * count + states[site]];
    }
    double[] pair = {count == 2 ? -1 : 0, 1};
    for (int edge = 0; edge < couplings.length; edge++) {
      sum += couplings[edge] * pair[equal(states[graph.source(edge)], states[graph.target(edge)])];
    }
    return sum;
  }

  /** Whether Gibbs updates keep the order of configurations that the gauge defines. */
  public boolean isMonotone() {
    return states() == 2 && !frustrated;
  }

  /** Whether some site's field prefers one state to another. */
  public boolean hasField() {
    double[] fields = model.fields();
    int count = states();
    return IntStream.range(0, fields.length)
        .anyMatch(k -> fields[k] != (count == 2 ? 0 : fields[k - k % count]));
  }

  /** Whether every way to add one number to all states of a cluster keeps its couplings' weight. */
  public boolean hasShiftSymmetry() {
    return states() == 2 || Arrays.stream(model.couplings()).allMatch(coupling -> coupling >= 0);
  }

  /**
   * A bound on Dobrushin's coefficient, the most that its neighbours can sway a site. Below 1,
   * Gibbs sweeps forget their start at a rate that does not depend on the model's size.
   */
  public double influence() {
    double span = model.spins().largestPair() - model.spins().pair(0, 1);
    double most = 0;
    for (int site = 0; site < sites(); site++) {
      double sum = 0;
      for (int k = 0; k < graph().degree(site); k++) {
        sum += span * Math.abs(model.couplings()[graph().edge(site, k)]) / 2;
      }
      most = Math.max(most, sum);
    }
    return most;
  }

  /** The configuration with one state on each side of the gauge. */
  public int[] ordered(int state, int opposite) {
    int[] states = new int[sites()];
    Arrays.fill(states, state);
    gauge.stream().forEach(site -> states[site] = opposite);
    return states;
  }

  public int[] random(UniformRandomProvider random) {
    int[] states = new int[sites()];
    Arrays.setAll(states, site -> random.nextInt(states()));
    return states;
  }

  private static boolean areModerate(double[] parameters) {
    return Arrays.stream(parameters).allMatch(value -> Math.abs(value) <= LARGEST_PARAMETER);
  }

  private static boolean needsRecoding(IsingModel model) {
    return model.spins().states() == 2 && !model.spins().equals(Spins.PLUS_MINUS);
  }

  /** Satisfies the couplings of a breadth-first forest. */
  private static BitSet gauge(IsingModel model) {
    BitSet gauge = new BitSet();
    BreadthFirstSearch.EdgeFilter satisfies =
        (site, edge, next) -> {
          double coupling = model.couplings()[edge];
          if (coupling != 0 && gauge.get(site) != (coupling < 0)) {
            gauge.set(next);
          }
          return coupling != 0;
        };
    BreadthFirstSearch search = new BreadthFirstSearch(model.graph());
    for (int root = 0; root < model.graph().sites(); root++) {
      search.from(root, satisfies);
    }
    return gauge;
  }
}
