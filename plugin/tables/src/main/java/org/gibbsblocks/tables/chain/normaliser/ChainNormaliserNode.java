package org.gibbsblocks.tables.chain.normaliser;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.core.chain.ChainMethod;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.PotentialColumns;
import org.gibbsblocks.tables.chain.sequences.SequenceColumns;
import org.gibbsblocks.tables.chain.sequences.SequenceSettings;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.settings.TextSetting;

/** The Gibbs Chain Normaliser: the constant, marginals and conditional laws of a chain. */
public final class ChainNormaliserNode implements TableNode {
  public static final InPort SEQUENCES =
      InPort.optional("sequences", "Sequences to score. " + SequenceSettings.FORMS)
          .ofObservations();

  static final SequenceSettings SEQUENCE_COLUMNS = SequenceSettings.of(SEQUENCES);

  static final OutPort SUMMARY =
      OutPort.summary("The chain in one row.")
          .column(
              "Log Z, Z", "The normalising constant. Z is missing where a number cannot hold it.")
          .column("Entropy", "Of a whole sequence, in nats.")
          .column("Length, States", "The size of the chain.")
          .column("Method, Scale", "What ran, and how the potentials were read.");
  static final OutPort MARGINALS =
      new OutPort("marginals", "A row for each position and state.")
          .column("Position, State, Probability", "The probability of the state there.")
          .column(
              "Future potential",
              "The log of the total weight of all that can follow. Missing for rings and for "
                  + "lags above 1.")
          .column("On best path", "Marks one most probable sequence.");
  static final OutPort TRANSITIONS =
      new OutPort("transitions", "A row for each position and pair of states.")
          .column(
              "Position, Previous state, State, Joint probability", "The probability of the pair.")
          .column("Forward probability", "Of State, given Previous state.")
          .column("Backward probability", "Of Previous state, given State.");
  static final OutPort SCORES =
      new OutPort("scores", "A row for each observed position of the sequences.")
          .column("Sequence, Position, State, Frequency", "As in the input.")
          .column(
              "Log prefix probability",
              "Of the sequence up to here, so its last row has its whole log probability.")
          .column("Log probability given future", "The same, given the rest of the sequence.")
          .column("Probability given neighbours", "Of this state, given all the others.");

  static final TextSetting POSITIONS =
      new TextSetting(
          About.of(
                  "positions",
                  "Positions to report",
                  "Positions and ranges, such as 1-10, 500, 1e9, or the word all. If it is empty, the"
                      + " marginals and the transitions have every position where that makes at most a"
                      + " million rows, and else as many as fit from both ends.")
              .whenEmpty("all that fit; or type 1-10, 500"),
          "");

  static final ChoiceSetting<ChainMethod> METHOD =
      new ChoiceSetting<>(
          About.of(
                  "method",
                  "Method",
                  "All methods are exact and agree; auto takes the cheapest. Recursion takes a"
                      + " position at a time. Matrix power and diagonalisation leap over the"
                      + " stretches where the potentials stay the same; where diagonalisation"
                      + " would lose accuracy, matrix power runs instead. Enumeration adds up every"
                      + " sequence, and is for short chains only.")
              .asAdvanced(),
          ChainMethod.class);

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "chain-normaliser",
        "Gibbs Chain Normaliser",
        "Computes the exact normalising constant and probabilities of a chain of states.",
        """
        A Gibbs chain gives each sequence of states a probability in proportion to the exponential \
        of its potentials: one for the state at each position, and one for each pair of \
        neighbours. This node computes the normalising constant Z, the probability of each state \
        and transition along the chain, the entropy and the most probable sequence. It also scores \
        observed sequences, which may have gaps.

        Potentials may vary with position, forbid states or transitions, and couple positions \
        several steps apart. All results are exact. A chain that is the same at all but a few \
        positions may have up to 10^15 of them.""",
        List.of("Markov chain", "partition function", "transfer matrix", "Viterbi", "sequence"),
        List.of(ChainSettings.POTENTIALS, SEQUENCES),
        List.of(SUMMARY, MARGINALS, TRANSITIONS, SCORES),
        "The probability of each state along the chain, the transition matrix, and the least probable of the sequences.");
  }

  @Override
  public List<Section> ownSections() {
    return List.of(
        ChainSettings.CHAIN,
        Section.of("Computation", POSITIONS, METHOD),
        ChainSettings.COLUMNS,
        new Section("Sequences", SEQUENCE_COLUMNS.all()));
  }

  @Override
  public Set<String> groupableColumns() {
    return Set.of("Sequence");
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    Header header = headers.get(ChainSettings.POTENTIALS);
    Optional<PotentialColumns> potentials = PotentialColumns.of(new ColumnRoles(header, settings));
    Optional<SequenceColumns> sequences =
        headers
            .find(SEQUENCES)
            .map(
                found ->
                    SequenceColumns.of(
                        SEQUENCE_COLUMNS, new ColumnRoles(found, settings), settings));
    if (sequences.isEmpty()) {
      PotentialColumns.requireLength(potentials, settings);
    }
    TypedPositions.parse(settings.get(POSITIONS));
    Optional<Field> observed = sequences.flatMap(SequenceColumns::position);
    Column position =
        Column.of("Position", PotentialColumns.positionType(potentials, observed, settings));
    Column state = Column.of("State", PotentialColumns.stateType(potentials, header));
    return Map.of(
        SUMMARY,
        Schema.of(
            Column.real("Log Z"),
            Column.real("Z"),
            Column.longInteger("Length"),
            Column.integer("States"),
            Column.real("Entropy"),
            Column.text("Method"),
            Column.text("Scale")),
        MARGINALS,
        Schema.of(
            position,
            state,
            Column.real("Probability"),
            Column.real("Future potential"),
            Column.flag("On best path")),
        TRANSITIONS,
        Schema.of(
            position,
            state.named("Previous state"),
            state,
            Column.real("Joint probability"),
            Column.real("Forward probability"),
            Column.real("Backward probability")),
        SCORES,
        scoreColumns(sequences, state));
  }

  /** The keys have the types of the sequences', so that the two tables can be joined. */
  private static Schema scoreColumns(Optional<SequenceColumns> sequences, Column state) {
    return Schema.of(
            sequences.map(SequenceColumns::sequenceColumn).orElse(Column.longInteger("Sequence")),
            sequences.map(SequenceColumns::positionColumn).orElse(Column.longInteger("Position")),
            sequences.filter(all -> !all.wide()).map(all -> all.stateColumn("State")).orElse(state),
            Column.real("Log prefix probability"),
            Column.real("Log probability given future"),
            Column.real("Probability given neighbours"))
        .plus(
            sequences.flatMap(SequenceColumns::frequency).stream()
                .map(any -> Column.real("Frequency"))
                .toList());
  }

  @Override
  public Result compute(Job job) {
    return new NormalisedChain(job);
  }
}
