package org.gibbsblocks.tables.sbm;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.sbm.model.PairEffects;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.terms.Covariate;
import org.gibbsblocks.tables.sbm.terms.NodeCovariate;
import org.gibbsblocks.tables.sbm.terms.PairValues;

/**
 * The covariates of a fit: those of nodes from its memberships, those of pairs from a table of
 * pairs.
 */
public final class FittedCovariates {
  private final List<Covariate> ofPairs;
  private final List<Covariate> ofNodes;
  private final List<NodeCovariate> nodeValues;

  public FittedCovariates(BlocksTable table, MembershipsTable nodes) {
    ofPairs =
        table.covariates().stream().filter(each -> each.kind() == Covariate.Kind.PAIR).toList();
    ofNodes = table.nodeCovariates();
    nodeValues = nodes.covariates();
  }

  /** The covariates that a table of pairs has to bring, as far as the columns tell. */
  public static List<String> neededOfPairs(Header blocks, Optional<Header> memberships) {
    return Covariate.namesIn(blocks).stream()
        .filter(
            name -> memberships.flatMap(header -> header.find(Covariate.VALUE + name)).isEmpty())
        .toList();
  }

  /** Gives the columns of these covariates their role, or refuses the table. */
  public static List<Field> columns(List<String> names, ColumnRoles pairs) {
    Header header = pairs.header();
    return names.stream()
        .map(
            name ->
                pairs.assign(
                    "Covariate",
                    header
                        .find(name)
                        .orElseThrow(
                            () ->
                                header.lacks(
                                    String.format(
                                        "the fit has an effect of %s, so each pair needs its value. Add that column or, for a covariate of nodes, connect the memberships of the same fit. %s",
                                        Names.quote(name), header.listing())))))
        .toList();
  }

  public List<Field> columns(ColumnRoles pairs) {
    return columns(ofPairs.stream().map(Covariate::name).toList(), pairs);
  }

  public boolean needsPairs() {
    return !ofPairs.isEmpty();
  }

  /** What all covariates add for a row with these {@link #columns}; NaN where one is missing. */
  public double effect(Row row, List<Field> columns, int source, int target) {
    double sum = ofNodes(source, target);
    for (int k = 0; k < ofPairs.size(); k++) {
      Field field = columns.get(k);
      sum += field.isMissing(row) ? Double.NaN : ofPairs.get(k).at(PairValues.number(field, row));
    }
    return sum;
  }

  /** The same for all pairs of a layer, with the values of those columns. */
  public PairEffects effects(PairValues values, int layer) {
    return (source, target) -> {
      double sum = ofNodes(source, target);
      for (int k = 0; k < ofPairs.size(); k++) {
        sum += ofPairs.get(k).at(values.column(k)[values.grid().index(layer, source, target)]);
      }
      return sum;
    };
  }

  /** What the covariates of nodes add. */
  public double ofNodes(int source, int target) {
    double sum = 0;
    for (int k = 0; k < ofNodes.size(); k++) {
      sum += ofNodes.get(k).at(nodeValues.get(k).of(source, target));
    }
    return sum;
  }
}
