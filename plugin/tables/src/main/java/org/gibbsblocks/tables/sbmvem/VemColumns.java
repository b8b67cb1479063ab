package org.gibbsblocks.tables.sbmvem;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.PairColumns;
import org.gibbsblocks.tables.settings.Settings;

/** The columns that SBM VEM reads, and those it writes. */
record VemColumns(
    PairColumns ends,
    Optional<Field> weight,
    Optional<PairColumns> unobserved,
    Optional<Field> node,
    boolean nodeIsUnnamed,
    Optional<Field> side,
    Optional<Field> initialBlock) {
  private static final Column SIDE = Column.text("Side");
  private static final Column BLOCK = Column.integer("Block");
  private static final Column PROBABILITY = Column.real("Probability");
  private static final Column BLOCKS = Column.integer("Blocks");
  private static final Column TARGET_BLOCKS = Column.integer("Target blocks");
  private static final Column ELBO = Column.real("ELBO");
  private static final Schema FIT =
      Schema.of(
          BLOCKS,
          TARGET_BLOCKS,
          ELBO,
          Column.real("ICL"),
          Column.integer("Iterations"),
          Column.flag("Converged"));

  static VemColumns of(Headers headers, Settings settings) {
    PairColumns ends = VemSettings.ENDS.get(headers, settings);
    return new VemColumns(
        ends,
        VemSettings.WEIGHT.find(headers, settings, ends.source(), ends.target()),
        headers
            .find(VemPorts.UNOBSERVED)
            .map(header -> unobserved(header, ends, headers, settings)),
        headers.find(VemPorts.NODES).map(header -> node(header, headers, settings)),
        headers.has(VemPorts.NODES) && namedNode(headers, settings).isEmpty(),
        VemSettings.SIDE.find(headers, settings),
        VemSettings.INITIAL_BLOCK.find(headers, settings));
  }

  /** Unless they are chosen, the columns named as those of the edges come first. */
  private static PairColumns unobserved(
      Header header, PairColumns ends, Headers headers, Settings settings) {
    PairColumns.Choice choice = VemSettings.UNOBSERVED_ENDS;
    boolean chosen = !(settings.get(choice.source()) + settings.get(choice.target())).isEmpty();
    Optional<Field> source = header.find(ends.source().name());
    Optional<Field> target = header.find(ends.target().name());
    return !chosen && source.isPresent() && target.isPresent()
        ? new PairColumns(source.get(), target.get())
        : choice.get(headers, settings);
  }

  private static Optional<Field> namedNode(Headers headers, Settings settings) {
    return VemSettings.NODE
        .find(headers, settings)
        .or(() -> headers.get(VemPorts.NODES).find("Name"));
  }

  private static Field node(Header header, Headers headers, Settings settings) {
    return namedNode(headers, settings)
        .or(() -> header.fields().stream().filter(only -> header.schema().size() == 1).findFirst())
        .orElseThrow(() -> VemSettings.NODE.missingFrom(header));
  }

  /** Refuses a law of real weights that has no weights, or is to be degree-corrected. */
  void requireFor(Law law, boolean degreeCorrected) {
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
    if (weight.isEmpty()) {
      throw VemSettings.WEIGHT
          .about()
          .refusal("is needed for " + name + ". Name the column, or choose another law.");
    }
  }

  /** The columns of the nodes table that pass through. */
  List<Field> kept() {
    return node.map(id -> id.header().fields().stream().filter(other -> !other.equals(id)).toList())
        .orElse(List.of());
  }

  Map<OutPort, Schema> schemas() {
    List<Field> naming = new ArrayList<>(ends.both());
    unobserved.ifPresent(pair -> naming.addAll(pair.both()));
    node.ifPresent(naming::add);
    Column name = Column.keys("Node", naming.stream().map(Field::column).toList());
    List<Column> users =
        Schema.renamedAround(
            kept().stream().map(Field::column).toList(), List.of(name, SIDE, BLOCK, PROBABILITY));
    return Map.of(
        VemPorts.NODES_OUT,
        Schema.of(name, SIDE).plus(users).plus(List.of(BLOCK, PROBABILITY)),
        VemPorts.MEMBERSHIPS,
        Schema.of(
            name,
            SIDE,
            BLOCK,
            PROBABILITY,
            Column.real("Out propensity"),
            Column.real("In propensity")),
        VemPorts.BLOCKS,
        BlocksTable.SCHEMA,
        VemPorts.SELECTION,
        FIT.plus(List.of(Column.flag("Selected"))),
        VemPorts.TRACE,
        Schema.of(Column.integer("Iteration"), ELBO),
        VemPorts.SUMMARY,
        FIT.plus(
            List.of(
                Column.text("Network"),
                Column.text("Law"),
                Column.flag("Degree corrected"),
                Column.integer("Nodes"),
                Column.longInteger("Edges"),
                Column.longInteger("Unobserved pairs"))));
  }
}
