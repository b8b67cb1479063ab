package org.gibbsblocks.tables.sbm.edges;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.EdgeLaw.Support;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.EdgeTable;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.settings.About;

/** The distinct edges and unobserved pairs of a list, with the kind and law that they imply. */
public record MergedEdges(NetworkKind kind, Law law, NodePairs edges, NodePairs unobserved) {
  /**
   * What settings and columns say of the network.
   *
   * @param kindSetting the setting to ask for where the directions leave the kind open
   */
  public record Stated(
      Optional<NetworkKind> kind, Optional<Law> law, boolean degreeCorrected, About kindSetting) {}

  /** The list's ends must be nodes by now, and {@code names} gives theirs. */
  public static MergedEdges of(
      EdgeList list,
      LineLayers layers,
      EdgeTable table,
      SideSizes nodes,
      IntFunction<String> names,
      Stated stated,
      Consumer<String> warnings,
      Run run) {
    WeightSupport weights = new WeightSupport(list, table);
    Support support =
        stated.law().map(law -> law.edgeLaw().support()).orElseGet(weights::narrowest);
    support = stated.degreeCorrected() && support == Support.REALS ? Support.COUNTS : support;
    weights.require(support);
    if (weights.selfLoops() > 0) {
      warnings.accept("Self-loops were left out: " + weights.selfLoops() + ".");
    }
    NetworkKind kind = stated.kind().orElse(NetworkKind.UNDIRECTED);
    PairCollector pairs = new PairCollector(list, layers, kind);
    ReciprocityCheck overall = new ReciprocityCheck(names);
    boolean combined = false;
    for (int layer = 0; layer < layers.names().count(); layer++) {
      DyadIndex dyads = new DyadIndex(list, layers, layer, nodes.total(), support, table, run);
      ReciprocityCheck reciprocity = new ReciprocityCheck(names);
      if (kind == NetworkKind.UNDIRECTED) {
        dyads.forEach(run, reciprocity::add);
      }
      overall.add(reciprocity);
      if (overall.isMixed() && stated.kind().isEmpty()) {
        throw overall.question(stated.kindSetting(), layers.names().count() > 1);
      }
      combined |= reciprocity.isMixed();
      pairs.add(layer, dyads, reciprocity.isMirrored(), run);
    }
    if (combined && support == Support.COUNTS) {
      warnings.accept("The counts of a pair's two directions were added up.");
    }
    boolean complete =
        pairs.pairs() >= layers.names().count() * kind.pairs(nodes.sources(), nodes.targets());
    Law law = stated.law().orElse(impliedLaw(support, complete));
    return new MergedEdges(kind, law, pairs.edges(), pairs.unobserved());
  }

  private static Law impliedLaw(Support support, boolean complete) {
    return switch (support) {
      case BINARY -> Law.BERNOULLI;
      case COUNTS -> Law.POISSON;
      case REALS -> complete ? Law.GAUSSIAN : Law.ZERO_INFLATED_GAUSSIAN;
    };
  }
}
