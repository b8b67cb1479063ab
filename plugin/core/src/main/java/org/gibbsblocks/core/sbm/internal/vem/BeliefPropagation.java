package org.gibbsblocks.core.sbm.internal.vem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * EM with belief propagation as its E-step (Decelle, Krzakala, Moore and Zdeborová 2011). Unlike
 * the mean field it does not let a node hear its own echo, so on a sparse network its memberships
 * are calibrated down to the detection limit. Its objective, the Bethe log-likelihood, is exact on
 * a tree; elsewhere it is no bound, and need not rise. An iteration costs edges·Q².
 */
public final class BeliefPropagation implements MembershipFit {
  /** The share of a node's first memberships that is spread evenly. */
  private static final double DOUBT = 0.5;

  /** The objective can turn, so it has to stay put for so many iterations. */
  private static final int CALM = 3;

  private static final int SWEEPS_AN_ITERATION = 2;

  private final Network network;
  private final SideSizes blocks;
  private final Function<BlockTotals, BlockParameters> mStep;
  private final MembershipMatrix tau;
  private final EdgeMessages messages;
  private final List<Double> elbos = new ArrayList<>();
  private final List<Double> objectives = new ArrayList<>();
  private BlockTotals totals;
  private double entropy;
  private boolean converged;

  /** Starts near a partition, with the parameters of that partition. */
  public BeliefPropagation(
      BlockTotals start, int[] labels, Function<BlockTotals, BlockParameters> mStep, Run run) {
    this.mStep = mStep;
    network = start.network;
    blocks = start.shape();
    double[] shares = new double[labels.length * blocks.total()];
    for (int node = 0; node < labels.length; node++) {
      int side = network.nodes().sideOf(node);
      int first = node * blocks.total() + blocks.first(side);
      for (int q = 0; q < blocks.on(side); q++) {
        shares[first + q] = DOUBT * start.size(blocks.first(side) + q) / network.nodes().on(side);
      }
      shares[node * blocks.total() + labels[node]] += 1 - DOUBT;
    }
    tau = MembershipMatrix.of(blocks.total(), shares);
    messages = new EdgeMessages(network, blocks, tau);
    totals = measured(mStep.apply(start), run);
  }

  public static double bytes(Network network, int blocks) {
    return 2.0 * network.edges() * (8 * blocks + 12) + 8.0 * network.size() * blocks;
  }

  /** Iterates until the objective moves by at most {@code enough}, or so many times in all. */
  public void iterate(double enough, int mostIterations, Run run) {
    for (converged = isCalm(enough);
        !converged && iterations() < mostIterations;
        converged = isCalm(enough)) {
      run.progress(
          iterations() / (iterations() + 30.0),
          "Propagating beliefs over "
              + blocks.total()
              + " blocks, iteration "
              + (iterations() + 1));
      BlockParameters parameters = mStep.apply(totals);
      for (int sweep = 0; sweep < SWEEPS_AN_ITERATION; sweep++) {
        messages.sweep(sweep == 0 ? totals : meanField(run), parameters, run);
      }
      totals = measured(parameters, run);
    }
  }

  private boolean isCalm(double enough) {
    int last = iterations();
    return last >= CALM
        && IntStream.range(last - CALM, last)
            .allMatch(i -> Math.abs(objectives.get(i + 1) - objectives.get(i)) <= enough);
  }

  private BlockTotals meanField(Run run) {
    return TotalsCounter.of(network, blocks.sides(), tau, run);
  }

  private BlockTotals measured(BlockParameters parameters, Run run) {
    BlockTotals independent = meanField(run);
    BlockTotals joint =
        independent.regrouped(IntStream.range(0, blocks.total()).toArray(), blocks.sides());
    entropy = messages.measure(joint, parameters, run) - joint.logLikelihood(parameters);
    objectives.add(joint.logLikelihood() + entropy);
    elbos.add(
        independent.logLikelihood(joint.estimates())
            - Arrays.stream(tau.shares()).map(BlockTotals::xLogX).sum());
    return joint;
  }

  /** The Bethe entropy: what summing the memberships out adds to the totals' log-likelihood. */
  public double entropy() {
    return entropy;
  }

  public int iterations() {
    return objectives.size() - 1;
  }

  @Override
  public double[] tau() {
    return tau.shares();
  }

  @Override
  public BlockTotals totals() {
    return totals;
  }

  @Override
  public boolean converged() {
    return converged;
  }

  @Override
  public double[] trace() {
    return elbos.stream().mapToDouble(Double::doubleValue).toArray();
  }

  @Override
  public double[] betheTrace() {
    return objectives.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
