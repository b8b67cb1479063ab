package org.gibbsblocks.core.estimate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

/** On a family that is no Ising model: ten Poisson counts, whose log rate is the parameter. */
class NewtonTest {
  private static final SearchSpace SPACE = SearchSpace.unpenalised(1);

  private int evaluations;

  @Test
  void theMaximumAndItsVarianceAreThoseOfTheClosedForm() {
    Optimum optimum = maximise(35, 0);

    assertEquals(Math.log(3.5), optimum.parameters()[0], 1e-10);
    assertEquals(1 / 35.0, optimum.inverseInformation(SPACE, Run.serial())[0][0], 1e-7);
  }

  @Test
  void aStartAtTheMaximumNeedsOneEvaluation() {
    assertTrue(maximise(35, Math.log(3.5)).exists());
    assertEquals(1, evaluations);
  }

  @Test
  void countsThatAreAllZeroHaveNoFiniteMaximum() {
    Optimum.Failure failure = maximise(0, 0).failure().orElseThrow();

    assertEquals(Optimum.Cause.UNBOUNDED, failure.cause());
    assertTrue(failure.direction()[0] < 0);
  }

  @Test
  void aStartOfTheWrongLengthIsRejected() {
    assertThrows(IllegalArgumentException.class, () -> maximise(35, 0, 0));
  }

  private Optimum maximise(double total, double... start) {
    Objective likelihood =
        new LogLikelihood(
            new double[] {total},
            List.of(new LogLikelihood.Weighted(new PoissonPartition(), -10)),
            Run.serial());
    return new Newton(likelihood, SPACE, "", Run.serial()).maximise(start);
  }

  private final class PoissonPartition implements LogPartition {
    @Override
    public int[] parameters() {
      return new int[] {0};
    }

    @Override
    public double logZ(double[] values, Run run) {
      return Math.exp(values[0]);
    }

    @Override
    public Moments moments(double[] values, Run run) {
      evaluations++;
      double rate = logZ(values, run);
      return new Moments(rate, new double[] {rate}, new double[][] {{rate}});
    }
  }
}
