package org.gibbsblocks.tables.chain.learner;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gibbsblocks.tables.chain.sequences.SequenceColumns;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** The Gibbs Chain Learner: a Markov, Gibbs or hidden Markov chain from sequences. */
public final class ChainLearnerNode implements TableNode {
  static final OutPort POTENTIALS =
      new OutPort(
              "potentials",
              "The fitted chain, or that of the hidden states. Gibbs Chain Normaliser and Gibbs"
                  + " Chain Sampler take it as it is.")
          .column(
              "Earlier states, Previous state, State",
              "The transition. Without a Previous state, the row is that of a single state.")
          .column(
              "Position, Lag",
              "Where the row holds, if not everywhere, and how far apart its two states are.")
          .column("Probability", "Of State after the states before it.")
          .column("Potential, Std. error", "In place of Probability, for the kind gibbs.")
          .column("Count", "How often it was seen; for hidden states, how often it is expected.")
          .column("Lower, Upper", "The 95% interval.")
          .column("First position, Length, Cyclic", "The extent of the chain.");
  static final OutPort SELECTION =
      new OutPort("selection", "A row for each model that was tried.")
          .column("Order, Hidden states", "The model.")
          .column(
              "Log-likelihood, Parameters, Positions, BIC",
              "Lower BIC is better. Orders are compared on the positions that all of them "
                  + "predict.")
          .column("Selected", "Marks the chosen model.");
  static final OutPort STATES =
      new OutPort("states", "For a hidden model, a row for each position and hidden state.")
          .column(
              "Sequence, Position, State, Probability",
              "The probability of the state, given the whole sequence.")
          .column("On best path", "Marks the most probable path.");
  static final OutPort EMISSIONS =
      new OutPort("emissions", "For a hidden model, what each hidden state gives.")
          .column("State, Count", "The hidden state, and how many observations are expected of it.")
          .column(
              "Observation, Probability, Lower, Upper",
              "For categorical observations, with the 95% interval.")
          .column("Mean, Standard deviation", "For Gaussian observations.");
  static final OutPort SUMMARY =
      OutPort.summary("The chosen model in one row.")
          .column("Model, Order, Hidden states", "What was fitted.")
          .column(
              "Log-likelihood, Parameters, BIC", "Of the whole sequences, first states included.")
          .column("Sequences, Positions", "The size of the data.");

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "chain-learner",
        "Gibbs Chain Learner",
        "Learns a Markov chain, a Gibbs chain or a hidden Markov model from sequences.",
        """
        Estimates how states follow one another, by maximum likelihood, from sequences that may \
        differ in length and have gaps. By default it fits a Markov chain, and chooses by BIC how \
        many earlier states matter.

        Pass the potentials to Gibbs Chain Normaliser to score sequences and find the unusual ones, \
        or to Gibbs Chain Sampler to simulate new ones.""",
        List.of(
            "Markov chain",
            "hidden Markov model",
            "HMM",
            "Baum-Welch",
            "transition matrix",
            "sequence analysis"),
        List.of(LearnerSettings.SEQUENCES),
        List.of(POTENTIALS, SELECTION, STATES, EMISSIONS, SUMMARY),
        "The transitions, the share of each state along the positions, and BIC.");
  }

  @Override
  public List<Section> ownSections() {
    return LearnerSettings.SECTIONS;
  }

  @Override
  public Set<String> groupableColumns() {
    return Set.of("Sequence");
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    ColumnRoles roles = new ColumnRoles(headers.get(LearnerSettings.SEQUENCES), settings);
    SequenceColumns columns = SequenceColumns.of(LearnerSettings.COLUMNS, roles, settings);
    TrainingSequences.refuseUnusedWeights(columns);
    LearnerSettings.Kind kind = settings.get(LearnerSettings.KIND);
    Column hidden = Column.integer("State");
    Column state = kind == LearnerSettings.Kind.HIDDEN ? hidden : columns.stateColumn("State");
    Schema score =
        Schema.of(
            Column.integer("Order"),
            Column.integer("Hidden states"),
            Column.real("Log-likelihood"),
            Column.longInteger("Parameters"),
            Column.real("BIC"),
            Column.real("Positions"));
    return Map.of(
        POTENTIALS,
        PotentialsWriter.columns(
            kind == LearnerSettings.Kind.GIBBS, columns.positionColumn(), state),
        SELECTION,
        score.plus(List.of(Column.flag("Selected"))),
        STATES,
        Schema.of(
            columns.sequenceColumn(),
            columns.positionColumn(),
            hidden,
            Column.real("Probability"),
            Column.flag("On best path")),
        EMISSIONS,
        Schema.of(hidden, columns.stateColumn("Observation"))
            .plus(PotentialsWriter.PROBABILITY)
            .plus(List.of(Column.real("Mean"), Column.real("Standard deviation"))),
        SUMMARY,
        score.plus(List.of(Column.integer("Sequences"), Column.text("Model"))));
  }

  @Override
  public Result compute(Job job) {
    return new LearnerResult(job);
  }
}
