package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.BulkGenerator;

/**
 * Cluster sweeps (Swendsen and Wang 1987). An edge whose coupling is satisfied becomes a bond with
 * probability 1 - exp(-|agreement|), and each cluster of bonded sites then changes as one, in a way
 * that keeps its bonds satisfied.
 *
 * <p>Without a field, every cluster moves to a uniform state. With one, or with negative Potts
 * couplings, the states are paired at random and a cluster swaps each state for its partner with
 * the odds that its fields give (Wang, Swendsen and Kotecký 1989). A sweep costs about sites +
 * edges; the kernel holds 8 bytes an edge, and a chain 16 a site.
 */
public final class SwendsenWangKernel implements MarkovKernel {

  private final IsingModel model;
  private final Graph graph;
  private final int stateCount;
  private final boolean movesFreely;

  /** The chance of a bond as a fraction of 2^62. */
  private final long[] chances;

  private final List<EdgeBlock> blocks;

  public SwendsenWangKernel(TargetModel target) {
    model = target.model();
    graph = target.graph();
    stateCount = target.states();
    movesFreely = !target.hasField() && target.hasShiftSymmetry();
    chances = new long[graph.edges()];
    for (int edge = 0; edge < chances.length; edge++) {
      double agreement = target.agreement(edge);
      if (edge > 0 && agreement == target.agreement(edge - 1)) {
        chances[edge] = chances[edge - 1];
        continue;
      }
      double chance = -StrictMath.expm1(-Math.abs(agreement));
      chances[edge] = (long) Math.scalb(chance, BulkGenerator.CHANCE_BITS);
    }
    blocks = EdgeBlock.cut(model);
  }

  @Override
  public MarkovChain start(int[] states) {
    return MarkovChain.over(states, new Clusters(states)::sweep);
  }

  @Override
  public double sweepSeconds() {
    return 1e-9 * (40 + (movesFreely ? 3.0 : 9.0) * graph.sites() + 5.0 * graph.edges());
  }

  @Override
  public double chainBytes() {
    return (movesFreely ? 12.0 : 16.0) * graph.sites();
  }

  @Override
  public Moves moves() {
    return movesFreely ? Moves.SYMMETRIC_REGIONS : Moves.REGIONS;
  }

  /** A forest in which a site's parent never has a higher number, and a root is its own parent. */
  private final class Clusters {
    private final int[] states;
    private final int[] parent;
    private final double[] gain;
    private final int[] moves;
    private final int[] bonds = new int[Math.min(EdgeBlock.LARGEST, chances.length)];
    private final int[] satisfied = new int[bonds.length];
    private final int[] shuffled = IntStream.range(0, stateCount).toArray();
    private final int[] partner = shuffled.clone();

    Clusters(int[] states) {
      this.states = states;
      parent = new int[states.length];
      gain = new double[movesFreely ? 0 : states.length];
      moves = new int[movesFreely ? states.length : 0];
    }

    void sweep(UniformRandomProvider random) {
      pairStates(random);
      for (int site = 0; site < parent.length; site++) {
        parent[site] = site;
      }
      for (EdgeBlock block : blocks) {
        if (block.parallel()) {
          compareRuns(block);
        } else {
          compareEnds(block);
        }
        int count =
            BulkGenerator.select(random, chances, block.from(), satisfied, block.size(), bonds);
        if (block.fresh()) {
          attachAll(count);
        } else {
          joinAll(count);
        }
      }
      if (movesFreely) {
        shiftClusters(random);
      } else {
        sumGains();
        swapClusters(random);
      }
    }

    /** Of an odd number of states, one is its own partner and sits this sweep out. */
    private void pairStates(UniformRandomProvider random) {
      ArraySampler.shuffle(random, shuffled);
      for (int k = 0; k < stateCount; k++) {
        partner[shuffled[k]] = shuffled[Math.min(k ^ 1, stateCount - 1)];
      }
    }

    private void compareEnds(EdgeBlock block) {
      for (int k = 0; k < block.size(); k++) {
        int edge = block.from() + k;
        int state = states[graph.source(edge)];
        int wanted = model.couplings()[edge] < 0 ? partner[state] : state;
        satisfied[k] = TargetModel.equal(wanted, states[graph.target(edge)]);
      }
    }

    /** On copies that share one index, which the compiler vectorises. */
    private void compareRuns(EdgeBlock block) {
      int size = block.size();
      System.arraycopy(states, graph.source(block.from()), satisfied, 0, size);
      System.arraycopy(states, graph.target(block.from()), bonds, 0, size);
      for (int k = 0; k < size; k++) {
        satisfied[k] = TargetModel.equal(satisfied[k], bonds[k]);
      }
    }

    private void attachAll(int count) {
      for (int k = 0; k < count; k++) {
        parent[graph.target(bonds[k])] = parent[graph.source(bonds[k])];
      }
    }

    private void joinAll(int count) {
      for (int k = 0; k < count; k++) {
        join(graph.source(bonds[k]), graph.target(bonds[k]));
      }
    }

    /** Most roots are within two steps, which are taken without a branch. */
    private void join(int one, int other) {
      int a = parent[parent[one]];
      int b = parent[parent[other]];
      int higher = Math.max(a, b);
      if (parent[higher] == higher) {
        parent[higher] = Math.min(a, b);
      } else {
        splice(a, b);
      }
    }

    /** Rem's union, which climbs from both sites at once and splices as it goes. */
    private void splice(int one, int other) {
      int a = one;
      int b = other;
      while (parent[a] != parent[b]) {
        int higher = parent[a] > parent[b] ? a : b;
        b ^= a ^ higher;
        a = parent[higher];
        parent[higher] = parent[b];
        if (a == higher) {
          return;
        }
      }
    }

    /** Every site draws a move, and takes that of its parent, which comes before it. */
    private void shiftClusters(UniformRandomProvider random) {
      BulkGenerator.fill(random, stateCount, moves);
      for (int site = 0; site < moves.length; site++) {
        moves[site] = moves[parent[site]];
      }
      for (int site = 0; site < states.length; site++) {
        int wrapped = states[site] + moves[site] - stateCount;
        states[site] = wrapped + (stateCount & (wrapped >> 31));
      }
    }

    /** Leaves at each root what a swap of its cluster adds to the exponent. */
    private void sumGains() {
      Arrays.fill(gain, 0);
      for (int site = states.length - 1; site >= 0; site--) {
        int state = states[site];
        double sum =
            gain[site]
                + model.sitePotential(site, partner[state])
                - model.sitePotential(site, state);
        gain[site] = 0;
        gain[parent[site]] += sum;
      }
    }

    private void swapClusters(UniformRandomProvider random) {
      for (int site = 0; site < states.length; site++) {
        int above = parent[site];
        parent[site] = LogOddsDraws.draw(gain[site], random.nextLong());
        parent[site] = parent[above];
        states[site] += parent[site] * (partner[states[site]] - states[site]);
      }
    }
  }
}
