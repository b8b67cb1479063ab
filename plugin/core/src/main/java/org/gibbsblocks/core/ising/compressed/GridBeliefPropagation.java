package org.gibbsblocks.core.ising.compressed;

import java.util.Arrays;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/**
 * Loopy belief propagation with the Bethe free energy (Yedidia, Freeman and Weiss 2005). It settles
 * in the phase nearest to its start. A sweep costs q² an edge.
 */
final class GridBeliefPropagation {
  private static final int MOST_SWEEPS = 60;
  private static final double SETTLED = 2e-3;

  private final CellWeights weights;
  private final Graph graph;
  private final int states;

  /** By (2 x edge, + 1 if it goes to the target) x states + state. */
  private final double[] messages;

  private final double[] belief;
  private final double[] cavity;
  private final double[] other;

  GridBeliefPropagation(CellWeights weights) {
    this.weights = weights;
    graph = weights.grid.graph;
    states = weights.grid.states;
    messages = new double[2 * graph.edges() * states];
    belief = new double[states];
    cavity = new double[states];
    other = new double[states];
  }

  /** Starts with each site in the given state, or undecided where that is negative. */
  Phase settle(int[] start, Run run) {
    for (int site = 0; site < graph.sites(); site++) {
      for (int state = 0; state < states; state++) {
        cavity[state] = start[site] < 0 || start[site] == state ? 1 : 0;
      }
      for (int k = 0; k < graph.degree(site); k++) {
        send(site, graph.edge(site, k));
      }
    }
    boolean[] stale = new boolean[graph.sites()];
    Arrays.fill(stale, true);
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      run.checkCancelled();
      for (int step = 0; step < stale.length; step++) {
        int site = sweep % 2 == 0 ? step : stale.length - 1 - step;
        if (stale[site]) {
          stale[site] = false;
          update(site, stale);
        }
      }
    }
    return phase();
  }

  private void update(int site, boolean[] stale) {
    gather(site, belief);
    for (int k = 0; k < graph.degree(site); k++) {
      int edge = graph.edge(site, k);
      int in = towards(site, edge);
      for (int state = 0; state < states; state++) {
        cavity[state] = belief[state] / messages[in + state];
      }
      if (send(site, edge)) {
        stale[graph.across(edge, site)] = true;
      }
    }
  }

  /** Sends the cavity law along an edge, and says whether the message has changed. */
  private boolean send(int site, int edge) {
    double total = 0;
    for (int to = 0; to < states; to++) {
      double sum = 0;
      for (int from = 0; from < states; from++) {
        sum += cavity[from] * weights.edgeFactor(edge, from * states + to);
      }
      other[to] = sum;
      total += sum;
    }
    int out = towards(graph.across(edge, site), edge);
    double scale = states / total;
    boolean changed = false;
    for (int state = 0; state < states; state++) {
      double message = other[state] * scale;
      changed |= Math.abs(message - messages[out + state]) > SETTLED * message;
      messages[out + state] = message;
    }
    return changed;
  }

  private void gather(int site, double[] law) {
    for (int state = 0; state < states; state++) {
      law[state] = weights.siteFactor(site, state);
    }
    for (int k = 0; k < graph.degree(site); k++) {
      int in = towards(site, graph.edge(site, k));
      for (int state = 0; state < states; state++) {
        law[state] *= messages[in + state];
      }
    }
  }

  private int towards(int site, int edge) {
    return (2 * edge + (graph.target(edge) == site ? 1 : 0)) * states;
  }

  private Phase phase() {
    double[] beliefs = new double[graph.sites() * states];
    double[] shares = new double[graph.sites()];
    for (int site = 0; site < graph.sites(); site++) {
      gather(site, belief);
      double total = 0;
      for (double weight : belief) {
        total += weight;
      }
      for (int state = 0; state < states; state++) {
        beliefs[site * states + state] = belief[state] / total;
      }
      shares[site] = Math.log(total);
    }
    for (int edge = 0; edge < graph.edges(); edge++) {
      int source = graph.source(edge);
      int target = graph.target(edge);
      int toSource = towards(source, edge);
      int toTarget = towards(target, edge);
      double sum = 0;
      double sourceSide = 0;
      double targetSide = 0;
      for (int state = 0; state < states; state++) {
        cavity[state] = beliefs[source * states + state] / messages[toSource + state];
        other[state] = beliefs[target * states + state] / messages[toTarget + state];
        sourceSide += beliefs[source * states + state] * Math.log(messages[toSource + state]);
        targetSide += beliefs[target * states + state] * Math.log(messages[toTarget + state]);
      }
      for (int pair = 0; pair < states * states; pair++) {
        sum += cavity[pair / states] * other[pair % states] * weights.edgeFactor(edge, pair);
      }
      // Each end gets half of the edge's energy less its mutual information.
      double half = (Math.log(sum) + sourceSide + targetSide) / 2;
      shares[source] += half - sourceSide;
      shares[target] += half - targetSide;
    }
    return new Phase(states, beliefs, shares);
  }

  /**
   * Where the messages have settled.
   *
   * @param beliefs by site x states + state
   * @param shares each site's part of the Bethe estimate of the phase's log Z
   */
  record Phase(int states, double[] beliefs, double[] shares) {
    double logZ() {
      return Arrays.stream(shares).sum();
    }

    /** The distance in total variation between the two phases' laws of a site. */
    double distance(Phase other, int site) {
      double sum = 0;
      for (int at = site * states; at < (site + 1) * states; at++) {
        sum += Math.abs(beliefs[at] - other.beliefs[at]);
      }
      return sum / 2;
    }

    /** The state of a site that tells this phase from the other. */
    int mark(Phase other, int site) {
      int best = site * states;
      for (int at = best + 1; at < (site + 1) * states; at++) {
        if (beliefs[at] - other.beliefs[at] > beliefs[best] - other.beliefs[best]) {
          best = at;
        }
      }
      return best - site * states;
    }
  }
}
