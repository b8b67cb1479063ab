package org.gibbsblocks.core.ising.fit.conditional;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.fit.problem.StateVectors;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;

/**
 * The law of one site of a sample given every other observed value, with the gradient of each
 * state's log probability. The gaps beside the site are summed over. One thread's scratch space.
 */
public final class SiteConditional {
  private static final int MOST_NEIGHBOURS_REREAD = 32;

  private final SiteStatistics design;
  private final SummedGaps gaps;
  private final boolean complete;
  private final double[] parameters;
  private final Run run;
  private final byte[] states;
  private final StateVectors scores;
  private final StateVectors member;
  private final int[] unchanged;
  private final double[] logWeights;
  private final double[] probabilities;
  private final List<Gap> beside = new ArrayList<>();

  /** The statistics of sites with many neighbours, which {@link #set} keeps up to date. */
  private final Map<Integer, StateVectors> hubs = new HashMap<>();

  private double largest;
  private double total;

  /** {@code states} is copied. */
  SiteConditional(
      SiteStatistics design, byte[] states, SummedGaps gaps, double[] parameters, Run run) {
    this.design = design;
    this.gaps = gaps;
    this.parameters = parameters;
    this.run = run;
    this.states = states.clone();
    complete = CountedSample.isComplete(states);
    int count = design.spins().states();
    scores = new StateVectors(count, parameters.length);
    member = new StateVectors(count, complete ? 0 : parameters.length);
    unchanged = IntStream.range(0, complete ? 0 : parameters.length).toArray();
    logWeights = new double[count];
    probabilities = new double[count];
  }

  public int state(int site) {
    return states[site];
  }

  public boolean isResponse(int site) {
    return design.isResponse(states, site);
  }

  /** Supposes another value at an observed site. */
  public void set(int site, int state) {
    Graph graph = design.graph();
    for (int k = 0; !hubs.isEmpty() && k < graph.degree(site); k++) {
      StateVectors kept = hubs.get(graph.neighbour(site, k));
      if (kept != null) {
        design.addEdge(kept, graph.edge(site, k), states[site], -1);
        design.addEdge(kept, graph.edge(site, k), state, 1);
      }
    }
    states[site] = (byte) state;
  }

  /** False where a gap beside an observed site is too large to be summed over. */
  public boolean canMoveTo(int site) {
    return complete || gaps.beside(design.graph(), states, site, beside);
  }

  /** Turns to an observed site, if it {@link #canMoveTo can}. */
  public boolean moveTo(int site) {
    if (!canMoveTo(site)) {
      return false;
    }
    fill(scores, site);
    int observed = states[site];
    largest = Double.NEGATIVE_INFINITY;
    for (int state = 0; state < logWeights.length; state++) {
      logWeights[state] = scores.dot(state, parameters);
      if (!beside.isEmpty()) {
        set(site, state);
        for (Gap gap : beside) {
          logWeights[state] += sumOver(gap, state);
        }
        set(site, observed);
      }
      largest = Math.max(largest, logWeights[state]);
    }
    total = 0;
    for (int state = 0; state < logWeights.length; state++) {
      probabilities[state] =
          logWeights[state] == largest ? 1 : Math.exp(logWeights[state] - largest);
      total += probabilities[state];
    }
    for (int state = 0; state < logWeights.length; state++) {
      probabilities[state] /= total;
    }
    scores.centre(probabilities, observed);
    return true;
  }

  public double probability(int state) {
    return probabilities[state];
  }

  public double logProbability(int state) {
    return logWeights[state] - largest - Math.log(total);
  }

  /** The gradient of each state's log probability. */
  public StateVectors scores() {
    return scores;
  }

  /** The gaps beside the site. */
  public List<Gap> beside() {
    return beside;
  }

  /** The law of a gap's sites given the observed values. */
  Marginals marginals(Gap gap) {
    Spins spins = design.spins();
    double[] fields = new double[gap.sites().length * spins.fieldsPerSite()];
    for (int k = 0; k < gap.sites().length; k++) {
      fill(member, gap.sites()[k]);
      for (int state = spins.hasFieldPerState() ? 0 : 1; state < spins.states(); state++) {
        fields[spins.fieldIndex(k, state)] = member.dot(state, parameters);
      }
    }
    double[] couplings = new double[gap.edges().length];
    for (int k = 0; k < couplings.length; k++) {
      couplings[k] = design.edges().dot(gap.edges()[k], parameters);
    }
    return gap.marginals(new IsingModel(spins, gap.graph(), fields, couplings), run);
  }

  /** Each neighbour of a hub asks for its statistics, so rereading them would be quadratic. */
  private void fill(StateVectors rows, int site) {
    if (design.graph().degree(site) <= Math.max(MOST_NEIGHBOURS_REREAD, parameters.length)) {
      design.fill(rows, site, states);
      return;
    }
    StateVectors kept = hubs.get(site);
    if (kept == null) {
      kept = new StateVectors(logWeights.length, parameters.length);
      design.fill(kept, site, states);
      hubs.put(site, kept);
    }
    rows.copy(kept);
  }

  /** Returns the gap's log Z, and adds its gradient to a state's row. */
  private double sumOver(Gap gap, int row) {
    Marginals marginals = marginals(gap);
    for (int k = 0; k < gap.sites().length; k++) {
      fill(member, gap.sites()[k]);
      for (int state = 0; state < logWeights.length; state++) {
        scores.addRow(row, member, state, marginals.probability(k, state), unchanged);
      }
    }
    for (int k = 0; k < gap.edges().length; k++) {
      design.edges().addTo(scores, gap.edges()[k], row, marginals.edgeMeans()[k]);
    }
    return marginals.logZ();
  }
}
