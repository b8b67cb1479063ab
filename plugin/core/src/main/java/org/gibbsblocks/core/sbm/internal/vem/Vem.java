package org.gibbsblocks.core.sbm.internal.vem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;
import org.gibbsblocks.core.sbm.model.BlockParameters;
import org.jspecify.annotations.Nullable;

/**
 * Variational EM (Daudin, Picard and Robin 2008): alternately maximises J(τ, θ) in the memberships
 * τ and the parameters θ. An iteration costs edges·Q + nodes·Q², and τ is held twice.
 *
 * <p>Updating one node after the other cannot lower J, but for rounding. Large networks update all
 * nodes at once, on all threads; that can oscillate, so the first such step that lowers J is
 * undone, and the rest go node by node.
 */
public final class Vem implements MembershipFit {
  /** A block whose logit is this far under the best gets τ = 0, which later sums skip. */
  private static final double NEGLIGIBLE = -23;

  /** How far a held node's logit for its block stays above the others. */
  private static final double LEAD = 1e-6;

  private static final int NODES_BETWEEN_CHECKS = 256;

  private final Network network;
  private final SideSizes blocks;
  private final List<Double> trace = new ArrayList<>();
  private MembershipMatrix tau;

  /** The second copy of τ, which exists only during simultaneous sweeps. */
  private MembershipMatrix next = MembershipMatrix.NONE;

  private BlockTotals totals;
  private double entropy;
  private boolean simultaneous;
  private boolean converged;
  private double negligible = NEGLIGIBLE;
  private int @Nullable [] held;

  /** Starts from τ, stored node by node, and takes over the array. */
  public Vem(Network network, SideSizes blocks, double[] tau, Run run) {
    this.network = network;
    this.blocks = blocks;
    this.tau = MembershipMatrix.of(blocks.total(), tau);
    totals = TotalsCounter.of(network, blocks.sides(), this.tau, run);
    for (double share : tau) {
      entropy -= share < 1 ? BlockTotals.xLogX(share) : 0;
    }
    simultaneous = NodeChunks.of(network).count() >= 8;
    trace.add(totals.logLikelihood() + entropy);
  }

  /** Starts from a partition. */
  public static Vem of(Network network, SideSizes blocks, int[] labels, Run run) {
    double[] tau = new double[labels.length * blocks.total()];
    for (int node = 0; node < labels.length; node++) {
      tau[node * blocks.total() + labels[node]] = 1;
    }
    return new Vem(network, blocks, tau, run);
  }

  public static double bytes(Network network, int blocks) {
    return 16.0 * network.size() * blocks;
  }

  /** From now on drops memberships under this share of a node's largest, which saves their sums. */
  public void neglect(double share) {
    negligible = Math.log(share);
  }

  /** From now on maximises J among the memberships whose most probable blocks are these. */
  public void hold(int[] labels) {
    held = labels;
  }

  /** Takes VE-steps at fixed parameters until τ settles, and starts the trace from there. */
  public void settle(BlockParameters parameters, int mostSweeps, Run run) {
    simultaneous = false;
    for (int sweep = 0; sweep < mostSweeps; sweep++) {
      double before = entropy;
      entropy = sweep(parameters, run).entropy();
      accept(TotalsCounter.of(network, blocks.sides(), next, run));
      if (Math.abs(entropy - before) < 1e-10 * network.size() && sweep > 1) {
        break;
      }
    }
    next = MembershipMatrix.NONE;
    trace.set(0, totals.logLikelihood() + entropy);
  }

  /** Iterates until J rises by less than {@code tolerance} of itself, or so many times in all. */
  public void iterate(double tolerance, int mostIterations, Run run) {
    while (!converged && iterations() < mostIterations) {
      run.progress(
          iterations() / (iterations() + 10.0),
          "Fitting " + blocks.total() + " blocks, iteration " + (iterations() + 1));
      double before = elbo();
      Step step = sweep(totals.estimates(), run);
      BlockTotals nextTotals = TotalsCounter.of(network, blocks.sides(), next, run);
      double after = nextTotals.logLikelihood() + step.entropy();
      double enough = tolerance * Math.abs(before);
      boolean settled = after - before <= enough;
      if (after >= before || !simultaneous) {
        entropy = step.entropy();
        accept(nextTotals);
        trace.add(after);
      }
      // A simultaneous step also gains little when it swings to and fro, but then τ moves.
      converged = settled && (!simultaneous || (after >= before && step.movement() <= enough));
      simultaneous &= !settled;
    }
    next = MembershipMatrix.NONE;
  }

  private void accept(BlockTotals nextTotals) {
    MembershipMatrix old = tau;
    tau = next;
    next = old;
    totals = nextTotals;
  }

  /** The entropy of the new memberships, and the squared distance from the old. */
  private record Step(double entropy, double movement) {
    Step plus(Step other) {
      return new Step(entropy + other.entropy, movement + other.movement);
    }
  }

  /** The VE-step from {@code tau} into {@code next}. */
  private Step sweep(BlockParameters parameters, Run run) {
    next = simultaneous ? tau.copy(next) : tau;
    Step sum = new Step(0, 0);
    for (int side = 0; side < network.kind().sides(); side++) {
      int own = side;
      // The second side meets the first as that has just become.
      BlockTotals current =
          side == 0 ? totals : TotalsCounter.of(network, blocks.sides(), next, run);
      MembershipLogits scorer = new MembershipLogits(current, parameters, totals.blocksOn(side));
      NodeChunks chunks =
          NodeChunks.ofSide(network, side).atMost(simultaneous ? Long.MAX_VALUE : 1);
      MembershipMatrix source = simultaneous && side == 0 ? tau : next;
      Step[] steps = new Step[chunks.count()];
      chunks.forEach(
          run, (chunk, from, to) -> steps[chunk] = update(own, from, to, scorer, source, run));
      sum = Arrays.stream(steps).reduce(sum, Step::plus);
    }
    return sum;
  }

  private Step update(
      int side, int from, int to, MembershipLogits scorer, MembershipMatrix source, Run run) {
    NodeTotals profile = new NodeTotals(network, blocks.total());
    double[] shares = new double[blocks.on(side)];
    double[] change = new double[blocks.total()];
    int first = blocks.first(side);
    double sum = 0;
    double movement = 0;
    for (int node = from; node < to; node++) {
      if (node % NODES_BETWEEN_CHECKS == 0) {
        run.checkCancelled();
      }
      profile.read(node, source);
      scorer.score(profile, shares);
      if (held != null) {
        favour(shares, held[node] - first);
      }
      sum += normalise(shares);
      next.set(node, first, shares);
      for (int block = first; block < first + shares.length; block++) {
        change[block] = shares[block - first] - profile.membership[block];
        movement += change[block] * change[block];
      }
      if (!simultaneous) {
        scorer.follow(profile, change);
      }
    }
    return new Step(sum, movement);
  }

  /**
   * The best logits under which a block leads: its own and those above it, pooled to their mean.
   */
  private static void favour(double[] logits, int block) {
    double[] rivals = logits.clone();
    rivals[block] = Double.NEGATIVE_INFINITY;
    Arrays.sort(rivals);
    double level = logits[block] - LEAD;
    for (int pooled = 1; rivals[rivals.length - pooled] > level; pooled++) {
      level += (rivals[rivals.length - pooled] - level) / (pooled + 1);
    }
    for (int i = 0; i < logits.length; i++) {
      logits[i] = i == block ? level + LEAD : Math.min(level, logits[i]);
    }
  }

  /** Turns logits into probabilities, and gives their entropy. */
  private double normalise(double[] values) {
    double largest = values[0];
    for (double value : values) {
      largest = value > largest ? value : largest;
    }
    double total = 0;
    double energy = 0;
    for (int i = 0; i < values.length; i++) {
      double logit = values[i] - largest;
      values[i] = 0;
      if (logit > negligible) {
        values[i] = Math.exp(logit);
        total += values[i];
        energy += values[i] * logit;
      }
    }
    for (int i = 0; i < values.length; i++) {
      values[i] /= total;
    }
    return Math.log(total) - energy / total;
  }

  public SideSizes blocks() {
    return blocks;
  }

  @Override
  public double[] tau() {
    return tau.shares();
  }

  @Override
  public BlockTotals totals() {
    return totals;
  }

  public double entropy() {
    return entropy;
  }

  public double elbo() {
    return trace.get(iterations());
  }

  public int iterations() {
    return trace.size() - 1;
  }

  @Override
  public boolean converged() {
    return converged;
  }

  @Override
  public double[] trace() {
    return trace.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
