package org.gibbsblocks.tables.sbm.vem.input;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The columns that the settings name as covariates, in their order.
 *
 * @param labels those of the nodes whose numbers are labels
 */
public record CovariateColumns(List<Field> all, List<Field> labels) {
  /** {@code edges} is empty for a matrix, whose columns are nodes. */
  static CovariateColumns of(
      Optional<ColumnRoles> edges, Optional<ColumnRoles> nodes, Settings settings) {
    List<Field> labels =
        nodes.map(roles -> VemSettings.LABELS.get(roles.header(), settings)).orElse(List.of());
    Set<Field> all = new LinkedHashSet<>();
    for (String name : settings.get(VemSettings.COVARIATES)) {
      List<Field> found =
          Stream.concat(edges.stream(), nodes.stream())
              .flatMap(roles -> roles.header().find(name).stream())
              .toList();
      if (found.size() > 1) {
        throw VemSettings.COVARIATES
            .about()
            .refusal(
                "names "
                    + Names.quote(name)
                    + ", which both the edges and the nodes table have. Rename one of the two.");
      }
      if (found.isEmpty()) {
        throw edges
            .or(() -> nodes)
            .map(
                roles ->
                    roles
                        .header()
                        .lacks(
                            "there is no column "
                                + Names.quote(name)
                                + ", which the setting covariates names"
                                + (edges.isPresent() && nodes.isPresent()
                                    ? ", nor has the nodes table one. "
                                    : ". ")
                                + roles.header().listing()))
            .orElseGet(
                () ->
                    VemSettings.COVARIATES
                        .about()
                        .refusal(
                            "needs a nodes table, or edges with a row for each pair: a matrix has no room for covariates."));
      }
      all.add(found.get(0));
    }
    all.addAll(labels);
    all.forEach(
        field -> (isOfNodes(field) ? nodes : edges).orElseThrow().assign("Covariate", field));
    return new CovariateColumns(List.copyOf(all), labels);
  }

  static boolean isOfNodes(Field field) {
    return field.header().port().equals(VemPorts.NODES);
  }

  public List<Field> ofNodes() {
    return all.stream().filter(CovariateColumns::isOfNodes).toList();
  }

  List<Field> ofEdges() {
    return all.stream().filter(field -> !isOfNodes(field)).toList();
  }
}
