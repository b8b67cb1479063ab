package org.gibbsblocks.test.knime.inside;

import java.nio.file.Path;
import java.util.List;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.workflow.FlowVariable;

/** Builds the example workflows and has KNIME export them. */
public final class Examples {
  private static final String LOOP_START =
      "meta.looper.variable.start.LoopStartVariable3NodeFactory";
  private static final String LOOP_END = "meta.looper.LoopEndDynamicNodeFactory";
  private static final String READER_PATH = "settings/file_selection/path";
  private static final String WRITER_PATH = "settings/file_chooser_settings/path";

  private Examples() {}

  /** Takes the folder for the .knwf files. */
  public static void main(String[] args) throws Exception {
    for (Flow flow :
        List.of(
            chainTable(),
            careers(),
            estimators(),
            curve(),
            segments(),
            questionnaire(),
            blocks(),
            scheduled())) {
      flow.export(Path.of(args[0], flow.folder().getFileName() + ".knwf"), false);
    }
  }

  private static Flow chainTable() throws Exception {
    Canvas canvas =
        Canvas.create(
            "chain-table",
            "The normalising constant of a Gibbs chain",
            "Guyon and Hardouin's example: a chain of zeros and ones, in which each one adds 1 to the"
                + " potential and each pair of neighbouring ones adds 0.7. A loop sets the length from a"
                + " flow variable and collects Z: 3.6420e7 at length 10, and 2.2611e15 at length 20.",
            "Z overflows for long chains, and is then missing; Log Z does not.",
            "Execute all, then open the view of the lower <strong>Gibbs Chain Normaliser</strong> for the marginals.");
    Flow flow = canvas.flow();
    Step lengths =
        canvas.put(
            0,
            0,
            "Lengths",
            Base.table(flow, "length:int", "10", "20", "25", "100", "500", "1000", "10000"));
    Step potentials = canvas.put(0, 1, "Potentials", Base.paperChain(flow));
    Step loop =
        canvas.put(
            1,
            0,
            "For each length",
            Base.add(flow, LOOP_START)
                .edit(start -> start.addInt("default_value_integer", 10))
                .in(1, lengths.out()));
    Step chain = flow.add("chain-normaliser").in(0, loop.out()).in("potentials", potentials.out());
    canvas.put(2, 0, "Length from\nthe flow variable", chain.control("length", "length"));
    canvas.put(3, 0, "The table of Z", loopEnd(flow, chain.out("summary")));
    canvas.put(
        2,
        1,
        "Length 20",
        flow.add("chain-normaliser").set("length", "20").in("potentials", potentials.out()));
    return flow;
  }

  private static Flow careers() throws Exception {
    Canvas canvas =
        Canvas.create(
            "learn-sequences",
            "Learn a chain, find the unusual sequences, and simulate",
            "150 simulated people study, work or seek work, month by month; three of them change at"
                + " random. Gibbs Chain Learner fits a Markov chain. Gibbs Chain Normaliser scores each"
                + " career under it, and Gibbs Chain Sampler draws new ones.",
            "Execute all, then open the view of <strong>Gibbs Chain Learner</strong>. The table of"
                + " <strong>Sorter</strong> begins with the least probable careers.");
    Flow flow = canvas.flow();
    Step careers = canvas.put(0, 0, "A row a person", Base.reader(flow, "careers.csv"));
    Step learner =
        canvas.put(1, 0.7, "Learn", flow.add("chain-learner").in("sequences", careers.out()));
    Step scorer = flow.add("chain-normaliser").in("potentials", learner.out("potentials"));
    canvas.put(2, 0, "Score", scorer.in("sequences", careers.out()));
    Step whole = Base.add(flow, "preproc.groupby.GroupByNodeFactory").in(1, scorer.out("scores"));
    whole.set("grouByColumns/InclList", new String[] {"Sequence"});
    whole.edit(
        model -> {
          NodeSettings figures = model.getNodeSettings("aggregationColumn");
          figures.addStringArray("columnNames", "Log prefix probability");
          figures.addDataTypeArray("columnTypes", DoubleCell.TYPE);
          figures.addStringArray("aggregationMethod", "Minimum");
          figures.addBooleanArray("inclMissingVals", false);
        });
    canvas.put(3, 0, "Log probability\nof each career", whole);
    Step sorter = Base.add(flow, "preproc.sorter.SorterNodeFactory").in(1, whole.out());
    sorter.edit(
        model -> {
          model.addStringArray("incllist", "Min*(Log prefix probability)");
          model.addBooleanArray("sortOrder", true);
        });
    canvas.put(4, 0, "The unusual first", sorter);
    Step sampler = flow.add("chain-sampler").set("samples", "100");
    canvas.put(2, 1.2, "100 new careers", sampler.in("potentials", learner.out("potentials")));
    return flow;
  }

  private static Flow estimators() throws Exception {
    Canvas canvas =
        Canvas.create(
            "three-estimators",
            "Simulate, fit, and compare three estimators",
            "Ising Sampler draws 100 exact samples of a 10 x 30 lattice with field 0.1 and coupling 0.3."
                + " Each sample is fitted alone (Sample is a group column) by exact maximum likelihood,"
                + " by pseudo-likelihood and by coding.",
            "Execute all, then look at the table of <strong>GroupBy</strong>: the mean of the estimates"
                + " shows an estimator's bias, and their standard deviation its precision.");
    Flow flow = canvas.flow();
    Step names =
        canvas.put(
            0,
            0,
            "Estimators",
            Base.table(flow, "estimator", "exact", "pseudo-likelihood", "coding"));
    Step sampler =
        flow.add("ising-sampler").set("rows", "10").set("columns", "30").set("samples", "100");
    canvas.put(1, 1, "100 samples", sampler.set("field", "0.1").set("coupling", "0.3"));
    Step loop =
        canvas.put(
            1,
            0,
            "For each estimator",
            Base.add(flow, LOOP_START).set("default_value_string", "exact").in(1, names.out()));
    Step fit =
        flow.add("ising-likelihood").set("group-columns", "Sample").set("marginals", "false");
    fit.in(0, loop.out()).in("data", sampler.out("samples")).control("estimator", "estimator");
    canvas.put(2, 0, "A fit for each sample", fit);
    Step named =
        canvas.put(3, 0, "Name the estimator", appendVariable(flow, "estimator", fit.out("model")));
    Step all = canvas.put(4, 0, "All estimates", loopEnd(flow, named.out()));
    Step groups = Base.add(flow, "preproc.groupby.GroupByNodeFactory").in(1, all.out());
    groups.set("grouByColumns/InclList", "Term", "estimator");
    groups.edit(
        model -> {
          NodeSettings figures = model.getNodeSettings("aggregationColumn");
          figures.addStringArray("columnNames", "Estimate", "Estimate");
          figures.addDataTypeArray("columnTypes", DoubleCell.TYPE, DoubleCell.TYPE);
          figures.addStringArray("aggregationMethod", "Mean_V4.6", "Standard deviation");
          figures.addBooleanArray("inclMissingVals", false, false);
        });
    canvas.put(5, 0, "Mean and spread", groups);
    return flow;
  }

  private static Flow curve() throws Exception {
    Canvas canvas =
        Canvas.create(
            "likelihood-curve",
            "An exact likelihood curve",
            "Disease in a simulated orchard of 12 x 40 trees depends on soil moisture and on the"
                + " neighbouring trees. The upper node fits that model. The lower one has a table of 21"
                + " models at its model port, with couplings from 0 to 0.5, so it evaluates each of them.",
            "Execute all, then open the view of each <strong>Ising Exact Likelihood</strong>: estimates and maps above, the curve below."
                + " The view of <strong>Ising Diagnostics</strong> shows whether the fit reproduces the map.");
    Flow flow = canvas.flow();
    Step orchard =
        canvas.put(0, 0, "Row, Column,\nDisease, Moisture", Base.reader(flow, "orchard.csv"));
    Step models = canvas.put(0, 1, "21 models", Base.reader(flow, "orchard-models.csv"));
    Step fit =
        flow.add("ising-likelihood").set("value-column", "Disease").set("covariates", "Moisture");
    canvas.put(2, 0, "Fit", fit.in("data", orchard.out()));
    Step curve = flow.add("ising-likelihood").set("value-column", "Disease");
    canvas.put(
        2, 1, "Evaluate each model", curve.in("data", orchard.out()).in("model", models.out()));
    Step checks = flow.add("ising-diagnostics").in("data", orchard.out());
    canvas.put(3, 0.5, "Does the model fit?", checks.in("model", fit.out("model")));
    return flow;
  }

  private static Flow segments() throws Exception {
    Canvas canvas =
        Canvas.create(
            "segment-a-map",
            "The classes behind a noisy map",
            "The greenness of a simulated meadow of 30 x 40 cells, with a gap under a cloud. Hidden Potts"
                + " Segmenter finds how many kinds of cover there are, and where. Ising Sampler then draws"
                + " new meadows with the same patchiness.",
            "Execute all, then open the view of <strong>Hidden Potts Segmenter</strong>. Its sites table"
                + " has each cell's State beside the true Cover, which the fit has not seen.");
    Flow flow = canvas.flow();
    Step meadow =
        canvas.put(0, 0, "Row, Column,\nGreenness, Cover", Base.reader(flow, "meadow.csv"));
    Step fit = flow.add("hidden-potts").set("value-column", "Greenness");
    canvas.put(1, 0, "Find the classes", fit.in("data", meadow.out()));
    Step sampler = flow.add("ising-sampler").set("samples", "4");
    canvas.put(2, 0, "4 new meadows", sampler.in("model", fit.out("model")));
    return flow;
  }

  private static Flow questionnaire() throws Exception {
    Canvas canvas =
        Canvas.create(
            "questionnaire-network",
            "The network behind a questionnaire",
            "600 simulated respondents answer 8 questions with 0 or 1. The fit gives each question a field"
                + " and each pair a coupling, by exact maximum likelihood. Ising Diagnostics checks the fit"
                + " and bootstraps the network, and Ising Sampler draws new respondents from it.",
            "Execute all, then open the view of <strong>Ising Exact Likelihood</strong> for the network, and the view"
                + " and the stability table of <strong>Ising Diagnostics</strong> for how far to trust it. For your own"
                + " answers, change the file in the CSV Reader and choose the item columns.");
    Flow flow = canvas.flow();
    Step answers = canvas.put(0, 0, "A row a respondent", Base.reader(flow, "symptoms.csv"));
    List<String> columns = Sheet.of(flow.folder().resolve("data/symptoms.csv")).columns();
    Step fit = flow.add("ising-likelihood").set("layout", "items").set("spins", "0/1");
    fit.set("item-columns", columns.subList(1, columns.size()).toArray(String[]::new));
    canvas.put(1, 0, "Layout: items", fit.in("data", answers.out()));
    Step sampler = flow.add("ising-sampler").set("layout", "items").set("samples", "1000");
    canvas.put(2, 0, "1000 new respondents", sampler.in("model", fit.out("model")));
    Step diagnostics =
        flow.add("ising-diagnostics").set("resamples", "200").in("data", answers.out());
    canvas.put(2, 1, "Fit, centrality\nand stability", diagnostics.in("model", fit.out("model")));
    return flow;
  }

  private static Flow blocks() throws Exception {
    Canvas canvas =
        Canvas.create(
            "blocks-and-links",
            "Blocks of a real network, and link prediction",
            "Friendships among the 34 members of a karate club (W. W. Zachary, 1977). Six pairs are hidden"
                + " from the fit through its unobserved port. SBM VEM chooses the number of blocks,"
                + " and SBM Predictor gives each hidden pair its probability of being friends.",
            "Execute all, then open the view of <strong>SBM VEM</strong> and the table of <strong>SBM Predictor</strong>.");
    Flow flow = canvas.flow();
    Step edges = canvas.put(0, 0, "Friendships", Base.reader(flow, "karate.csv"));
    Step members = canvas.put(0, 0.8, "Members", Base.reader(flow, "karate-members.csv"));
    Step hidden =
        Base.table(
            flow,
            "Source:int,Target:int,Friends",
            "1,8,yes",
            "2,14,yes",
            "24,34,yes",
            "5,30,no",
            "13,27,no",
            "7,21,no");
    canvas.put(0, 1.6, "Hidden pairs", hidden);
    Step fit =
        flow.add("sbm-vem")
            .in("edges", edges.out())
            .in("nodes", members.out())
            .in("unobserved", hidden.out());
    canvas.put(2, 0.3, "Find the blocks", fit);
    Step predictor =
        flow.add("sbm-predictor")
            .in("memberships", fit.out("memberships"))
            .in("blocks", fit.out("blocks"));
    canvas.put(3, 1.4, "Predict the hidden pairs", predictor.in("pairs", hidden.out()));
    return flow;
  }

  private static Flow scheduled() throws Exception {
    Canvas canvas =
        Canvas.create(
            "scheduled-run",
            "A scheduled run",
            "Reads an edge list, finds its blocks, and writes each node's block to a CSV file. The workflow"
                + " variables <strong>input</strong> and <strong>output</strong> are the two files' URLs,"
                + " and <strong>seed</strong> is the fit's seed. As saved, it reads the karate club"
                + " (W. W. Zachary, 1977) and writes blocks.csv, both in the workflow's data folder.",
            "KNIME's batch executor sets a variable by, for example,"
                + " <code>-workflow.variable=seed,7,int</code>.");
    Flow flow = canvas.flow();
    String input = "knime://knime.workflow/data/karate.csv";
    String output = "knime://knime.workflow/data/blocks.csv";
    flow.define(
        new FlowVariable("input", input),
        new FlowVariable("output", output),
        new FlowVariable("seed", 1));
    Step reader = Base.reader(flow, "karate.csv");
    canvas.put(0, 0, "Variable: input", byUrl(reader, READER_PATH, input, "input"));
    Step fit = flow.add("sbm-vem").in("edges", reader.out()).control("seed", "seed");
    canvas.put(1, 0, "Variable: seed", fit);
    Step recorded =
        canvas.put(2, 0, "Record the seed", appendVariable(flow, "seed", fit.out("nodes")));
    Step writer =
        Base.add(flow, "io.filehandling.csv.writer.CSVWriter2NodeFactory").in(1, recorded.out());
    writer.set("settings/file_chooser_settings/if_path_exists", "overwrite");
    canvas.put(3, 0, "Variable: output", byUrl(writer, WRITER_PATH, output, "output"));
    return flow;
  }

  private static Step byUrl(Step step, String location, String url, String variable)
      throws Exception {
    return Base.locate(step, "CUSTOM_URL", "10000", url).control(location + "/path", variable);
  }

  private static Step loopEnd(Flow flow, Step.Output body) throws Exception {
    return Base.add(flow, LOOP_END).set("addIterationColumn", "false").in(1, body);
  }

  private static Step appendVariable(Flow flow, String variable, Step.Output table)
      throws Exception {
    return Base.add(flow, "flowvariable.appendvariabletotable4.AppendVariableToTable4NodeFactory")
        .set("filter/manualFilter/manuallySelected", variable)
        .in(2, table);
  }
}
