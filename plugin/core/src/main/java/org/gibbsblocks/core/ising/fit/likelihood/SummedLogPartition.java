package org.gibbsblocks.core.ising.fit.likelihood;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.LogPartition;
import org.gibbsblocks.core.estimate.Means;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/** The log partition of some sites given the values of all others. */
public final class SummedLogPartition implements LogPartition {
  static final String TOO_WIDE =
      "Use the estimator auto, pseudo-likelihood, coding or monte-carlo, or a narrower lattice or sparser graph.";

  private final Family family;
  private final int[] parameters;
  private final Inference inference;

  /** {@code graph} is the inference's own, and equals the family's. */
  SummedLogPartition(Family reduced, Graph graph, Inference inference) {
    this.inference = inference;
    parameters =
        IntStream.range(0, reduced.parameters())
            .filter(k -> reduced.terms().get(k).size() > 0)
            .toArray();
    family =
        new Family(
            reduced.spins(),
            graph,
            Arrays.stream(parameters).mapToObj(reduced.terms()::get).toList());
  }

  @Override
  public int[] parameters() {
    return parameters;
  }

  public Family family() {
    return family;
  }

  public Inference inference() {
    return inference;
  }

  public Computation<Double> planLogZ(double[] values) {
    return inference.logZ(family.model(values));
  }

  /** The plan at a typical point, where nothing is 0 by chance. */
  public Computation<Moments> planMoments() {
    double[] typical = new double[parameters.length];
    Arrays.setAll(typical, k -> 0.1 + 0.01 * Math.sin(k));
    return planMoments(typical);
  }

  /** These may be the moments of the {@link ElementMoments}. */
  Computation<Moments> planMoments(double[] values) {
    return hasFewElements()
        ? inference.moments(
            ElementMoments.family(family.spins(), family.graph()),
            ElementMoments.values(family.model(values)))
        : inference.moments(family, values);
  }

  @Override
  public Means means(double[] values, Run run) {
    return inference.roughMeans(family, values).get(run, TOO_WIDE);
  }

  @Override
  public double logZ(double[] values, Run run) {
    return planLogZ(values).get(run, TOO_WIDE);
  }

  @Override
  public Moments moments(double[] values, Run run) {
    Moments moments = planMoments(values).get(run, TOO_WIDE);
    return hasFewElements() ? ElementMoments.combine(family, moments) : moments;
  }

  private boolean hasFewElements() {
    return ElementMoments.count(family.spins(), family.graph()) < parameters.length;
  }
}
