package org.gibbsblocks.core.sbm.adequacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.moment.Variance;
import org.gibbsblocks.core.adequacy.Check;
import org.gibbsblocks.core.adequacy.Check.Kind;
import org.gibbsblocks.core.adequacy.Check.Misfit;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;

/** The figures on which a network and its replicas are compared. Threads may share it. */
final class NetworkStatistics {
  private final NetworkKind kind;
  private final SideSizes nodes;
  private final String layer;
  private final boolean weighted;
  private final boolean corrected;
  private final OptionalDouble threshold;

  /** One value of one check. */
  record Figure(Check check, double value) {}

  /** The ends of edges that count as a degree, and the nodes that have it. */
  private record Role(String name, boolean source, boolean target, int side) {}

  NetworkStatistics(BlockModel model, Memberships known, String layer, NodePairs data) {
    kind = model.kind();
    nodes = known.nodes();
    this.layer = layer;
    weighted = Arrays.stream(data.weights()).anyMatch(weight -> weight != 1);
    corrected = known.hasPropensities();
    threshold =
        model.law().hasZeros() ? OptionalDouble.empty() : Arrays.stream(data.weights()).average();
  }

  /** The same checks, in the same order, for every network. */
  List<Figure> of(NodePairs pairs, Run run) {
    // Propensities copy the chance part of the data's degrees, and a replica adds its own. So even
    // a true model's replicas have degrees that vary more, and more closed paths through them.
    Misfit inflated = corrected ? Misfit.EXCESS : Misfit.EITHER_WAY;
    NodePairs edges = edgesOf(pairs);
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure(new Check(Kind.EDGES, layer, Double.NaN, 1), edges.size()));
    for (Role role : roles()) {
      double[] degrees = totals(edges, role, edge -> 1);
      addDegreeCounts(degrees, role, figures);
      figures.add(figure(Kind.DEGREE_SPREAD, role.name(), inflated, spread(degrees)));
    }
    SimpleGraph skeleton = new SimpleGraph(nodes.total(), edges, run);
    double clustering =
        kind == NetworkKind.BIPARTITE ? skeleton.squareClosure(run) : skeleton.transitivity(run);
    figures.add(figure(Kind.CLUSTERING, "", inflated, clustering));
    if (kind == NetworkKind.DIRECTED) {
      double returned = 2.0 * (edges.size() - skeleton.links());
      figures.add(figure(Kind.RECIPROCITY, "", inflated, returned / Math.max(1, edges.size())));
    }
    if (weighted) {
      double[] weights = pairs.weights();
      figures.add(
          figure(
              Kind.MEAN_WEIGHT, "", Misfit.EITHER_WAY, Arrays.stream(weights).average().orElse(0)));
      figures.add(figure(Kind.WEIGHT_SPREAD, "", inflated, spread(weights)));
      for (Role role : roles()) {
        figures.add(
            figure(
                Kind.STRENGTH_SPREAD,
                role.name(),
                inflated,
                spread(totals(pairs, role, pair -> weights[pair]))));
      }
    }
    return figures;
  }

  /** Where every pair has a weight, those above the data's mean count as the edges. */
  NodePairs edgesOf(NodePairs pairs) {
    if (threshold.isEmpty()) {
      return pairs;
    }
    NodePairs.Builder strong = new NodePairs.Builder(pairs.size());
    for (int pair = 0; pair < pairs.size(); pair++) {
      if (pairs.weights()[pair] > threshold.getAsDouble()) {
        strong.add(pairs.sources()[pair], pairs.targets()[pair], 1);
      }
    }
    return strong.build();
  }

  private List<Role> roles() {
    return switch (kind) {
      case UNDIRECTED -> List.of(new Role("", true, true, 0));
      case DIRECTED -> List.of(new Role("out", true, false, 0), new Role("in", false, true, 0));
      case BIPARTITE ->
          List.of(new Role("sources", true, false, 0), new Role("targets", false, true, 1));
    };
  }

  private double[] totals(NodePairs pairs, Role role, IntToDoubleFunction value) {
    int first = nodes.first(role.side());
    double[] totals = new double[nodes.on(role.side())];
    for (int pair = 0; pair < pairs.size(); pair++) {
      if (role.source()) {
        totals[pairs.sources()[pair] - first] += value.applyAsDouble(pair);
      }
      if (role.target()) {
        totals[pairs.targets()[pair] - first] += value.applyAsDouble(pair);
      }
    }
    return totals;
  }

  /** The nodes of degree 0, 1, 2 to 3, 4 to 7, and so on. */
  private void addDegreeCounts(double[] degrees, Role role, List<Figure> figures) {
    int[] counts = new int[Integer.SIZE];
    for (double degree : degrees) {
      counts[Integer.SIZE - Integer.numberOfLeadingZeros((int) degree)]++;
    }
    Misfit misfit = corrected ? Misfit.NEVER : Misfit.EITHER_WAY;
    for (int bin = 0; bin < counts.length; bin++) {
      figures.add(
          new Figure(
              new Check(
                  Kind.DEGREE, inLayer(role.name()), Math.floor(Math.scalb(0.5, bin)), 1, misfit),
              counts[bin]));
    }
  }

  private Figure figure(Kind what, String role, Misfit misfit, double value) {
    return new Figure(new Check(what, inLayer(role), Double.NaN, 0, misfit), value);
  }

  private String inLayer(String role) {
    return layer.isEmpty() || role.isEmpty() ? layer + role : layer + ", " + role;
  }

  private static double spread(double[] values) {
    return Math.sqrt(new Variance(false).evaluate(values.length > 0 ? values : new double[1]));
  }
}
