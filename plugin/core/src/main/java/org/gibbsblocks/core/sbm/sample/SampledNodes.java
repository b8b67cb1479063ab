package org.gibbsblocks.core.sbm.sample;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;

/** The nodes of one sample, with their blocks and their propensities as source and as target. */
public record SampledNodes(SideSizes nodes, int[] labels, double[] out, double[] in) {
  /** Blocks of exactly these sizes, dealt out at random. */
  public static SampledNodes of(SideSizes blocks, int[] sizes, UniformRandomProvider random) {
    int sources = Arrays.stream(sizes, 0, blocks.sources()).sum();
    int[] labels = new int[Arrays.stream(sizes).sum()];
    for (int block = 0, first = 0; block < sizes.length; first += sizes[block++]) {
      Arrays.fill(labels, first, first + sizes[block], block);
    }
    ArraySampler.shuffle(random, labels, 0, sources);
    ArraySampler.shuffle(random, labels, sources, labels.length);
    double[] ones = new double[labels.length];
    Arrays.fill(ones, 1);
    return new SampledNodes(new SideSizes(sources, labels.length - sources), labels, ones, ones);
  }

  /** The known nodes in blocks drawn from τ; for another size, nodes drawn from among them. */
  public static SampledNodes of(Memberships known, SideSizes nodes, UniformRandomProvider random) {
    int size = nodes.total();
    SampledNodes drawn = new SampledNodes(nodes, new int[size], new double[size], new double[size]);
    for (int node = 0; node < size; node++) {
      int side = nodes.sideOf(node);
      int like =
          nodes.equals(known.nodes())
              ? node
              : known.nodes().first(side) + random.nextInt(known.nodes().on(side));
      int entry = known.starts()[like];
      double left = random.nextDouble() - known.shares()[entry];
      while (left >= 0 && entry + 1 < known.starts()[like + 1]) {
        left -= known.shares()[++entry];
      }
      drawn.labels[node] = known.blocks()[entry];
      drawn.out[node] = known.out()[like];
      drawn.in[node] = known.in()[like];
    }
    return drawn;
  }

  /** The block sizes nearest to the model's proportions, by largest remainders. */
  public static int[] apportion(BlockModel model, SideSizes nodes) {
    SideSizes blocks = model.blocks();
    double[] exact = new double[blocks.total()];
    Arrays.setAll(exact, block -> model.proportion(block) * nodes.on(blocks.sideOf(block)));
    int[] sizes = Arrays.stream(exact).mapToInt(size -> (int) size).toArray();
    for (int side = 0; side < model.kind().sides(); side++) {
      int first = blocks.first(side);
      int end = first + blocks.on(side);
      IntStream.range(first, end)
          .boxed()
          .sorted(Comparator.comparingDouble(block -> -(exact[block] % 1)))
          .limit(nodes.on(side) - Arrays.stream(sizes, first, end).sum())
          .forEach(block -> sizes[block]++);
    }
    return sizes;
  }
}
