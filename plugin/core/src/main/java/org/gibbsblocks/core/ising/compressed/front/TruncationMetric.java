package org.gibbsblocks.core.ising.compressed.front;

import java.util.Arrays;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;

/**
 * The norm in which a front is cut. Each wire takes the square root of the couplings that it has
 * yet to meet, so that a front's squared norm is the Z of its part of the lattice joined to its
 * mirror image. What is cut then matters about as much as its squared norm says. A front that runs
 * against the wires takes the inverse.
 */
public final class TruncationMetric {
  /** For all wires of a leg together. Keeps the inverse of faint couplings from costing digits. */
  private static final double LEAST_CONTRAST = 1e-3;

  private final CellGrid grid;
  private final int[] firstWire;

  /** For each wire, what the differences between its states are multiplied by. */
  private final double[] contrasts;

  private final double[] tilts;

  /** A tilt is the log of a weight, by site x states + state, in the norm of a front from above. */
  public TruncationMetric(CellWeights weights, double[] tilts) {
    this.tilts = tilts;
    grid = weights.grid;
    firstWire = new int[2 * grid.cells() + 1];
    for (int leg = 0; leg < 2 * grid.cells(); leg++) {
      firstWire[leg + 1] = firstWire[leg] + grid.wires(leg).length;
    }
    contrasts = new double[firstWire[2 * grid.cells()]];
    for (int edge = 0; edge < grid.graph.edges(); edge++) {
      double strength = weights.strength(edge);
      grid.route(
          edge,
          (leg, site) -> {
            int[] sites = grid.wires(leg);
            contrasts[firstWire[leg] + CellGrid.indexOf(sites, sites.length, site)] += strength;
          });
    }
    for (int leg = 0; leg < 2 * grid.cells(); leg++) {
      int wires = grid.wires(leg).length;
      double least = wires < 2 ? LEAST_CONTRAST : Math.pow(LEAST_CONTRAST, 1.0 / wires);
      for (int wire = firstWire[leg]; wire < firstWire[leg + 1]; wire++) {
        double unlike = Math.exp(-contrasts[wire]);
        double passed = (1 - unlike) / (1 + (grid.states - 1) * unlike);
        contrasts[wire] = Math.max(least, Math.sqrt(passed));
      }
    }
  }

  private TruncationMetric(TruncationMetric like, double[] tilts) {
    this.tilts = tilts;
    grid = like.grid;
    firstWire = like.firstWire;
    contrasts = like.contrasts;
  }

  /** The same with a multiple of {@code direction} added to the tilts. */
  TruncationMetric tilted(double[] direction, double step) {
    double[] sum = new double[tilts.length];
    Arrays.setAll(sum, k -> tilts[k] + (Math.abs(direction[k]) <= 2 ? step * direction[k] : 0));
    return new TruncationMetric(this, sum);
  }

  /**
   * Weighs {@code values}, which are indexed [any][state of the leg][inner].
   *
   * @param along whether the front runs with the leg's wires
   */
  void apply(int leg, boolean along, double[] values, int length, int inner) {
    tilt(leg, along ? 1 : -1, values, length, inner);
    contrast(leg, !along, values, length, inner);
  }

  void undo(int leg, boolean along, double[] values, int length, int inner) {
    contrast(leg, along, values, length, inner);
    tilt(leg, along ? -1 : 1, values, length, inner);
  }

  private void tilt(int leg, int sign, double[] values, int length, int inner) {
    int cell = leg / 2;
    int site = grid.site(cell);
    for (int state = 0;
        state < grid.states && site >= 0 && leg == CellGrid.downLeg(cell);
        state++) {
      double tilt = tilts[site * grid.states + state];
      int[] wires = grid.wires(leg);
      int wire = tilt == 0 ? -1 : CellGrid.indexOf(wires, wires.length, site);
      if (wire >= 0) {
        double factor = Math.exp(sign * tilt);
        int stride = inner * (int) Math.pow(grid.states, wire);
        for (int block = state * stride; block < length; block += grid.states * stride) {
          for (int at = block; at < block + stride; at++) {
            values[at] *= factor;
          }
        }
      }
    }
  }

  private void contrast(int leg, boolean inverse, double[] values, int length, int inner) {
    int stride = inner;
    for (int wire = firstWire[leg]; wire < firstWire[leg + 1]; wire++) {
      double contrast = inverse ? 1 / contrasts[wire] : contrasts[wire];
      if (grid.states == 2) {
        scaleDifference(contrast, values, length, stride);
      } else {
        scaleDifferences(contrast, values, length, stride);
      }
      stride *= grid.states;
    }
  }

  private static void scaleDifference(double contrast, double[] values, int length, int stride) {
    double moved = (1 - contrast) / 2;
    for (int block = 0; block < length; block += 2 * stride) {
      for (int at = block; at < block + stride; at++) {
        double shift = moved * (values[at + stride] - values[at]);
        values[at] += shift;
        values[at + stride] -= shift;
      }
    }
  }

  private void scaleDifferences(double contrast, double[] values, int length, int stride) {
    int span = grid.states * stride;
    double share = (1 - contrast) / grid.states;
    for (int block = 0; block < length; block += span) {
      for (int first = block; first < block + stride; first++) {
        double sum = 0;
        for (int at = first; at < first + span; at += stride) {
          sum += values[at];
        }
        for (int at = first; at < first + span; at += stride) {
          values[at] = contrast * values[at] + share * sum;
        }
      }
    }
  }
}
