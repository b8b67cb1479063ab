package org.gibbsblocks.core.estimate;

import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Objective.Point;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Newton's method that tells a maximum from a supremum at infinity.
 *
 * <p>In an exponential family, a Newton step that changes no configuration's log weight by as much
 * as 1 proves that the maximum is finite: tilting the law linearly by that step gives a positive
 * law with the observed mean. Without a finite maximum the steps keep their length while their gain
 * vanishes, and they come to point along a ray on which the objective never falls. The search ends
 * only on one of these two signs, and never on a small gain or a large estimate alone.
 *
 * <p>A step costs the objective's derivatives and p³/6 multiplications for p free parameters.
 */
public final class Newton {
  private static final int MOST_STEPS = 200;
  private static final double SETTLED = 1e-12;

  /** For an approximate objective: the last step is then a hundredth of a standard error. */
  private static final double NEARLY_SETTLED = 1e-4;

  private static final double ROUGHLY_SETTLED = 1e-2;
  private static final double ROUNDING_FLOOR = 1e-7;
  private static final double NEGLIGIBLE_MOVE = 1e-6;
  private static final double SUSPECT = 1e-4;
  private static final double FAR = 40;

  /** Their range of parameters is narrower. */
  private static final double FAR_FOR_APPROXIMATIONS = 5;

  private static final double LONGEST_FIRST_MOVE = 2;
  private static final int MOST_HALVINGS = 30;

  private final Objective objective;
  private final SearchSpace search;
  private final String task;
  private final Run run;

  /** {@code task} begins the progress messages. */
  public Newton(Objective objective, SearchSpace search, String task, Run run) {
    this.objective = objective;
    this.search = search;
    this.task = task;
    this.run = run;
  }

  /** For numbers beyond a double's range, which only extreme data lead to. */
  public static Refusal overflow() {
    return new Refusal(
        "The fit needs numbers too large to compute with. Check the covariates for extreme values,"
            + " such as a code for missing, and rescale them.");
  }

  /**
   * From any start, such as the maximum for similar data. Parameters that are not free keep theirs.
   */
  public Optimum maximise(double[] start) {
    if (start.length != search.largestWeights().length) {
      throw new IllegalArgumentException("a start needs a value for each parameter");
    }
    run.progress(0, task);
    return maximise(objective.point(start));
  }

  public Optimum maximise(Point start) {
    return climb(start, false);
  }

  /** To within a tenth of a standard error, for an objective that is known to have a maximum. */
  public Optimum approach(Point start) {
    return climb(start, true);
  }

  /**
   * Where to begin an exact search, found with an objective whose derivatives are only close. It
   * stops short where there may be no maximum, since only exact ones can tell.
   *
   * @param order how the error falls: 2 for Newton's method and 1 for secants
   */
  public double[] prepare(Point start, int order, int mostSteps) {
    Point point = start;
    double previous = 0;
    for (int count = 1; count <= mostSteps; count++) {
      run.progress(count / (count + 3.0), task + ", step " + count);
      NewtonStep step = NewtonStep.at(point, search, run);
      if (step.degenerate().isPresent() || isSuspect(step)) {
        break;
      }
      double fall = step.decrement() / Math.max(previous, step.decrement());
      double expectedError = step.size() * Math.pow(fall, order / 2.0);
      if (step.decrement() < (point.accuracy().isExact() ? SETTLED : NEARLY_SETTLED / 10)
          || expectedError < NEGLIGIBLE_MOVE / 3) {
        return ArrayAlgebra.along(point.at(), step.move(), 1);
      }
      Optional<Point> next = advance(point, step);
      if (next.isEmpty()) {
        break;
      }
      point = next.get();
      previous = step.decrement();
    }
    return point.at();
  }

  private static boolean isSuspect(NewtonStep step) {
    return step.decrement() < SUSPECT && step.size() > 0.05;
  }

  private Optimum climb(Point start, boolean roughly) {
    Point point = start;
    double previous = Double.POSITIVE_INFINITY;
    for (int count = 1; ; count++) {
      run.progress(count / (count + 2.0), task + ", step " + count);
      NewtonStep step = NewtonStep.at(point, search, run);
      boolean regular = step.degenerate().isEmpty() || search.penalty().isLasso();
      if (regular
          && (roughly ? step.decrement() < ROUGHLY_SETTLED : isLast(point, step, previous))) {
        return Optimum.after(point, step.move());
      }
      if (isSuspect(step) && risesForEver(point, step)) {
        return Optimum.failed(point, Optimum.Cause.UNBOUNDED, step.move());
      }
      boolean stuck = !regular && step.decrement() < ROUNDING_FLOOR;
      double[] direction = stuck ? step.degenerate().orElseThrow() : step.move();
      Optional<Point> next = stuck ? leaveSaddle(point, direction) : advance(point, step);
      if (next.isEmpty() || count == MOST_STEPS) {
        return Optimum.failed(
            point, stuck ? Optimum.Cause.FLAT : Optimum.Cause.UNSETTLED, direction);
      }
      point = next.get();
      previous = step.decrement();
    }
  }

  private boolean isLast(Point point, NewtonStep step, double previous) {
    double decrement = step.decrement();
    double reach =
        IntStream.of(search.free())
            .mapToDouble(k -> Math.abs(step.move()[k]) * search.largestWeights()[k])
            .sum();
    boolean slight = step.size() < NEGLIGIBLE_MOVE || decrement >= previous;
    boolean settled = decrement < SETTLED || (decrement < ROUNDING_FLOOR && slight);
    if (!point.accuracy().isExact()) {
      double floor = Math.min(ROUGHLY_SETTLED, point.accuracy().error());
      settled = decrement < NEARLY_SETTLED || (decrement < floor && decrement >= previous / 4);
    }
    // An extreme value of a covariate turns mere rounding in its coefficient into a long reach.
    return settled && (reach < 1e-2 || (decrement < 1e-20 && step.size() < NEGLIGIBLE_MOVE));
  }

  /** Far along the step, a finite maximum is long past, and a plateau gains no more than it has. */
  private boolean risesForEver(Point point, NewtonStep step) {
    double distance = point.accuracy().isExact() ? FAR : FAR_FOR_APPROXIMATIONS;
    double[] far = ArrayAlgebra.along(point.at(), step.move(), distance / Math.min(1, step.size()));
    double gain = penalised(far) - penalised(point);
    double rounding = 1e-13 * Math.abs(point.value()) + point.accuracy().error();
    return gain >= -rounding && gain <= 100 * step.decrement() + rounding;
  }

  private Optional<Point> advance(Point point, NewtonStep step) {
    double longest = Math.max(LONGEST_FIRST_MOVE, ArrayAlgebra.largest(point.at()));
    double length = Math.min(1, longest / step.size());
    if (!point.accuracy().isExact() && !search.penalty().isLasso()) {
      return new LineSearch(objective, search.penalty(), point, step.move(), noise(point))
          .from(length);
    }
    double floor = penalised(point) - noise(point);
    Point whole = objective.point(ArrayAlgebra.along(point.at(), step.move(), length));
    if (penalised(whole) >= floor + 0.1 * length * step.decrement()) {
      return Optional.of(whole);
    }
    for (int halving = 0; halving < MOST_HALVINGS; halving++) {
      length /= 2;
      double[] trial = ArrayAlgebra.along(point.at(), step.move(), length);
      if (penalised(trial) >= floor + 0.25 * length * step.decrement()) {
        return Optional.of(objective.point(trial));
      }
    }
    return Optional.empty();
  }

  /** Missing values can put a start on a saddle, where the gradient shows no way up. */
  private Optional<Point> leaveSaddle(Point point, double[] direction) {
    double orientation = Math.copySign(1, direction[search.free()[search.free().length - 1]]);
    for (double length : new double[] {0.2, -0.2, 0.02, -0.02}) {
      double scale = orientation * length / ArrayAlgebra.largest(direction);
      double[] trial = ArrayAlgebra.along(point.at(), direction, scale);
      if (penalised(trial) > penalised(point) + ROUNDING_FLOOR + noise(point)) {
        return Optional.of(objective.point(trial));
      }
    }
    return Optional.empty();
  }

  private static double noise(Point point) {
    return 1e-9 + 1e-11 * Math.abs(point.value()) + 2 * point.accuracy().error();
  }

  private double penalised(Point point) {
    return point.value() - search.penalty().cost(point.at());
  }

  private double penalised(double[] parameters) {
    return objective.value(parameters) - search.penalty().cost(parameters);
  }
}
