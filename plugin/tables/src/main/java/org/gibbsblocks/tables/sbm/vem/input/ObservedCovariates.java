package org.gibbsblocks.tables.sbm.vem.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.covariates.Effect;
import org.gibbsblocks.core.sbm.covariates.PairGrid;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.read.NoDataCodes;
import org.gibbsblocks.tables.sbm.terms.Covariate;
import org.gibbsblocks.tables.sbm.terms.NodeCovariate;
import org.gibbsblocks.tables.sbm.terms.PairValues;

/**
 * The covariates that the input tables give, in the order of their columns.
 *
 * @param values by covariate and pair
 * @param ofNodes those that are columns of the nodes
 */
public record ObservedCovariates(
    List<Field> fields,
    List<Covariate.Kind> kinds,
    double[][] values,
    List<NodeCovariate> ofNodes) {
  static final ObservedCovariates NONE =
      new ObservedCovariates(List.of(), List.of(), new double[0][], List.of());

  /** Adds the columns of the nodes to those of the edges. */
  static ObservedCovariates of(
      VemColumns columns, NetworkNodes nodes, PairValues ofEdges, MissingValues codes, Run run) {
    PairGrid grid = ofEdges.grid();
    List<Field> fields = columns.covariates().all();
    run.claim(
        8 * grid.count() * (2 + columns.covariates().ofNodes().size()),
        "The covariates of all pairs",
        "Use a part of the network, or give Java more memory.");
    NodePairs pairs = columns.covariates().ofNodes().isEmpty() ? NodePairs.NONE : grid.all();
    List<Covariate.Kind> kinds = new ArrayList<>();
    List<NodeCovariate> ofNodes = new ArrayList<>();
    double[][] values = new double[fields.size()][];
    for (int k = 0; k < values.length; k++) {
      if (CovariateColumns.isOfNodes(fields.get(k))) {
        NodeCovariate own = read(fields.get(k), columns, nodes);
        if (own.kind() != Covariate.Kind.SAME_VALUE) {
          NoDataCodes.checkCovariate(own.values(), fields.get(k), codes);
        }
        ofNodes.add(own);
        kinds.add(own.kind());
        values[k] = new double[pairs.size()];
        Arrays.setAll(values[k], pair -> own.of(pairs.sources()[pair], pairs.targets()[pair]));
      } else {
        kinds.add(Covariate.Kind.PAIR);
        values[k] = ofEdges.column(k - ofNodes.size());
        NoDataCodes.checkCovariate(values[k], fields.get(k), codes);
      }
    }
    return new ObservedCovariates(fields, kinds, values, ofNodes);
  }

  private static NodeCovariate read(Field field, VemColumns columns, NetworkNodes nodes) {
    int place = columns.kept().indexOf(field);
    SideSizes shape = nodes.shape();
    List<NodeCovariate.Entry> entries =
        IntStream.range(0, shape.total())
            .mapToObj(
                node ->
                    nodes
                        .entry(node)
                        .map(entry -> new NodeCovariate.Entry(entry.row(), entry.kept()[place]))
                        .orElse(new NodeCovariate.Entry(0, Cells.MISSING)))
            .toList();
    Covariate.Kind kind =
        NodeCovariate.kindOf(
            field,
            entries,
            shape,
            columns.covariates().labels().contains(field),
            VemSettings.LABELS.key());
    for (int node = 0; node < shape.total(); node++) {
      if (nodes.entry(node).isEmpty() && kind.reads(shape.sideOf(node))) {
        throw field
            .header()
            .refusal(
                "it lacks the node "
                    + Names.quote(nodes.name(node))
                    + ", which then has no "
                    + Names.quote(field.name())
                    + ". With a covariate, every node needs a row.");
      }
    }
    return NodeCovariate.of(field, entries, shape, kind);
  }

  public boolean isEmpty() {
    return fields.isEmpty();
  }

  public String term(int k) {
    return kinds.get(k).term(fields.get(k).name());
  }

  public List<Covariate> fitted(List<Effect> effects) {
    return IntStream.range(0, effects.size())
        .mapToObj(
            k ->
                new Covariate(
                    fields.get(k).name(),
                    kinds.get(k),
                    effects.get(k).estimate(),
                    effects.get(k).mean()))
        .toList();
  }
}
