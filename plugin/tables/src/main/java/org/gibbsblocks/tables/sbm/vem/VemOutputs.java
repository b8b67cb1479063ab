package org.gibbsblocks.tables.sbm.vem;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.terms.Covariate;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.sbm.vem.input.VemColumns;

/** The output ports of SBM VEM, and their columns. */
final class VemOutputs {
  static final OutPort NODES =
      new OutPort("nodes", "A row for each node, with the other columns of the nodes table.")
          .column("Node, Side", "The node and, in a bipartite network, its side.")
          .column(
              "Block, Probability",
              "Its most probable block, and how probable that is. Blocks are numbered from the "
                  + "largest.");
  static final OutPort MEMBERSHIPS =
      new OutPort(
              "memberships",
              "A row for each node and block. SBM Sampler and SBM Predictor read it.")
          .column(
              "Node, Side, Block, Probability",
              "The probability (τ) that the node is in the block. Rows under 1e-10 are left "
                  + "out.")
          .column(
              "Out propensity, In propensity",
              "Under degree correction, the factor that the node brings to its pairs' "
                  + "connectivity.")
          .column("Value of X", "For each covariate X of the nodes, the node's own value.");
  static final OutPort BLOCKS =
      new OutPort(
              "blocks",
              "The fitted model, in a row for each pair of blocks. SBM Sampler and SBM "
                  + "Predictor read it.")
          .column(
              "Source block, Target block, Connectivity",
              "The probability of an edge between them, or its mean weight (γ).")
          .column("Variance, Presence probability", "For the laws that have them.")
          .column(
              "Source proportion, Target proportion, Source size, Target size",
              "Each block's share of the nodes (π), and the nodes whose most probable block it "
                  + "is.")
          .column("Law, Network, Degree corrected, Edges read as", "The kind of model.")
          .column("Unobserved pairs", "How many pairs the fit left out.")
          .column(
              "Std. error, Lower, Upper",
              "The standard error and the 95% interval of Connectivity, given the number of blocks."
                  + " Missing where no pair, or no weight, was observed.")
          .column("Layer", "Where the edges have one: each layer has its own rows.")
          .column(
              "Effect of X, Mean of X, Kind of X",
              "For each covariate X: its estimate, the value at which Connectivity holds, and how a pair gets its value.");
  static final OutPort SELECTION =
      new OutPort("selection", "A row for each model and number of blocks that was compared.")
          .column("Blocks, Target blocks, Law, Degree corrected", "The model.")
          .column(
              "Log evidence",
              "Larger is better, between any rows. A difference under 3 means little.")
          .column(
              "ICL, ELBO",
              "The classic criterion, and VEM's lower bound of the log-likelihood. Compare them"
                  + " within one kind of model.")
          .column(
              "Bethe log-likelihood",
              "An approximation, where belief propagation gave the memberships.")
          .column(
              "Iterations, Converged, Selected",
              "How far it was fitted, and whether it was chosen.");
  static final OutPort TRACE =
      new OutPort("trace", "A row for each iteration of the selected fit.")
          .column(
              "Iteration, ELBO, Bethe log-likelihood", "The objective. Iteration 0 is the start.");
  static final OutPort SUMMARY =
      OutPort.summary("The selected fit in one row.")
          .column(
              "Blocks, Target blocks, Network, Law, Degree corrected, Criterion",
              "The model, and what chose it.")
          .column(
              "Log evidence, ICL, ELBO, Bethe log-likelihood, Iterations, Converged",
              "As in selection.")
          .column("Nodes, Edges, Unobserved pairs", "The size of the network.");
  static final OutPort HIERARCHY =
      OutPort.optional(
              "hierarchy",
              "A row for each node and level, so that many blocks can be read as a few groups.")
          .column(
              "Level",
              "Level 1 has the blocks of the fit. Each further level joins those of the level below"
                  + " that connect alike, and is there only if the data support it.")
          .column(
              "Node, Side, Block",
              "The node's block at that level. From level 2, the largest is 1 on each side.");
  static final OutPort EFFECTS =
      OutPort.optional("effects", "A row for each covariate; none without covariates.")
          .column("Term", "The covariate, and for a column of the nodes how a pair gets its value.")
          .column(
              "Estimate",
              "What one unit adds to the log odds of an edge, to the log of the mean count, or to the mean of a real weight.")
          .column(
              "Std. error, z, p, Lower, Upper",
              "Its standard error, the test of no effect and the 95% interval, given the blocks that were found.");

  static final List<OutPort> ALL =
      List.of(NODES, MEMBERSHIPS, BLOCKS, SELECTION, TRACE, SUMMARY, HIERARCHY, EFFECTS);

  private static final Column SIDE = Column.text("Side");
  private static final Column BLOCK = Column.integer("Block");
  private static final Column PROBABILITY = Column.real("Probability");
  private static final Column BLOCK_COUNT = Column.integer("Blocks");
  private static final Column TARGET_BLOCKS = Column.integer("Target blocks");
  private static final Column ELBO = Column.real("ELBO");
  private static final Column LAW = Column.text("Law");
  private static final Column CORRECTED = Column.flag("Degree corrected");
  private static final Column EVIDENCE = Column.real("Log evidence");
  private static final Column BETHE = Column.real("Bethe log-likelihood");
  private static final Schema FIT =
      Schema.of(
          BLOCK_COUNT,
          TARGET_BLOCKS,
          ELBO,
          Column.real("ICL"),
          Column.integer("Iterations"),
          Column.flag("Converged"));

  private VemOutputs() {}

  static Map<OutPort, Schema> schemas(VemColumns columns) {
    Column name = columns.nodeColumn();
    List<Column> users =
        Schema.renamedAround(
            columns.kept().stream().map(Field::column).toList(),
            List.of(name, SIDE, BLOCK, PROBABILITY));
    return Map.of(
        NODES,
        Schema.of(name, SIDE).plus(users).plus(List.of(BLOCK, PROBABILITY)),
        MEMBERSHIPS,
        Schema.of(
                name,
                SIDE,
                BLOCK,
                PROBABILITY,
                Column.real("Out propensity"),
                Column.real("In propensity"))
            .plus(
                columns.covariates().ofNodes().stream()
                    .map(field -> field.column().named(Covariate.VALUE + field.name()))
                    .toList()),
        BLOCKS,
        BlocksTable.schema(
            columns.layer().map(LayerNames::output),
            columns.covariates().all().stream().map(Field::name).toList()),
        EFFECTS,
        Schema.of(Column.text("Term"))
            .plus(
                Stream.of("Estimate", "Std. error", "z", "p", "Lower", "Upper")
                    .map(Column::real)
                    .toList()),
        SELECTION,
        FIT.plus(List.of(Column.flag("Selected"), LAW, CORRECTED, EVIDENCE, BETHE)),
        HIERARCHY,
        Schema.of(name, SIDE, Column.integer("Level"), BLOCK),
        TRACE,
        Schema.of(Column.integer("Iteration"), ELBO, BETHE),
        SUMMARY,
        FIT.plus(
            List.of(
                Column.text("Network"),
                LAW,
                CORRECTED,
                Column.integer("Nodes"),
                Column.longInteger("Edges"),
                Column.longInteger("Unobserved pairs"),
                Column.text("Criterion"),
                EVIDENCE,
                BETHE)));
  }
}
