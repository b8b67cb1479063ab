package org.gibbsblocks.core.sbm.adequacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.adequacy.NetworkStatistics.Figure;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.core.sbm.model.PairEffects;
import org.gibbsblocks.core.sbm.sample.NetworkSampler;
import org.gibbsblocks.core.sbm.sample.PairSampler;
import org.gibbsblocks.core.sbm.sample.SampledNodes;

/**
 * Compares a network with replicas that are drawn from its block model, after Hunter, Goodreau and
 * Handcock (JASA 103, 2008). A replica costs its draw, and the counting of its {@link SimpleGraph}.
 */
public final class NetworkAdequacy {
  private static final double BYTES_PER_EDGE = 72;
  private static final double BYTES_PER_NODE = NetworkSampler.BYTES_PER_NODE + 48;
  private static final double SECONDS_PER_EDGE = 1.5e-7;
  private static final double SECONDS_PER_NODE_AND_BLOCK = 1e-8;
  private static final double SECONDS_PER_STEP = 1e-9;

  private final Memberships known;
  private final List<Layer> layers;
  private final List<NetworkStatistics> statistics;
  private final List<long[]> unobserved;

  /**
   * One network on the nodes, with its model.
   *
   * @param name empty for the only one
   * @param unobserved pairs that the replicas are to lack as well
   */
  public record Layer(
      String name,
      BlockModel model,
      Optional<PairEffects> effects,
      NodePairs edges,
      NodePairs unobserved) {}

  public NetworkAdequacy(Memberships known, List<Layer> layers) {
    this.known = known;
    this.layers = layers;
    statistics =
        layers.stream()
            .map(layer -> new NetworkStatistics(layer.model(), known, layer.name(), layer.edges()))
            .toList();
    unobserved = layers.stream().map(NetworkAdequacy::unobservedKeys).toList();
  }

  /**
   * Without a number of replicas, their cost decides. Replica k depends on the seed and k alone.
   */
  public GoodnessOfFit test(OptionalLong asked, long seed, Run run) {
    int nodes = known.nodes().total();
    SampledNodes population = SampledNodes.of(known, known.nodes(), RandomStreams.of(seed));
    double edges =
        layers.stream()
            .mapToDouble(
                layer ->
                    Math.max(
                        layer.edges().size(),
                        layer.effects().isPresent()
                            ? 0
                            : new NetworkSampler(layer.model(), population).edgeBound()))
            .max()
            .orElseThrow();
    double bytes = BYTES_PER_EDGE * edges + BYTES_PER_NODE * nodes;
    int lanes = run.hasRoomFor(bytes * run.threads()) ? run.threads() : 1;
    run.claim(
        lanes * bytes, "A replica of the network", "Check a part of it, or give Java more memory.");
    double seconds =
        IntStream.range(0, layers.size()).mapToDouble(layer -> seconds(layer, edges, run)).sum();
    int replicas = GoodnessOfFit.simulations(asked, count -> count * seconds);
    List<Figure> data = figures(layer -> layers.get(layer).edges(), run);
    run.claim(8.0 * replicas * data.size(), "The replicas' figures", "Use fewer simulations.");
    double[][] values = new double[replicas + 1][];
    values[0] = values(data);
    for (int done = 0; done < replicas; done += lanes) {
      run.progress((double) done / replicas, "Replica " + (done + 1) + " of " + replicas);
      int first = done + 1;
      run.parallel(
          Math.min(lanes, replicas - done),
          k -> values[first + k] = replica(RandomStreams.of(seed, first + k), run.quiet()));
    }
    return GoodnessOfFit.compare(data.stream().map(Figure::check).toList(), values, run);
  }

  private double seconds(int layer, double edges, Run run) {
    int nodes = known.nodes().total();
    NodePairs data = statistics.get(layer).edgesOf(layers.get(layer).edges());
    double pairs =
        layers.get(layer).effects().isPresent()
            ? layers
                .get(layer)
                .model()
                .kind()
                .pairs(known.nodes().sources(), known.nodes().targets())
            : 0;
    return SECONDS_PER_EDGE * (edges + pairs)
        + SECONDS_PER_NODE_AND_BLOCK * nodes * layers.get(layer).model().blocks().total()
        + SECONDS_PER_STEP * new SimpleGraph(nodes, data, run).work();
  }

  private double[] replica(UniformRandomProvider random, Run run) {
    SampledNodes population = SampledNodes.of(known, known.nodes(), random);
    return values(figures(layer -> draw(layer, population, random, run), run));
  }

  private NodePairs draw(
      int layer, SampledNodes population, UniformRandomProvider random, Run run) {
    BlockModel model = layers.get(layer).model();
    long[] hidden = unobserved.get(layer);
    IntStream.Builder sources = IntStream.builder();
    IntStream.Builder targets = IntStream.builder();
    DoubleStream.Builder weights = DoubleStream.builder();
    NetworkSampler.EdgeSink sink =
        (source, target, weight) -> {
          if (Math.abs(weight) > 0
              && Arrays.binarySearch(hidden, key(model.kind(), source, target)) < 0) {
            sources.add(source);
            targets.add(target);
            weights.add(weight);
          }
        };
    layers
        .get(layer)
        .effects()
        .ifPresentOrElse(
            effects -> PairSampler.draw(model, population, effects, random, sink, run),
            () -> new NetworkSampler(model, population).draw(random, sink, run));
    return new NodePairs(
        sources.build().toArray(), targets.build().toArray(), weights.build().toArray());
  }

  private List<Figure> figures(IntFunction<NodePairs> networks, Run run) {
    List<Figure> figures = new ArrayList<>();
    for (int layer = 0; layer < layers.size(); layer++) {
      figures.addAll(statistics.get(layer).of(networks.apply(layer), run));
    }
    return figures;
  }

  private static double[] values(List<Figure> figures) {
    return figures.stream().mapToDouble(Figure::value).toArray();
  }

  private static long[] unobservedKeys(Layer layer) {
    NodePairs pairs = layer.unobserved();
    return IntStream.range(0, pairs.size())
        .mapToLong(pair -> key(layer.model().kind(), pairs.sources()[pair], pairs.targets()[pair]))
        .sorted()
        .toArray();
  }

  private static long key(NetworkKind kind, int source, int target) {
    return kind == NetworkKind.UNDIRECTED && source > target
        ? key(kind, target, source)
        : (long) source << Integer.SIZE | target;
  }
}
