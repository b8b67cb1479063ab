package org.gibbsblocks.test.knime.inside;

import static org.gibbsblocks.test.knime.inside.Example.listed;

import java.io.IOException;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.test.knime.inside.Example.Note;
import org.knime.core.data.def.IntCell;
import org.knime.core.node.workflow.FlowVariable;

/** The examples of the block model nodes. */
final class NetworkExamples {
  static final List<Example> ALL =
      List.of(
          new Example("blocks-and-links", NetworkExamples::karate, NetworkExamples::karateNotes, 1),
          new Example("network-report", NetworkExamples::report, NetworkExamples::reportNotes, 1),
          new Example(
              "scheduled-run", NetworkExamples::scheduled, NetworkExamples::scheduledNotes, 0));

  private static final String READER_PATH = "settings/file_selection/path";
  private static final String WRITER_PATH = "settings/file_chooser_settings/path";

  private NetworkExamples() {}

  private static void karate(Canvas canvas, Flow flow) throws Exception {
    Step edges = canvas.put(0, 0.8, "Friendships", Base.reader(flow, "karate.csv"));
    Step members = canvas.put(1, 1.5, "Members and clubs", Base.reader(flow, "karate-members.csv"));
    Step plain = flow.add("sbm-vem").set("degree-corrected", "false").set("blocks", "2");
    canvas.put(1, 0, "View: the hubs", plain.in("edges", edges.out()));
    Step fit = flow.add("sbm-vem").in("edges", edges.out()).in("nodes", members.out());
    canvas.put(2, 1.3, "View: the two clubs", fit);
    canvas.put(
        4,
        1.6,
        "Blocks against clubs",
        Base.groupBy(
            flow, fit.out("nodes"), List.of("Block", "Club"), "Node", IntCell.TYPE, "Count"));
    canvas.put(
        4,
        0,
        "Likeliest new friends",
        fitted(flow.add("sbm-predictor").set("top", "10"), fit, edges));
    canvas.put(5, 0.8, "View: does it fit?", fitted(flow.add("sbm-diagnostics"), fit, edges));
  }

  private static Step fitted(Step step, Step fit, Step edges) {
    return step.in("edges", edges.out())
        .in("memberships", fit.out("memberships"))
        .in("blocks", fit.out("blocks"));
  }

  /** The members of the smaller block of the plain fit. */
  static List<String> hubs(Flow karate) {
    Sheet nodes = karate.ours().get(0).out("nodes").sheet();
    return Stream.of("1", "2")
        .map(block -> nodes.where("Block", block).column("Node"))
        .min(Comparator.comparing(List::size))
        .orElseThrow();
  }

  private static List<Note> karateNotes(Flow flow) {
    Sheet edges = flow.step("CSV Reader").out().sheet();
    Step fit = flow.ours().get(1);
    Sheet nodes = fit.out("nodes").sheet();
    List<String> hubs = hubs(flow);
    Map<Boolean, IntSummaryStatistics> friends =
        nodes.column("Node").stream()
            .collect(
                Collectors.partitioningBy(
                    hubs::contains,
                    Collectors.summarizingInt(
                        node ->
                            edges.where("Source", node).rows().size()
                                + edges.where("Target", node).rows().size())));
    Sheet pairs = flow.step("SBM Predictor").out().sheet();
    return List.of(
        Note.of(
            "Zachary's karate club: why hubs are a block",
            """
            %d members had %d friendships when their club split (W. W. Zachary, 1977). Execute all, then click each *SBM VEM* for its view.
            A block holds members who connect alike. The upper fit has two, and no correction for degrees, so all in a block should have equally many friends. The members %s have %d to %d, the others at most %d. So these hubs become a block, although they are on opposite sides.""",
            nodes.rows().size(),
            edges.rows().size(),
            listed(hubs),
            friends.get(true).getMin(),
            friends.get(true).getMax(),
            friends.get(false).getMax()),
        Note.of(
            "The two clubs",
            """
            The lower fit is automatic. It corrects for degrees, so it goes by whom one knows, and not by how many. Its %.0f blocks put %d of the %d members in their true club; see *GroupBy*.
            *SBM Diagnostics* says: %s. By *SBM Predictor*, the likeliest missing friendship is that of %s and %s.""",
            fit.out("summary").sheet().number("Blocks", 0),
            Sheet.agreeing(nodes.column("Block"), nodes.column("Club")),
            nodes.rows().size(),
            IsingExamples.verdict(flow.step("SBM Diagnostics")),
            pairs.column("Source").get(0),
            pairs.column("Target").get(0)));
  }

  private static void report(Canvas canvas, Flow flow) throws Exception {
    Step edges = canvas.put(0, 0, "Any edge list", Base.reader(flow, "karate.csv"));
    Step fit = canvas.put(2, 0, "Find the blocks", flow.add("sbm-vem").in("edges", edges.out()));
    Step checks = canvas.put(3, 0.8, "Check them", fitted(flow.add("sbm-diagnostics"), fit, edges));
    Note about =
        Note.of(
            "Network report",
            "Finds the blocks of a network, and shows them beside the checks of their fit.");
    canvas.component(2, 0, "View: blocks and checks", about, fit, checks);
  }

  private static List<Note> reportNotes(Flow flow) {
    Step diagnostics = flow.step("SBM Diagnostics");
    Sheet checks = diagnostics.out("summary").sheet();
    return List.of(
        Note.of(
            "A component with a composite view",
            """
            *Network report* holds SBM VEM and SBM Diagnostics, and shows their views on one page. All settings are automatic, so you can copy it behind any edge list.
            Execute all, then click the component for its view. Ctrl and a double click open it, to change its nodes or its layout."""),
        Note.of(
            "What it finds",
            """
            On the left are the %.0f blocks of the karate club (W. W. Zachary, 1977).
            On the right, the club stands beside %.0f networks drawn from that fit. A star would mark what the blocks fail to explain. The verdict of its %.0f checks: %s.""",
            flow.step("SBM VEM").out("summary").sheet().number("Blocks", 0),
            checks.number("Simulations", 0),
            checks.number("Checks", 0),
            IsingExamples.verdict(diagnostics)));
  }

  private static void scheduled(Canvas canvas, Flow flow) throws Exception {
    String input = "knime://knime.workflow/data/karate.csv";
    String output = "knime://knime.workflow/data/blocks.csv";
    flow.define(
        new FlowVariable("input", input),
        new FlowVariable("output", output),
        new FlowVariable("seed", 1));
    Step reader = Base.reader(flow, "karate.csv");
    canvas.put(0, 1, "Variable: input", byUrl(reader, READER_PATH, input, "input"));
    Step fit = flow.add("sbm-vem").in("edges", reader.out()).control("seed", "seed");
    canvas.put(1, 0, "Variable: seed", fit);
    Step recorded =
        canvas.put(3, 0, "Record the seed", Base.appendVariable(flow, "seed", fit.out("nodes")));
    Step writer =
        Base.add(flow, "io.filehandling.csv.writer.CSVWriter2NodeFactory").in(1, recorded.out());
    writer.set("settings/file_chooser_settings/if_path_exists", "overwrite");
    canvas.put(4, 0, "Variable: output", byUrl(writer, WRITER_PATH, output, "output"));
    Step checks = flow.add("sbm-diagnostics").set("on-failure", "missing");
    canvas.put(4, 1, "View: does it fit?", fitted(checks, fit, reader));
  }

  private static Step byUrl(Step step, String location, String url, String variable)
      throws Exception {
    return Base.locate(step, "CUSTOM_URL", "10000", url).control(location + "/path", variable);
  }

  private static List<Note> scheduledNotes(Flow flow) throws IOException {
    Sheet written = Sheet.of(flow.folder().resolve("data/blocks.csv"));
    return List.of(
        Note.of(
            "A scheduled run",
            """
            Reads an edge list, finds its blocks, and writes each node's block to a CSV file. The workflow variables *input* and *output* are the two files' URLs, and *seed* is the fit's seed.
            KNIME's batch executor sets each by an option:
            -workflow.variable=seed,7,int"""),
        Note.of(
            "What it finds",
            """
            As saved, it reads the karate club (W. W. Zachary, 1977) and writes %d members in %d blocks to blocks.csv, in the workflow's data folder.
            New data may not suit the model, so look at the view of *SBM Diagnostics* now and then. Here it says: %s. Its Verdict is also a flow variable, by which a run can raise an alarm.""",
            written.rows().size(),
            written.column("Block").stream().distinct().count(),
            IsingExamples.verdict(flow.step("SBM Diagnostics"))));
  }
}
