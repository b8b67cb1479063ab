package org.gibbsblocks.tables.sbm.vem.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.ColumnRoles.Pair;
import org.gibbsblocks.tables.read.EdgeFormat;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The columns that SBM VEM reads.
 *
 * @param pairs empty where the edges are a matrix
 */
public record VemColumns(
    Optional<EdgeFormat.Columns> pairs,
    Optional<Field> layer,
    CovariateColumns covariates,
    Optional<Pair> unobserved,
    Optional<Field> node,
    boolean nodeIsUnnamed,
    Optional<Field> side,
    Optional<Field> initialBlock) {
  /** {@code roles} gives those of a connected port. */
  public static VemColumns of(
      Headers headers, Settings settings, Function<InPort, ColumnRoles> roles) {
    ColumnRoles edges = roles.apply(VemPorts.EDGES);
    VemSettings.IGNORED.get(edges.header(), settings).forEach(one -> edges.assign("Ignored", one));
    Optional<EdgeFormat.Columns> pairs = VemSettings.edgeFormat(settings).columns(edges);
    Optional<ColumnRoles> nodes = headers.find(VemPorts.NODES).map(Header::port).map(roles);
    Optional<Field> named = nodes.flatMap(table -> table.find(VemSettings.NODE));
    Optional<Field> node = named.or(() -> nodes.map(VemColumns::loneColumn));
    return new VemColumns(
        pairs,
        pairs.flatMap(any -> LayerNames.column(edges, VemSettings.LAYER)),
        CovariateColumns.of(pairs.map(any -> edges), nodes, settings),
        headers
            .find(VemPorts.UNOBSERVED)
            .map(
                header ->
                    VemSettings.UNOBSERVED_ENDS.get(roles.apply(header.port()), pairs, settings)),
        node,
        nodes.isPresent() && named.isEmpty(),
        nodes.flatMap(table -> table.find(VemSettings.SIDE)),
        nodes.flatMap(VemColumns::initialBlock));
  }

  /** The grouping may be any column, also one that has a role already. */
  private static Optional<Field> initialBlock(ColumnRoles roles) {
    return roles
        .stated(VemSettings.INITIAL_BLOCK)
        .map(
            field -> roles.unused().contains(field) ? roles.get(VemSettings.INITIAL_BLOCK) : field);
  }

  private static Field loneColumn(ColumnRoles roles) {
    if (roles.header().schema().size() != 1) {
      throw VemSettings.NODE.missingFrom(roles.header());
    }
    return roles.assign(VemSettings.NODE.role(), roles.header().field(0));
  }

  /** Refuses a law of real weights that has no weights, or is to be degree-corrected. */
  public void requireFor(Law law, boolean degreeCorrected) {
    if (law.edgeLaw().support() != EdgeLaw.Support.REALS) {
      return;
    }
    String name = "the " + Option.idOf(law) + " law";
    if (degreeCorrected) {
      throw VemSettings.DEGREE_CORRECTED
          .about()
          .refusal(
              "is for binary edges and counts, not for "
                  + name
                  + ". Switch it off, or set law to bernoulli to ignore the weights.");
    }
    if (pairs.isPresent() && pairs.get().weight().isEmpty()) {
      throw VemSettings.WEIGHT
          .about()
          .refusal("is needed for " + name + ". Name the column, or choose another law.");
    }
  }

  /** The columns of the nodes table that pass through. */
  public List<Field> kept() {
    return node.map(id -> id.header().fields().stream().filter(other -> !other.equals(id)).toList())
        .orElse(List.of());
  }

  /** A matrix names its nodes in the header, which has no type, so the nodes table decides. */
  public Column nodeColumn() {
    List<Field> naming = new ArrayList<>();
    if (pairs.isPresent()) {
      Stream.concat(Stream.of(pairs.get().ends()), unobserved.stream())
          .forEach(ends -> naming.addAll(List.of(ends.first(), ends.second())));
    }
    node.ifPresent(naming::add);
    return Column.keys("Node", naming.stream().map(Field::column).toList());
  }
}
