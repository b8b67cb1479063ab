package org.gibbsblocks.tables.sbm.vem.input;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.read.EdgeEnds;
import org.gibbsblocks.tables.read.EdgeFormat;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.edges.EdgeLayout;
import org.gibbsblocks.tables.sbm.edges.UnobservedEnds;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.settings.WholeSetting;

/** The settings of SBM VEM. */
public final class VemSettings {
  enum KindChoice {
    AUTO,
    UNDIRECTED,
    DIRECTED,
    BIPARTITE;

    Optional<NetworkKind> kind() {
      return Option.find(NetworkKind.class, name());
    }
  }

  public enum LawChoice implements Option.Labelled {
    AUTO,
    BERNOULLI,
    POISSON,
    GAUSSIAN,
    ZERO_INFLATED_GAUSSIAN,
    NEGATIVE_BINOMIAL;

    public Optional<Law> law() {
      return Option.find(Law.class, name());
    }

    @Override
    public String label() {
      return law().map(Law::label).orElse("Automatic");
    }
  }

  public enum DegreeCorrection {
    AUTO,
    TRUE,
    FALSE
  }

  public enum BlockCriterion {
    EVIDENCE,
    ICL
  }

  private static final Condition NO_START = Condition.connected(VemPorts.START).negate();
  private static final Condition HAS_NODES = Condition.connected(VemPorts.NODES);

  static final EdgeEnds ENDS =
      EdgeEnds.of(
          VemPorts.EDGES,
          About.of("source-column", "Source column", "The node that an edge leaves."),
          About.of("target-column", "Target column", "The node that an edge reaches."));
  static final ColumnSetting WEIGHT =
      EdgeFormat.weightSetting(
          About.of(
              "weight-column",
              "Weight column",
              "The edge's count or strength. Without one, each row is one edge."),
          VemPorts.EDGES);
  static final ColumnListSetting IGNORED =
      new ColumnListSetting(
              About.of(
                      "ignored-columns",
                      "Columns to ignore",
                      "Columns of the edges that have no say in the network. Without this, one that"
                          + " might, such as a count, stops the node. Name a Layer column here to pool its layers.")
                  .asAdvanced(),
              List.of(VemPorts.EDGES))
          .holding(ColumnKind.ANY);
  static final ColumnSetting LAYER =
      LayerNames.setting(
          About.of(
              "layer-column",
              "Layer column",
              "Tells several relations among the same nodes apart, such as friendship and advice. They get one set of blocks, and each its own connectivity."),
          VemPorts.EDGES);
  public static final ColumnListSetting COVARIATES =
      new ColumnListSetting(
          About.of(
              "covariates",
              "Covariates",
              "Columns to account for, so that the blocks are those that remain. A column of the edges needs a row for every pair, with the Weight 0 where there is no edge. A column of the nodes gives a pair the absolute difference of two numbers, or 1 where two labels are the same; in a bipartite network with numbers on one side only, that side's number. Up to 12.5 million pairs, as 5,000 nodes have."),
          List.of(VemPorts.EDGES, VemPorts.NODES));
  static final ColumnListSetting LABELS =
      new ColumnListSetting(
          About.of(
                  "same-value-covariates",
                  "Covariates whose numbers are labels",
                  "Covariates of the nodes, such as a class's number, that count by being the same and not by their difference.")
              .asAdvanced()
              .onlyIf(HAS_NODES),
          List.of(VemPorts.NODES));
  static final ChoiceSetting<EdgeLayout> LAYOUT = EdgeLayout.setting(Condition.always());
  static final ChoiceSetting<KindChoice> NETWORK =
      new ChoiceSetting<>(
          About.of(
                  "network",
                  "Kind of network",
                  "Automatic follows a Network column, or the shape of a matrix. Else it is bipartite"
                      + " where no node is both a Source and a Target, and undirected where each"
                      + " pair is listed in one direction, or always in both with equal weights."
                      + " Otherwise it asks.")
              .onlyIf(NO_START),
          KindChoice.class);
  public static final ChoiceSetting<LawChoice> LAW =
      new ChoiceSetting<>(
          About.of(
                  "law",
                  "Edge values (law)",
                  "Automatic follows a Law column. Without one it is Bernoulli for no weights or 0/1,"
                      + " Poisson or negative binomial for counts, whichever has more evidence, Gaussian for real weights on all pairs, and"
                      + " zero-inflated Gaussian for real weights on some. Under Bernoulli any"
                      + " weight but 0 is an edge.")
              .onlyIf(NO_START),
          LawChoice.class);
  public static final ChoiceSetting<DegreeCorrection> DEGREE_CORRECTED =
      new ChoiceSetting<>(
          About.of(
                  "degree-corrected",
                  "Correct for degrees",
                  "Groups nodes by whom they connect to, not by how many edges they have, as a"
                      + " network with hubs needs. Automatic corrects where that has more evidence."
                      + " For binary edges and counts.")
              .onlyIf(NO_START),
          DegreeCorrection.class,
          Map.of(DegreeCorrection.TRUE, "Yes", DegreeCorrection.FALSE, "No"));
  public static final ChoiceSetting<BlockCriterion> CRITERION =
      new ChoiceSetting<>(
          About.of(
                  "criterion",
                  "Criterion",
                  "What chooses the blocks. The evidence integrates the parameters out, and finds"
                      + " small and faint blocks too. ICL is the classic criterion, with mean-field"
                      + " VEM and the Poisson law for counts; it merges small blocks.")
              .asAdvanced()
              .whenNotSaved("icl"),
          BlockCriterion.class,
          Map.of(BlockCriterion.ICL, "ICL"));
  static final OptionalWholeSetting BLOCKS =
      blockCount(
          About.of(
                  "blocks",
                  "Number of blocks",
                  "Automatic chooses it from the data. In a bipartite network it holds for"
                      + " each side.")
              .whenEmpty("chosen from the data")
              .suggesting("2")
              .onlyIf(NO_START));
  static final OptionalWholeSetting TARGET_BLOCKS =
      blockCount(
          About.of(
                  "target-blocks",
                  "Number of target blocks (bipartite)",
                  "For a bipartite network whose target side has a number of blocks of its own.")
              .whenEmpty("as on the source side")
              .suggesting("2")
              .asAdvanced()
              .onlyIf(
                  NO_START.and(NETWORK.isOneOf(List.of(KindChoice.AUTO, KindChoice.BIPARTITE)))));

  private static final Condition CHOSEN = NO_START.and(BLOCKS.isGiven().negate());

  static final WholeSetting MIN_BLOCKS =
      new WholeSetting(
          About.of(
                  "min-blocks", "Minimum number of blocks", "The fewest blocks that may be chosen.")
              .asAdvanced()
              .onlyIf(CHOSEN),
          1L,
          1,
          SideSizes.MOST_BLOCKS);
  static final OptionalWholeSetting MAX_BLOCKS =
      blockCount(
          About.of(
                  "max-blocks",
                  "Maximum number of blocks",
                  "The most blocks that may be chosen. Automatic goes on while more blocks"
                      + " fit better.")
              .whenEmpty("as many as fit better")
              .suggesting("10")
              .asAdvanced()
              .onlyIf(CHOSEN));
  static final ColumnSetting NODE =
      ColumnSetting.guessed(
              About.of(
                      "node-column",
                      "Node column (nodes table)",
                      "The nodes table's identifiers, as in the edges.")
                  .onlyIf(HAS_NODES),
              VemPorts.NODES,
              "Node",
              "id",
              "node id",
              "vertex",
              "vertex id",
              "nodes")
          .orVaguely("name")
          .holding(ColumnKind.KEY);
  static final ColumnSetting SIDE =
      ColumnSetting.guessed(
          About.of(
                  "side-column",
                  "Side column (bipartite)",
                  "For a bipartite network: the side of each node, as source and target or in two"
                      + " words of your own.")
              .asAdvanced()
              .onlyIf(HAS_NODES),
          VemPorts.NODES,
          "Side",
          "bipartite");
  static final ColumnSetting INITIAL_BLOCK =
      ColumnSetting.named(
          About.of(
                  "initial-block-column",
                  "Initial block column",
                  "A grouping in the nodes table to start from, in place of the search. Whole"
                      + " numbers are kept as block numbers; other labels are numbered in"
                      + " alphabetical order. A node without a label starts undecided.")
              .asAdvanced()
              .onlyIf(HAS_NODES.and(NO_START)),
          VemPorts.NODES);
  static final UnobservedEnds UNOBSERVED_ENDS = UnobservedEnds.of(VemPorts.UNOBSERVED);
  public static final OptionalWholeSetting RESTARTS =
      new OptionalWholeSetting(
          About.of(
                  "restarts",
                  "Restarts",
                  "How many searches to run from different starts. More may find a better fit."
                      + " Automatic goes on until they agree, and runs fewer on a large network.")
              .whenEmpty("until searches agree")
              .suggesting("10")
              .asAdvanced(),
          1,
          1000);
  public static final RealSetting TOLERANCE =
      new RealSetting(
          About.of(
                  "tolerance",
                  "Tolerance",
                  "A fit has converged when an iteration changes its objective by less than this share.")
              .asAdvanced(),
          1e-9,
          0,
          1);
  public static final WholeSetting MAX_ITERATIONS =
      new WholeSetting(
          About.of(
                  "max-iterations",
                  "Maximum number of iterations",
                  "Where a fit stops if it has not converged.")
              .asAdvanced(),
          1000L,
          1,
          1_000_000);

  public static final List<Section> SECTIONS =
      List.of(
          Section.of("Edges", LAYOUT, ENDS.source(), ENDS.target(), WEIGHT, LAYER, IGNORED),
          Section.of("Model", NETWORK, LAW, DEGREE_CORRECTED),
          Section.of("Blocks", BLOCKS, TARGET_BLOCKS, MIN_BLOCKS, MAX_BLOCKS),
          Section.of("Nodes", NODE, SIDE, INITIAL_BLOCK),
          Section.of("Covariates", COVARIATES, LABELS),
          UNOBSERVED_ENDS.section(),
          Section.of(
              "Search", CRITERION, RESTARTS, TOLERANCE, MAX_ITERATIONS, CommonSettings.SEED));

  private VemSettings() {}

  static EdgeFormat edgeFormat(Settings settings) {
    return new EdgeFormat(
        ENDS,
        Optional.of(WEIGHT),
        new EdgeFormat.Remedies(
            "name it in weight-column",
            "name it in ignored-columns",
            "set layout to matrix",
            "For one set of blocks over these layers, name it in layer-column. "),
        settings.get(LAYOUT) == EdgeLayout.MATRIX);
  }

  private static OptionalWholeSetting blockCount(About about) {
    return new OptionalWholeSetting(about, 1, SideSizes.MOST_BLOCKS);
  }
}
