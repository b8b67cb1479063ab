package org.gibbsblocks.core.ising.exact.elimination;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.ExactSampler;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.exact.MomentsRequest;
import org.gibbsblocks.core.ising.exact.elimination.Eliminator.Tallies;
import org.gibbsblocks.core.ising.exact.order.MarginalTally;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/** The questions about one model, put to an {@link Eliminator}. */
public record EliminationBackEnd(Eliminator eliminator, IsingModel model) implements ExactSampler {
  public static final String METHOD = "elimination";

  /** The number of draws that a way of sampling is chosen for, so that no draw depends on it. */
  public static final int USUAL_DRAWS = 1000;

  /** What the statistics of one pass, or the draws of one batch, may add to the memory. */
  private static final double BATCH_BYTES = 96 << 20;

  private static final int MOST_STATISTICS = 12;
  private static final int SMALL_BATCH = 1 << 11;

  public Computation<Moments> answer(MomentsRequest question) {
    Family family = question.family();
    return switch (question.order()) {
      case 0 ->
          new Computation<>(
              METHOD,
              subject(),
              eliminator.logZCost(),
              run -> new Moments(eliminator.logZ(model, run), new double[0], new double[0][]));
      case 1 ->
          tallies()
              .map(
                  tallies ->
                      new Moments(tallies.logZ(), tallies.law().means(family), new double[0][]));
      default -> moments(family);
    };
  }

  public Computation<Marginals> marginals() {
    return tallies().map(tallies -> tallies.law().marginals(tallies.logZ()));
  }

  private Computation<Moments> moments(Family family) {
    int count = family.parameters();
    double least = tallyCost(0).bytes();
    double room = Math.max(BATCH_BYTES, Math.min(least / 2, Cost.room(least)));
    int most = 1;
    while (most < Math.min(count, MOST_STATISTICS) && tallyCost(most + 1).bytes() <= least + room) {
      most++;
    }
    int passes = Math.max(1, (count + most - 1) / most);
    Cost pass = tallyCost((count + passes - 1) / passes);
    Cost cost = new Cost(pass.bytes() + 8.0 * count * count, passes * pass.seconds());
    return new Computation<>(METHOD, subject(), cost, run -> moments(family, passes, run));
  }

  private Moments moments(Family family, int passes, Run run) {
    int count = family.parameters();
    double[][] covariance = new double[count][count];
    for (int pass = 0; ; pass++) {
      int from = (int) ((long) count * pass / passes);
      int to = (int) ((long) count * (pass + 1) / passes);
      List<IsingModel> statistics = IntStream.range(from, to).mapToObj(family::statistic).toList();
      Tallies tallies =
          eliminator.tally(
              model, statistics, run.part((double) pass / passes, (pass + 1.0) / passes));
      for (int k = from; k < to; k++) {
        double[] half = tallies.planes().get(1 + k - from).means(family);
        for (int j = 0; j < count; j++) {
          covariance[j][k] += half[j];
          covariance[k][j] += half[j];
        }
      }
      if (pass == passes - 1) {
        return new Moments(tallies.logZ(), tallies.law().means(family), covariance);
      }
    }
  }

  /** Enough draws to outweigh the pass over the model; more would only leave the cache. */
  @Override
  public int batchSize() {
    double pass = eliminator.drawCost(0).seconds();
    double each = eliminator.drawCost(1).seconds() - pass;
    double wanted = each > 0 ? Math.max(SMALL_BATCH, 10 * pass / each) : SMALL_BATCH;
    return (int) Math.max(1, Math.min(wanted, BATCH_BYTES / drawBytes()));
  }

  @Override
  public Cost cost(long samples) {
    int batch = (int) Math.max(1, Math.min(samples, batchSize()));
    Cost one = eliminator.drawCost(batch);
    return new Cost(
        one.bytes() + batch * drawBytes(), Math.ceil((double) samples / batch) * one.seconds());
  }

  @Override
  public Computation<int[][]> draws(List<? extends UniformRandomProvider> generators) {
    return new Computation<>(
        METHOD, subject(), cost(generators.size()), r -> eliminator.draw(model, generators, r));
  }

  private Computation<Tallies> tallies() {
    return new Computation<>(
        METHOD, subject(), tallyCost(0), run -> eliminator.tally(model, List.of(), run));
  }

  private Cost tallyCost(int statistics) {
    Cost pass = eliminator.tallyCost(statistics);
    double tallies = (2 + 2 * statistics) * MarginalTally.bytes(model.graph(), model.spins());
    return new Cost(pass.bytes() + tallies, pass.seconds());
  }

  private double drawBytes() {
    return 24 + 4.0 * model.graph().sites();
  }

  private String subject() {
    String subject = Computation.subject(model.spins(), eliminator.width());
    return eliminator instanceof TooWideEliminator ? subject + " or more" : subject;
  }
}
