package org.gibbsblocks.core.ising.fit.hidden;

import java.util.Arrays;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/**
 * Belief propagation with the Bethe estimate of Log Z (Yedidia, Freeman and Weiss 2005), for one
 * Potts coupling, so that a message costs q and not q². Each call goes on from the last one's
 * messages, which is what makes the steps of a search cheap.
 */
final class PottsPropagation {
  private static final double SETTLED = 1e-4;
  private static final Accuracy UNKNOWN = Accuracy.compressed(Double.POSITIVE_INFINITY, 1);

  private final Graph graph;
  private final int states;

  /** A site's slots, one for each neighbour, start here. */
  private final int[] firstSlot;

  private final int[] neighbour;
  private final int[] opposite;

  /** By slot x states + state: the neighbour's law without this site. */
  private final double[] cavities;

  PottsPropagation(Graph graph, int states) {
    this.graph = graph;
    this.states = states;
    firstSlot = new int[graph.sites() + 1];
    neighbour = new int[2 * graph.edges()];
    opposite = new int[neighbour.length];
    int[] slotOfEdge = new int[graph.edges()];
    for (int site = 0, slot = 0; site < graph.sites(); firstSlot[++site] = slot) {
      for (int k = 0; k < graph.degree(site); k++, slot++) {
        int edge = graph.edge(site, k);
        neighbour[slot] = graph.across(edge, site);
        if (neighbour[slot] > site) {
          slotOfEdge[edge] = slot;
        } else {
          opposite[slot] = slotOfEdge[edge];
          opposite[slotOfEdge[edge]] = slot;
        }
      }
    }
    cavities = new double[neighbour.length * states];
    Arrays.fill(cavities, 1.0 / states);
  }

  /** The edges' means are given as their sum alone. */
  Answer<Marginals> marginals(double[] fields, double coupling, int mostSweeps, Run run) {
    double[] factors = new double[fields.length];
    double logZ = 0;
    for (int first = 0; first < fields.length; first += states) {
      double largest = fields[first];
      for (int at = first + 1; at < first + states; at++) {
        largest = fields[at] > largest ? fields[at] : largest;
      }
      for (int at = first; at < first + states; at++) {
        factors[at] = fields[at] == largest ? 1 : Math.exp(fields[at] - largest);
      }
      logZ += largest;
    }
    double gain = Math.expm1(coupling);
    boolean[] stale = new boolean[graph.sites()];
    Arrays.fill(stale, true);
    double[] belief = new double[states];
    double[] cavity = new double[states];
    for (int sweep = 0; sweep < mostSweeps; sweep++) {
      run.checkCancelled();
      for (int step = 0; step < stale.length; step++) {
        int site = sweep % 2 == 0 ? step : stale.length - 1 - step;
        if (stale[site]) {
          stale[site] = false;
          gather(site, factors, gain, belief);
          send(site, belief, gain, cavity, stale);
        }
      }
    }
    double agreement = 0;
    for (int site = 0; site < stale.length; site++) {
      double total = gather(site, factors, gain, belief);
      for (int state = 0; state < states; state++) {
        factors[site * states + state] = belief[state] / total;
      }
      for (int slot = firstSlot[site]; slot < firstSlot[site + 1]; slot++) {
        if (neighbour[slot] > site) {
          double alike = 0;
          for (int state = 0; state < states; state++) {
            alike += cavities[slot * states + state] * cavities[opposite[slot] * states + state];
          }
          total /= 1 + gain * alike;
          agreement += (1 + gain) * alike / (1 + gain * alike);
        }
      }
      logZ += Math.log(total);
    }
    return new Answer<>(new Marginals(logZ, states, factors, new double[] {agreement}), UNKNOWN);
  }

  private double gather(int site, double[] factors, double gain, double[] belief) {
    int end = firstSlot[site + 1] * states;
    double total = 0;
    for (int state = 0; state < states; state++) {
      double product = factors[site * states + state];
      for (int at = firstSlot[site] * states + state; at < end; at += states) {
        product *= 1 + gain * cavities[at];
      }
      belief[state] = product;
      total += product;
    }
    return total;
  }

  private void send(int site, double[] belief, double gain, double[] cavity, boolean[] stale) {
    for (int slot = firstSlot[site]; slot < firstSlot[site + 1]; slot++) {
      double total = 0;
      for (int state = 0; state < states; state++) {
        cavity[state] = belief[state] / (1 + gain * cavities[slot * states + state]);
        total += cavity[state];
      }
      double scale = 1 / total;
      double change = 0;
      for (int state = 0, out = opposite[slot] * states; state < states; state++, out++) {
        change += Math.abs(cavity[state] * scale - cavities[out]);
        cavities[out] = cavity[state] * scale;
      }
      stale[neighbour[slot]] |= change > SETTLED;
    }
  }
}
