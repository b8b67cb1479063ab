package org.gibbsblocks.core.sbm.sample;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.model.BlockModel;

/**
 * Draws a network exactly, in time edges + nodes·blocks. It jumps over the pairs without an edge;
 * with propensities it walks each block from the largest down and thins the hits, as Miller and
 * Hagberg (2011) do.
 */
public final class NetworkSampler {
  /** For a memory claim: the population, and its order by block. */
  public static final int BYTES_PER_NODE = 64;

  private static final int STEPS_BETWEEN_CHECKS = 1 << 14;

  /** Takes the edges, in order of their source. */
  @FunctionalInterface
  public interface EdgeSink {
    void add(int source, int target, double weight);
  }

  private final BlockModel model;
  private final SampledNodes population;
  private final double[][] hazards;
  private final int[] starts;
  private final int[] order;
  private final int[] places;

  public NetworkSampler(BlockModel model, SampledNodes population) {
    this.model = model;
    this.population = population;
    hazards =
        Arrays.stream(model.connections())
            .map(row -> Arrays.stream(row).mapToDouble(model.law()::hazard).toArray())
            .toArray(double[][]::new);
    int[] labels = population.labels();
    CountingSort sort = CountingSort.counted(model.blocks().total(), labels.length, i -> labels[i]);
    starts = sort.starts();
    double[] in = population.in();
    IntStream nodes = IntStream.range(0, labels.length);
    if (Arrays.stream(in).anyMatch(propensity -> propensity != 1)) {
      nodes = nodes.boxed().sorted(Comparator.comparingDouble(node -> -in[node])).mapToInt(i -> i);
    }
    order = new int[labels.length];
    places = new int[labels.length];
    nodes.forEachOrdered(
        node -> {
          places[node] = sort.place(labels[node]);
          order[places[node]] = node;
        });
  }

  /** At least the expected number of edges, and near it. */
  public double edgeBound() {
    double[] out = new double[starts.length];
    double[] in = new double[starts.length];
    for (int node = 0; node < order.length; node++) {
      out[population.labels()[node]] += population.out()[node];
      in[population.labels()[node]] += population.in()[node];
    }
    double bound = 0;
    for (int q = 0; q < hazards.length; q++) {
      for (int l = model.firstTarget(); l < model.blocks().total(); l++) {
        double pairs = (double) (starts[q + 1] - starts[q]) * (starts[l + 1] - starts[l]);
        double exposure = out[q] * in[l];
        bound += exposure > 0 ? Math.min(pairs, exposure * hazards[q][l - model.firstTarget()]) : 0;
      }
    }
    return model.kind() == NetworkKind.UNDIRECTED ? bound / 2 : bound;
  }

  public void draw(UniformRandomProvider random, EdgeSink sink, Run run) {
    Walk walk = new Walk(random, sink, run);
    for (int source = 0; source < population.nodes().sources(); source++) {
      for (int block = model.firstTarget(); block < model.blocks().total(); block++) {
        walk.through(source, block);
      }
    }
  }

  private final class Walk {
    private final UniformRandomProvider random;
    private final ContinuousSampler exponential;
    private final EdgeSink sink;
    private final Run run;
    private long steps;

    /**
     * The hazard until the next hit. It has no memory, so what is left carries over to the next
     * block.
     */
    private double wait;

    Walk(UniformRandomProvider random, EdgeSink sink, Run run) {
      this.random = random;
      this.sink = sink;
      this.run = run;
      exponential = ZigguratSampler.Exponential.of(random);
      wait = exponential.sample();
    }

    void through(int source, int block) {
      int own = population.labels()[source];
      double hazard = hazards[own][block - model.firstTarget()] * population.out()[source];
      int end = starts[block + 1];
      int place = starts[block];
      if (model.kind() == NetworkKind.UNDIRECTED) {
        place = Math.max(place, places[source] + 1);
      }
      double bound = place < end ? hazard * population.in()[order[place]] : 0;
      while (place < end && bound > 0) {
        if (steps++ % STEPS_BETWEEN_CHECKS == 0) {
          run.progress((double) source / population.nodes().sources(), "Drawing edges");
        }
        if (wait / bound >= end - place) {
          wait = Math.max(0, wait - (end - place) * bound);
          return;
        }
        place += (int) (wait / bound);
        wait = exponential.sample();
        int target = order[place++];
        double actual = hazard * population.in()[target];
        if (target != source
            && (actual == bound
                || random.nextDouble() * Math.expm1(-bound) > Math.expm1(-actual))) {
          emit(source, target, model.between(own, block));
        }
        bound = actual;
      }
    }

    private void emit(int source, int target, Connection connection) {
      double exposure = population.out()[source] * population.in()[target];
      sink.add(source, target, model.law().drawWeight(connection, exposure, random));
    }
  }
}
