package org.gibbsblocks.core.ising.exact.frontier;

import java.util.List;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.exact.algebra.VectorLoops;
import org.gibbsblocks.core.ising.exact.order.SiteFactor;

/**
 * One site summed out of the rows of a tile: in each group of rows, every output is a weighted sum
 * of the inputs. The weights are a table on the scope of the site's {@link SiteFactor}.
 *
 * @param groups the first row of each group, and what its context adds to the index of a weight
 * @param inputs the same offsets for each input of a group
 * @param outputs and for each output
 */
record SiteTransfer(Offsets groups, Offsets inputs, Offsets outputs) {
  /** For each configuration of some sites, its offset among the rows and among the weights. */
  record Offsets(int[] rows, int[] weights) {
    int size() {
      return rows.length;
    }

    private Offsets spaced(int step) {
      int[] spaced = new int[rows.length];
      for (int k = 0; k < spaced.length; k++) {
        spaced[k] = k * step;
      }
      return new Offsets(rows, spaced);
    }
  }

  /** The same map from the outputs back to the inputs. */
  SiteTransfer transposed() {
    return new SiteTransfer(groups, outputs, inputs);
  }

  /** The same map, for a table in which no two groups share a weight. */
  SiteTransfer withOwnWeights() {
    return new SiteTransfer(
        groups.spaced(inputs.size() * outputs.size()),
        inputs.spaced(1),
        outputs.spaced(inputs.size()));
  }

  /** The size of that table. */
  int ownWeights() {
    return groups.size() * inputs.size() * outputs.size();
  }

  int inputRow(int group, int input) {
    return groups.rows[group] + inputs.rows[input];
  }

  int outputRow(int group, int output) {
    return groups.rows[group] + outputs.rows[output];
  }

  int weightIndex(int group, int input, int output) {
    return groups.weights[group] + inputs.weights[input] + outputs.weights[output];
  }

  /** Writes the outputs. {@code to} may be {@code from}, and then {@code spare} rows are used. */
  void apply(double[] weights, double[][] from, double[][] to, double[][] spare, int lanes) {
    if (isButterfly()) {
      butterflies(weights, from, to, lanes);
      return;
    }
    for (int group = 0; group < groups.size(); group++) {
      for (int output = 0; output < outputs.size(); output++) {
        sum(weights, from, group, output, spare[output], 0, lanes);
      }
      for (int output = 0; output < outputs.size(); output++) {
        int row = groups.rows[group] + outputs.rows[output];
        double[] replaced = to[row];
        to[row] = spare[output];
        spare[output] = replaced;
      }
    }
  }

  /** The same in place, for weights and rows that are series, by plane. */
  void applyToSeries(
      TaylorSeries series, double[][] weights, double[][][] rows, double[][] spare, int lanes) {
    // Downwards, since a plane reads lower ones as they were.
    for (int plane = rows.length - 1; plane >= 0; plane--) {
      List<TaylorSeries.Pair> products = series.products(plane);
      int next = 0;
      if (plane > 0 && isButterfly()) {
        twinButterflies(weights[0], rows[plane], weights[plane], rows[0], lanes);
        next++;
      } else if (inputs.size() == 3 && outputs.size() == 3) {
        threeWays(weights[0], rows[plane], lanes);
      } else {
        apply(weights[0], rows[plane], rows[plane], spare, lanes);
      }
      for (; next < products.size(); next++) {
        add(
            weights[products.get(next).one()],
            rows[products.get(next).other()],
            rows[plane],
            lanes);
      }
    }
  }

  private void threeWays(double[] weights, double[][] rows, int lanes) {
    double[] matrix = new double[9];
    for (int group = 0; group < groups.size(); group++) {
      for (int k = 0; k < matrix.length; k++) {
        matrix[k] = weights[groups.weights[group] + outputs.weights[k / 3] + inputs.weights[k % 3]];
      }
      int row = groups.rows[group];
      VectorLoops.threeWay(
          rows[row], rows[row + stride()], rows[row + 2 * stride()], matrix, lanes);
    }
  }

  private void twinButterflies(
      double[] own, double[][] to, double[] weights, double[][] from, int lanes) {
    int stride = stride();
    int down = inputs.weights[1];
    int across = outputs.weights[1];
    for (int group = 0; group < groups.size(); group++) {
      int row = groups.rows[group];
      VectorLoops.twinButterfly(
          to[row],
          to[row + stride],
          own,
          from[row],
          from[row + stride],
          weights,
          groups.weights[group],
          down,
          across,
          lanes);
    }
  }

  /** Adds to the outputs in another tile. */
  private void add(double[] weights, double[][] from, double[][] to, int lanes) {
    for (int group = 0; group < groups.size(); group++) {
      int row = groups.rows[group];
      if (isButterfly()) {
        VectorLoops.addButterfly(
            to[row],
            to[row + stride()],
            from[row],
            from[row + stride()],
            weights,
            groups.weights[group],
            inputs.weights[1],
            outputs.weights[1],
            lanes);
        continue;
      }
      for (int output = 0; output < outputs.size(); output++) {
        sum(weights, from, group, output, to[row + outputs.rows[output]], 1, lanes);
      }
    }
  }

  /** Adds to the sum of each weight the products of the inputs and outputs that it joins. */
  void correlate(double[][] before, double[][] after, double[] sums, int lanes) {
    for (int group = 0; group < groups.size(); group++) {
      int row = groups.rows[group];
      int at = groups.weights[group];
      if (isButterfly() && lanes > 1) {
        int other = row + stride();
        VectorLoops.dots(
            before[row],
            before[other],
            after[row],
            after[other],
            sums,
            at,
            inputs.weights[1],
            outputs.weights[1],
            lanes);
        continue;
      }
      for (int output = 0; output < outputs.size(); output++) {
        for (int input = 0; input < inputs.size(); input++) {
          sums[at + inputs.weights[input] + outputs.weights[output]] +=
              VectorLoops.dot(
                  before[row + inputs.rows[input]], after[row + outputs.rows[output]], lanes);
        }
      }
    }
  }

  /** The usual step of a two-state lattice, in which one site takes the place of another. */
  boolean isButterfly() {
    return inputs.size() == 2 && outputs.size() == 2;
  }

  /** From a row to the one in which the site has the next state. */
  int stride() {
    return inputs.rows[1];
  }

  private void butterflies(double[] weights, double[][] from, double[][] to, int lanes) {
    int stride = stride();
    int down = inputs.weights[1];
    int across = outputs.weights[1];
    for (int group = 0; group < groups.size(); group++) {
      int row = groups.rows[group];
      int at = groups.weights[group];
      VectorLoops.butterfly(
          from[row],
          from[row + stride],
          to[row],
          to[row + stride],
          weights[at],
          weights[at + down],
          weights[at + across],
          weights[at + down + across],
          lanes);
    }
  }

  private void sum(
      double[] weights,
      double[][] from,
      int group,
      int output,
      double[] to,
      double kept,
      int lanes) {
    int row = groups.rows[group];
    int at = groups.weights[group] + outputs.weights[output];
    int last = inputs.size() - 1;
    for (int first = 0; first <= last; first += 3) {
      int second = Math.min(first + 1, last);
      int third = Math.min(first + 2, last);
      VectorLoops.combine(
          to,
          first == 0 ? kept : 1,
          from[row + inputs.rows[first]],
          weights[at + inputs.weights[first]],
          from[row + inputs.rows[second]],
          second > first ? weights[at + inputs.weights[second]] : 0,
          from[row + inputs.rows[third]],
          third > second ? weights[at + inputs.weights[third]] : 0,
          lanes);
    }
  }
}
