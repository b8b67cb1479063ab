package org.gibbsblocks.core.ising.exact.bucket;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.bucket.Bucket.Message;
import org.gibbsblocks.core.ising.exact.elimination.CheckpointSchedule;
import org.gibbsblocks.core.ising.exact.elimination.Eliminator;
import org.gibbsblocks.core.ising.exact.elimination.ProgressMeter;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.MarginalTally;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * Bucket elimination (Dechter 1999) in logarithms: the plain way, for any graph of small width and
 * parameters of any size. At width w with q states, a site costs q^(w + 1) in time and memory.
 */
public record BucketElimination(EliminationTree tree, int states) implements Eliminator {
  private static final double STEP_SECONDS = 4e-7;
  private static final double SUM_SECONDS = 1e-8;
  private static final double SPREAD_SECONDS = 2e-9;
  private static final double DRAW_SECONDS = 1e-8;
  private static final double MESSAGE_BYTES = 100;

  @Override
  public int width() {
    return tree.width();
  }

  @Override
  public Cost logZCost() {
    return new Cost(stackBytes(1) + bucketBytes(1), passSeconds(1));
  }

  @Override
  public double logZ(IsingModel model, Run run) {
    ProgressMeter meter = new ProgressMeter(run, "Summing out the sites", tree.entries());
    DoubleSummaryStatistics logZ = new DoubleSummaryStatistics();
    Message stack = null;
    for (int step = 0; step < steps(); step++) {
      Bucket bucket = new Bucket(tree, step, stack, List.of(model), run);
      stack = bucket.stack();
      logZ.accept(bucket.logScale());
      meter.add(bucket.size());
    }
    return logZ.getSum();
  }

  @Override
  public Cost tallyCost(int statistics) {
    int planes = 1 + statistics;
    CheckpointSchedule reversal = reversal(planes);
    double held = Math.min(allBytes(planes), (reversal.slots() + 2.0) * stackBytes(planes));
    return new Cost(
        held + stackBytes(planes) + bucketBytes(planes),
        (reversal.repeats() + 1.5) * passSeconds(planes));
  }

  @Override
  public Tallies tally(IsingModel model, List<IsingModel> statistics, Run run) {
    List<IsingModel> exponents = new ArrayList<>(List.of(model));
    exponents.addAll(statistics);
    List<MarginalTally> tallies = MarginalTally.empty(model, exponents.size());
    Consumer<Bucket> descent =
        new Consumer<>() {
          private @Nullable Message laws;

          @Override
          public void accept(Bucket bucket) {
            laws = bucket.descend(laws, tallies);
          }
        };
    double logZ = reverse(exponents, descent, run);
    return new Tallies(logZ, tallies);
  }

  @Override
  public Cost drawCost(int samples) {
    Cost pass = tallyCost(0);
    return new Cost(pass.bytes(), pass.seconds() + DRAW_SECONDS * samples * steps());
  }

  @Override
  public int[][] draw(IsingModel model, List<? extends UniformRandomProvider> generators, Run run) {
    EliminationOrder order = tree.order();
    int[][] draws = new int[generators.size()][steps()];
    reverse(
        List.of(model),
        bucket -> {
          int site = order.site(bucket.scope()[0]);
          for (int k = 0; k < draws.length; k++) {
            int rest = order.index(states, bucket.scope(), 1, draws[k]);
            draws[k][site] = bucket.state(rest, generators.get(k).nextDouble());
          }
        },
        run);
    return draws;
  }

  /** Visits the buckets from last to first, and returns log Z. */
  private double reverse(List<IsingModel> exponents, Consumer<Bucket> visitor, Run run) {
    CheckpointSchedule reversal = reversal(exponents.size());
    ProgressMeter meter =
        new ProgressMeter(run, "Summing out the sites", (reversal.repeats() + 1) * tree.entries());
    DoubleSummaryStatistics logZ = new DoubleSummaryStatistics();
    reversal.run(
        Optional.empty(),
        new CheckpointSchedule.Recursion<Optional<Message>>() {
          @Override
          public Optional<Message> advance(int step, Optional<Message> stack) {
            return Optional.ofNullable(bucket(step, stack.orElse(null)).stack());
          }

          @Override
          public void visit(int step, Optional<Message> stack) {
            Bucket bucket = bucket(step, stack.orElse(null));
            logZ.accept(bucket.logScale());
            visitor.accept(bucket);
          }

          private Bucket bucket(int step, @Nullable Message stack) {
            Bucket bucket = new Bucket(tree, step, stack, exponents, run);
            meter.add(bucket.size());
            return bucket;
          }
        });
    return logZ.getSum();
  }

  /** Stacks share their lower messages, so that all of them may be smaller than a few apart. */
  private CheckpointSchedule reversal(int planes) {
    CheckpointSchedule few =
        CheckpointSchedule.of(
            steps(), stackBytes(planes), 3 * stackBytes(planes) + bucketBytes(planes));
    boolean allFit = allBytes(planes) <= few.slots() * stackBytes(planes);
    return allFit ? new CheckpointSchedule(steps(), steps()) : few;
  }

  private int steps() {
    return tree.order().length();
  }

  private double passSeconds(int planes) {
    return STEP_SECONDS * steps() * (1 + planes) / 2
        + states * (SUM_SECONDS * tree.entries() + SPREAD_SECONDS * tree.work() * planes);
  }

  private double stackBytes(int planes) {
    return planes * (8 * tree.peakEntries() + MESSAGE_BYTES * (1 + tree.depth()));
  }

  private double allBytes(int planes) {
    return planes * (8 * tree.entries() + MESSAGE_BYTES * steps());
  }

  /** The joint table, a factor that may be as large, their index and the message. */
  private double bucketBytes(int planes) {
    return Math.pow(states, width()) * (planes * (16.0 * states + 8) + 4.0 * states);
  }
}
