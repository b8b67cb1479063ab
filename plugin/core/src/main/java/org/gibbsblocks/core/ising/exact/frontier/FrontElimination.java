package org.gibbsblocks.core.ising.exact.frontier;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.MomentsRequest;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.exact.elimination.CheckpointSchedule;
import org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd;
import org.gibbsblocks.core.ising.exact.elimination.Eliminator;
import org.gibbsblocks.core.ising.exact.elimination.ProgressMeter;
import org.gibbsblocks.core.ising.exact.frontier.ForwardRecursion.Table;
import org.gibbsblocks.core.ising.exact.frontier.ForwardRecursion.Weighted;
import org.gibbsblocks.core.ising.exact.order.MarginalTally;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * The recursion of Reeves and Pettitt (2004): elimination with one table of scaled doubles,
 * vectorised, blocked for the cache and threaded: the fast way, for models that pass {@link
 * #isInRange}. At width w with q states, a site costs q^(w + 1), and a table holds q^w numbers.
 */
public record FrontElimination(Front front) implements Eliminator {
  private static final String MESSAGE = "Summing out the sites";
  private static final double STEP_SECONDS = 1.2e-6;
  private static final double WEIGHT_SECONDS = 1e-8;
  private static final double TRANSFER_SECONDS = 1.7e-10;
  private static final double MOVE_SECONDS = 7e-10;
  private static final double DRAW_SECONDS = 6e-8;
  private static final double FLOORED_TIMES = 2.5;

  /** The threads whose tiles are counted; they are small beside any table that matters. */
  private static final int COUNTED_BENCHES = 2;

  /** The tiles of a walk back, beside one for each plane. */
  private static final int LEVELS = 5;

  public boolean isInRange(IsingModel model) {
    return front.isInRange(model, Tiling.USUAL_STEPS);
  }

  @Override
  public int width() {
    return front.width();
  }

  @Override
  public Cost logZCost() {
    return forwardCost(new TaylorSeries(0, 0));
  }

  @Override
  public double logZ(IsingModel model, Run run) {
    return cumulants(TaylorWeights.of(model), run)[0];
  }

  /** Derivatives by the forward recursion alone, which is the quicker way for few parameters. */
  public Optional<Computation<Moments>> offer(MomentsRequest question) {
    if (question.order() == 0 || !question.suitsSeries()) {
      return Optional.empty();
    }
    TaylorSeries series = question.series();
    Computation<Moments> forward =
        new Computation<>(
            EliminationBackEnd.METHOD,
            Computation.subject(question.model().spins(), width()),
            forwardCost(series),
            run -> series.moments(cumulants(TaylorWeights.of(question), run)));
    return Optional.of(forward.needing(question.exponentBytes()));
  }

  /**
   * Log Z of a model that is out of range. {@code otherwise} answers where strong couplings pull
   * against each other so hard that this cannot prove its digits.
   */
  public Computation<Moments> beyondRange(IsingModel model, Computation<Moments> otherwise) {
    Cost one = logZCost();
    return new Computation<>(
        EliminationBackEnd.METHOD,
        Computation.subject(model.spins(), width()),
        new Cost(2 * one.bytes(), FLOORED_TIMES * one.seconds()),
        run -> {
          OptionalDouble logZ = flooredLogZ(model, run);
          return logZ.isPresent()
              ? new Moments(logZ.getAsDouble(), new double[0], new double[0][])
              : otherwise.get(run);
        });
  }

  private OptionalDouble flooredLogZ(IsingModel model, Run run) {
    Tiling plain = Tiling.of(front, 1);
    TilePool pool = new TilePool(plain.asStaircase(model, Integer.MAX_VALUE).orElse(plain), run);
    return FlooredRecursion.logZ(pool, model, new ProgressMeter(run, MESSAGE, front.entries()));
  }

  public Cost forwardCost(TaylorSeries series) {
    int planes = series.planes();
    Tiling tiling = Tiling.of(front, planes);
    return new Cost(
        2 * planes * tableBytes() + COUNTED_BENCHES * tiling.bytes(1 + planes, 0),
        seconds(tiling, planes, planes + 1.3 * (series.products() - planes)));
  }

  private double[] cumulants(TaylorWeights taylor, Run run) {
    int planes = taylor.series().planes();
    TilePool pool =
        new TilePool(
            Tiling.of(front, planes).asStaircaseFor(taylor.exponents().get(0), Integer.MAX_VALUE),
            run);
    ForwardRecursion forward =
        new ForwardRecursion(pool, taylor, new ProgressMeter(run, MESSAGE, front.entries()));
    return forward.finish(forward.first(), new double[planes]);
  }

  @Override
  public Cost tallyCost(int statistics) {
    int planes = 1 + statistics;
    Tiling tiling = backTiling(planes);
    Cost there = reversalCost(tiling, planes);
    return new Cost(there.bytes(), there.seconds() + seconds(tiling, planes, 4.5 * planes));
  }

  @Override
  public Tallies tally(IsingModel model, List<IsingModel> statistics, Run run) {
    List<MarginalTally> tallies = MarginalTally.empty(model, 1 + statistics.size());
    Tiling tiling = backTiling(tallies.size()).asStaircaseFor(model, Tiling.USUAL_STEPS);
    TilePool pool = new TilePool(tiling, run);
    BackwardRecursion backward = new BackwardRecursion(pool, statistics, tallies);
    double logZ = reverse(model, pool, tallies.size(), backward::stepBack, run);
    return new Tallies(logZ, tallies);
  }

  @Override
  public Cost drawCost(int samples) {
    Cost there = reversalCost(backTiling(0), 0);
    return new Cost(there.bytes(), there.seconds() + DRAW_SECONDS * samples * front.steps());
  }

  @Override
  public int[][] draw(IsingModel model, List<? extends UniformRandomProvider> generators, Run run) {
    TilePool pool = new TilePool(backTiling(0), run);
    BackwardSampling draws = new BackwardSampling(pool, generators);
    reverse(model, pool, 0, draws::stepBack, run);
    return draws.configurations();
  }

  /** Visits the passes from last to first, with the tables before them, and returns log Z. */
  private double reverse(
      IsingModel model,
      TilePool pool,
      int planes,
      BiConsumer<Weighted, double[]> visitor,
      Run run) {
    CheckpointSchedule reversal = reversal(pool.tiling().starts().length, planes);
    double visitWeight = 3.0 * planes;
    ProgressMeter meter =
        new ProgressMeter(run, MESSAGE, (reversal.repeats() + visitWeight) * front.entries());
    ForwardRecursion forward = new ForwardRecursion(pool, TaylorWeights.of(model), meter);
    DoubleSummaryStatistics logZ = new DoubleSummaryStatistics();
    reversal.run(
        forward.first(),
        new CheckpointSchedule.Recursion<Table>() {
          @Override
          public Table advance(int pass, Table table) {
            return forward.advance(table, forward.weigh(table));
          }

          @Override
          public void visit(int pass, Table table) {
            Weighted weighted = forward.weigh(table);
            if (pass == reversal.steps() - 1) {
              weighted = forward.normalised(table, weighted);
            }
            logZ.accept(weighted.removed()[0]);
            visitor.accept(weighted, table.planes()[0]);
            meter.add(visitWeight * weighted.pass().entries());
          }

          @Override
          public void release(Table table) {
            pool.release(table.planes());
          }
        });
    return logZ.getSum();
  }

  private Tiling backTiling(int planes) {
    return Tiling.of(front, LEVELS + planes);
  }

  private CheckpointSchedule reversal(int passes, int planes) {
    return CheckpointSchedule.of(passes, tableBytes(), (2 + 2 * planes) * tableBytes());
  }

  private Cost reversalCost(Tiling tiling, int planes) {
    // The memory must hold for as many passes as there can be.
    double tables = reversal(front.steps(), planes).slots() + 2 + 2 * planes;

    int passes = (int) Math.ceil(front.steps() / tiling.stepsPerPass());
    return new Cost(
        tables * tableBytes() + COUNTED_BENCHES * tiling.bytes(2 + planes, Tiling.USUAL_STEPS),
        reversal(passes, planes).repeats() * seconds(tiling, 1, 1));
  }

  private double seconds(Tiling tiling, double planes, double transfers) {
    double transfer =
        TRANSFER_SECONDS * (front.states() == 2 ? 1 : 2 * Math.ceil(front.states() / 3.0));
    double weights = WEIGHT_SECONDS * Math.pow(front.states(), front.stepDigits() + 1);
    return (STEP_SECONDS + weights) * front.steps() * (5 + transfers) / 6
        + front.entries() * (transfers * transfer + planes * MOVE_SECONDS / tiling.stepsPerPass());
  }

  private double tableBytes() {
    return 200 + 8 * Math.pow(front.states(), front.width());
  }
}
