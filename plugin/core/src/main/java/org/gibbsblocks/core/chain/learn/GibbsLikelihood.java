package org.gibbsblocks.core.chain.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.run.Run;

/**
 * The exact log-likelihood of a Gibbs chain, through the recursion of Guyon and Hardouin 2009. Each
 * length has its own constant, and gaps are summed over. With P parameters and W windows of N
 * states, a point costs P·W·N for each lag, and each gap or position of a distinct length.
 */
final class GibbsLikelihood implements Objective {
  private final GibbsCells cells;
  private final BitSet forbidden;
  private final int[] free;
  private final int[] parameterOf;
  private final double[] known;
  private final List<UnobservedStretch> gaps;
  private final List<UnobservedStretch> constants = new ArrayList<>();
  private final WindowRecursion recursion;

  /** {@code free} has the cell of each parameter. The other cells are 0, or forbidden. */
  GibbsLikelihood(ObservedSequences data, GibbsCells cells, BitSet forbidden, int[] free, Run run) {
    this.cells = cells;
    this.forbidden = forbidden;
    this.free = free;
    parameterOf = new int[cells.size()];
    Arrays.fill(parameterOf, -1);
    IntStream.range(0, free.length).forEach(k -> parameterOf[free[k]] = k);
    known = new double[cells.size()];
    gaps =
        UnobservedStretch.cut(
            data,
            cells.order(),
            cells.cyclic(),
            (t, edge, times) -> cells.forEach(t, edge, cell -> known[cell] += times));
    Map<Integer, Double> byLength = new TreeMap<>();
    for (int sequence = 0; sequence < data.count(); sequence++) {
      byLength.merge(data.length(sequence), -data.frequencies()[sequence], Double::sum);
    }
    byLength.forEach(
        (length, times) ->
            constants.add(UnobservedStretch.unobserved(length, cells.cyclic(), times)));
    int work = (1 + free.length) * (cells.order() + 2);
    recursion = new WindowRecursion(cells.states(), cells.order(), stretches(), work, run);
    run.claim(
        16.0 * free.length * (recursion.nodes() + 3.0 * free.length) + 24.0 * data.cells().length,
        "A Gibbs chain with " + free.length + " parameters",
        "Use a lower order, or fewer states.");
  }

  private List<UnobservedStretch> stretches() {
    return Stream.concat(gaps.stream(), constants.stream()).toList();
  }

  /** The potential of each cell. */
  double[] potentials(double[] parameters) {
    double[] potentials = new double[cells.size()];
    forbidden.stream().forEach(cell -> potentials[cell] = Double.NEGATIVE_INFINITY);
    IntStream.range(0, free.length).forEach(k -> potentials[free[k]] = parameters[k]);
    return potentials;
  }

  /** The same law, with no potential above 0 to overflow. */
  private double[] lowered(double[] parameters) {
    double[] potentials = potentials(parameters);
    int[] tables = cells.tables();
    for (int table = 0; table + 1 < tables.length; table++) {
      double top = Arrays.stream(potentials, tables[table], tables[table + 1]).max().orElseThrow();
      for (int cell = tables[table]; cell < tables[table + 1]; cell++) {
        potentials[cell] -= top;
      }
    }
    return potentials;
  }

  private WindowRecursion.Weights weights(double[] potentials) {
    int states = cells.states();
    double[] factors = Arrays.stream(potentials).map(Math::exp).toArray();
    return (position, edge) -> {
      int state = edge % states;
      double weight = factors[cells.singles(position) + state];
      for (int lag = 1, rest = edge / states;
          lag <= cells.lagsAt(position);
          lag++, rest /= states) {
        weight *= factors[cells.pairs(lag) + rest % states * states + state];
      }
      return weight;
    };
  }

  private double value(double[] potentials, ToDoubleFunction<UnobservedStretch> logWeight) {
    double value =
        IntStream.range(0, known.length)
            .filter(cell -> known[cell] > 0)
            .mapToDouble(cell -> known[cell] * potentials[cell])
            .sum();
    for (UnobservedStretch stretch : stretches()) {
      value += stretch.frequency() * logWeight.applyAsDouble(stretch);
    }
    return Double.isFinite(value) ? value : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double value(double[] parameters) {
    double[] potentials = lowered(parameters);
    WindowRecursion.Weights weights = weights(potentials);
    return value(potentials, stretch -> recursion.logWeight(stretch, weights));
  }

  @Override
  public Point point(double[] parameters) {
    double[] potentials = lowered(parameters);
    WindowRecursion.Weights weights = weights(potentials);
    PathMoments moments = new PathMoments(cells, parameterOf, free.length, recursion.nodes());
    double value =
        value(
            potentials,
            stretch -> recursion.visit(stretch, weights, moments.times(stretch.frequency())));
    double[] gradient = new double[free.length];
    Arrays.setAll(gradient, k -> known[free[k]] + moments.mean(k));
    return new Point(parameters, value, gradient, moments.negatedCovariance());
  }

  /** The information that complete sequences would give where all parameters are 0. */
  double[][] completeInformation() {
    WindowRecursion.Weights weights = weights(potentials(new double[free.length]));
    PathMoments moments = new PathMoments(cells, parameterOf, free.length, recursion.nodes());
    constants.forEach(chain -> recursion.visit(chain, weights, moments.times(-1)));
    return moments.negatedCovariance();
  }

  /** How often each cell is expected to have occurred, unseen, in the gaps. */
  double[] countsInGaps(double[] parameters) {
    WindowRecursion.Weights weights = weights(lowered(parameters));
    double[] counts = new double[cells.size()];
    for (UnobservedStretch gap : gaps) {
      recursion.visit(
          gap,
          weights,
          (t, edge, from, to, share) ->
              cells.forEach(t, edge, cell -> counts[cell] += gap.frequency() * share));
    }
    return counts;
  }
}
