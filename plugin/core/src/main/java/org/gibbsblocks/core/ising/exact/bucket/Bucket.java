package org.gibbsblocks.core.ising.exact.bucket;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.core.ising.exact.order.MarginalTally;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.exact.order.SiteFactor;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * One step of {@link BucketElimination}: a site's factor and the messages to it, spread over their
 * joint scope. Plane 0 of a table is a log weight, and each further plane the mean of a statistic's
 * part in the subtree, given the scope.
 */
final class Bucket {
  private static final int ENTRIES_PER_TASK = 1 << 14;

  /** A message on top of the others that wait. */
  record Message(int[] scope, double[][] planes, @Nullable Message below) {}

  private final int states;
  private final SiteFactor factor;
  private final List<Message> children = new ArrayList<>();
  private final @Nullable Message below;
  private final int[] scope;
  private final double[][] joint;
  private final double[][] summed;
  private final double logScale;

  /** {@code exponents} has the model's, and then each statistic's. */
  Bucket(
      EliminationTree tree,
      int step,
      @Nullable Message stack,
      List<IsingModel> exponents,
      Run run) {
    states = exponents.get(0).spins().states();
    factor = tree.order().factor(step);
    int[] union = factor.scope();
    Message next = stack;
    for (; next != null && children.size() < tree.children()[step]; next = next.below) {
      children.add(next);
      union = Scopes.union(union, next.scope);
    }
    below = next;
    scope = union;
    joint = new double[exponents.size()][Scopes.size(states, scope.length)];
    summed = new double[exponents.size()][joint[0].length / states];
    double[][] own = new double[joint.length][];
    for (int plane = 0; plane < own.length; plane++) {
      own[plane] = factor.potential(exponents.get(plane));
    }
    spread(factor.scope(), own);
    for (Message child : children) {
      run.checkCancelled();
      spread(child.scope, child.planes);
    }
    int size = summed[0].length;
    if (size <= ENTRIES_PER_TASK) {
      sumOut(0, size);
    } else {
      run.parallel(
          (size - 1) / ENTRIES_PER_TASK + 1,
          task -> sumOut(task * ENTRIES_PER_TASK, Math.min(size, (task + 1) * ENTRIES_PER_TASK)));
    }
    logScale = factor.offset(exponents.get(0)) + subtractLargest(summed[0]);
  }

  int[] scope() {
    return scope;
  }

  /** The size of the message that this step leaves. */
  int size() {
    return summed[0].length;
  }

  /** What was taken out of the message. The sum over all steps is log Z. */
  double logScale() {
    return logScale;
  }

  /** The stack after this step. */
  @Nullable Message stack() {
    return scope.length == 1 ? below : new Message(Scopes.withoutFirst(scope), summed, below);
  }

  /** The state of the site at a quantile of its law, given an entry of the rest of the scope. */
  int state(int rest, double quantile) {
    int state = 0;
    double sum = 0;
    for (int k = 0; k < states - 1; k++) {
      sum += joint[0][k * size() + rest];
      state += quantile >= sum ? 1 : 0;
    }
    return state;
  }

  /**
   * Takes the law of this step's message's scope from a stack of laws, tallies the factor, and puts
   * on the children's laws. Planes after the first are half the law's derivative by a statistic.
   */
  @Nullable Message descend(@Nullable Message laws, List<MarginalTally> tallies) {
    Message rest = laws;
    double[][] given = new double[joint.length][1];
    given[0][0] = 1;
    if (scope.length > 1 && laws != null) {
      given = laws.planes;
      rest = laws.below;
    }
    for (int plane = joint.length - 1; plane >= 0; plane--) {
      weigh(plane, given);
    }
    double[][] own = collect(factor.scope());
    for (int plane = 0; plane < own.length; plane++) {
      factor.tally(own[plane], tallies.get(plane));
    }
    for (int child = children.size() - 1; child >= 0; child--) {
      rest = new Message(children.get(child).scope, collect(children.get(child).scope), rest);
    }
    return rest;
  }

  private void weigh(int plane, double[][] given) {
    double[] table = joint[plane];
    for (int start = 0; start < table.length; start += size()) {
      for (int rest = 0; rest < size(); rest++) {
        double surprise = plane == 0 ? 0 : table[start + rest] - summed[plane][rest];
        table[start + rest] =
            joint[0][start + rest] * (given[plane][rest] + given[0][rest] * surprise / 2);
      }
    }
  }

  private void spread(int[] part, double[][] planes) {
    int[] indices = Scopes.indices(states, scope, part);
    for (int plane = 0; plane < planes.length; plane++) {
      double[] from = planes[plane];
      double[] to = joint[plane];
      // Only differences of a statistic matter, and they keep more digits near zero.
      double origin = plane == 0 ? 0 : from[0];
      for (int entry = 0; entry < to.length; entry++) {
        to[entry] += from[indices[entry]] - origin;
      }
    }
  }

  private double[][] collect(int[] part) {
    int[] indices = Scopes.indices(states, scope, part);
    double[][] planes = new double[joint.length][Scopes.size(states, part.length)];
    for (int plane = 0; plane < planes.length; plane++) {
      double[] from = joint[plane];
      double[] to = planes[plane];
      for (int entry = 0; entry < from.length; entry++) {
        to[indices[entry]] += from[entry];
      }
    }
    return planes;
  }

  /** Leaves in plane 0 of the joint table the law of the site given the rest. */
  private void sumOut(int from, int to) {
    double[] table = joint[0];
    int size = size();
    for (int rest = from; rest < to; rest++) {
      double largest = table[rest];
      for (int entry = rest + size; entry < table.length; entry += size) {
        largest = Math.max(largest, table[entry]);
      }
      double sum = 0;
      for (int entry = rest; entry < table.length; entry += size) {
        table[entry] = table[entry] == largest ? 1 : Math.exp(table[entry] - largest);
        sum += table[entry];
      }
      for (int entry = rest; entry < table.length; entry += size) {
        table[entry] /= sum;
      }
      summed[0][rest] = largest + Math.log(sum);
    }
    for (int plane = 1; plane < joint.length; plane++) {
      for (int start = 0; start < table.length; start += size) {
        for (int rest = from; rest < to; rest++) {
          summed[plane][rest] += table[start + rest] * joint[plane][start + rest];
        }
      }
    }
  }

  private static double subtractLargest(double[] table) {
    double largest = table[0];
    for (double value : table) {
      largest = Math.max(largest, value);
    }
    for (int entry = 0; entry < table.length; entry++) {
      table[entry] -= largest;
    }
    return largest;
  }
}
