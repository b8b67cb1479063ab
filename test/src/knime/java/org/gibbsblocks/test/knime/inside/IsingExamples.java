package org.gibbsblocks.test.knime.inside;

import static org.gibbsblocks.test.knime.inside.Example.listed;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.test.knime.inside.Example.Note;
import org.knime.core.data.def.DoubleCell;

/** The examples of maps and questionnaires. */
final class IsingExamples {
  static final List<Example> ALL =
      List.of(
          new Example(
              "questionnaire-network", IsingExamples::survey, IsingExamples::surveyNotes, 0),
          new Example("likelihood-curve", IsingExamples::curve, IsingExamples::curveNotes, 1),
          new Example("segment-a-map", IsingExamples::meadow, IsingExamples::meadowNotes, 0),
          new Example("three-estimators", IsingExamples::study, IsingExamples::studyNotes, 2));

  private IsingExamples() {}

  private static void survey(Canvas canvas, Flow flow) throws Exception {
    Step answers = canvas.put(0, 1, "A row a respondent", Base.reader(flow, "symptoms.csv"));
    Step fit = flow.add("ising-likelihood").set("layout", "items").set("spins", "0/1");
    canvas.put(2, 0, "View: the network", fit.in("data", answers.out()));
    Step sampler = flow.add("ising-sampler").set("layout", "items").set("samples", "1000");
    canvas.put(4, 0, "New respondents", sampler.in("model", fit.out("model")));
    Step diagnostics =
        flow.add("ising-diagnostics").set("resamples", "200").in("data", answers.out());
    canvas.put(4, 1, "View: how far to trust it", diagnostics.in("model", fit.out("model")));
  }

  private static List<Note> surveyNotes(Flow flow) {
    Sheet summary = flow.step("Ising Exact Likelihood").out("summary").sheet();
    Step diagnostics = flow.step("Ising Diagnostics");
    Sheet edges = diagnostics.out("edges").sheet();
    int strongest = edges.largest("Estimate");
    long clear =
        IntStream.range(0, edges.rows().size())
            .filter(row -> edges.number("Lower", row) * edges.number("Upper", row) > 0)
            .count();
    Sheet checks = diagnostics.out("summary").sheet();
    return List.of(
        Note.of(
            "The network behind a questionnaire",
            """
            %.0f simulated respondents answer %.0f questions with 0 or 1. Which symptoms go together, once all the others are allowed for? The fit gives each pair a coupling, by exact maximum likelihood.
            Execute all, then click *Ising Exact Likelihood* and *Ising Diagnostics* for their views. For your own answers, change the file in CSV Reader.""",
            summary.number("Samples", 0),
            summary.number("Sites", 0)),
        Note.of(
            "What it finds",
            """
            The strongest coupling, %.1f, joins %s and %s: having one multiplies the odds of the other by %.0f. The bootstrap interval leaves out 0 for %d of the %d pairs.
            The order of the items by strength holds with %.0f%% of the respondents left out; 50%% is commonly asked for. The checks of fit say: %s.""",
            edges.number("Estimate", strongest),
            edges.column("Source").get(strongest),
            edges.column("Target").get(strongest),
            Math.exp(edges.number("Estimate", strongest)),
            clear,
            edges.rows().size(),
            100 * checks.number("CS strength", 0),
            verdict(diagnostics)));
  }

  static String verdict(Step diagnostics) {
    return diagnostics.out("summary").sheet().column("Verdict").get(0).toLowerCase(Locale.ROOT);
  }

  private static void curve(Canvas canvas, Flow flow) throws Exception {
    Step orchard = canvas.put(0, 0.65, "A row a tree", Base.reader(flow, "orchard.csv"));
    Step models = canvas.put(1, 1.3, "Models to evaluate", Base.reader(flow, "orchard-models.csv"));
    Step fit =
        flow.add("ising-likelihood").set("value-column", "Disease").set("covariates", "Moisture");
    canvas.put(2, 0, "View: the fit", fit.in("data", orchard.out()));
    Step curve = flow.add("ising-likelihood").set("value-column", "Disease");
    canvas.put(
        3, 1.2, "View: the curve", curve.in("data", orchard.out()).in("model", models.out()));
    Step checks = flow.add("ising-diagnostics").in("data", orchard.out());
    canvas.put(5, 0.5, "View: does it fit?", checks.in("model", fit.out("model")));
  }

  private static List<Note> curveNotes(Flow flow) {
    Step fit = flow.ours().get(0);
    Sheet model = fit.out("model").sheet();
    Sheet curve = flow.ours().get(1).out("summary").sheet();
    int best = curve.largest("Log-likelihood");
    Sheet tried = flow.steps().get(1).out().sheet().where("Term", "coupling");
    return List.of(
        Note.of(
            "Disease in an orchard",
            """
            Do the %.0f trees of a simulated orchard infect their neighbours, or do sick trees just share wet soil? The upper node fits both effects. The lower one has %d models at its model port, which differ in the coupling, so it evaluates each instead.
            Execute all, then click each of the three nodes for its view.""",
            fit.out("summary").sheet().number("Sites", 0),
            curve.rows().size()),
        Note.of(
            "What it finds",
            """
            Both matter, as neither interval holds 0. The coupling of neighbours is %s, and the effect of moisture is %s.
            The curve peaks at a coupling of %s, where the log-likelihood is %.0f higher than at 0. *Ising Diagnostics* sets the orchard beside simulated ones, and says: %s.""",
            estimate(model.where("Term", "coupling")),
            estimate(model.where("Term", "covariate")),
            tried.where("Model", curve.column("Model").get(best)).column("Estimate").get(0),
            curve.number("Log-likelihood", best)
                - curve
                    .where("Model", tried.where("Estimate", "0").column("Model").get(0))
                    .number("Log-likelihood", 0),
            verdict(flow.step("Ising Diagnostics"))));
  }

  private static String estimate(Sheet term) {
    return String.format(
        Locale.ROOT,
        "%.3f (95%% interval %.3f to %.3f)",
        term.number("Estimate", 0),
        term.number("Lower", 0),
        term.number("Upper", 0));
  }

  private static void meadow(Canvas canvas, Flow flow) throws Exception {
    Step meadow = canvas.put(0, 0, "A row a cell", Base.reader(flow, "meadow.csv"));
    Step fit = flow.add("hidden-potts").set("value-column", "Greenness");
    canvas.put(2, 0, "View: the classes", fit.in("data", meadow.out()));
    Step sampler = flow.add("ising-sampler").set("samples", "4");
    canvas.put(4, 0, "View: new meadows", sampler.in("model", fit.out("model")));
  }

  private static List<Note> meadowNotes(Flow flow) {
    Step fit = flow.step("Hidden Potts Segmenter");
    Sheet summary = fit.out("summary").sheet();
    Sheet classes = fit.out("classes").sheet();
    Sheet sites = fit.out("sites").sheet();
    Sheet seen = sites.without("Greenness", "");
    List<Double> means = classes.column("Mean").stream().map(Double::valueOf).toList();
    List<String> nearest =
        seen.column("Greenness").stream()
            .map(Double::valueOf)
            .map(
                value ->
                    Collections.min(means, Comparator.comparing(mean -> Math.abs(mean - value)))
                        .toString())
            .toList();
    return List.of(
        Note.of(
            "The classes behind a noisy map",
            """
            The greenness of the %d cells of a simulated meadow, of which a cloud hides %d. How many kinds of cover are there, and where? The segmenter judges each cell by its own value and by its neighbours. It never sees the true Cover.
            Execute all, then click *Hidden Potts Segmenter* for its view.""",
            sites.rows().size(),
            sites.rows().size() - seen.rows().size()),
        Note.of(
            "What it finds",
            """
            BIC chooses %d classes, with mean greenness %s. They give %.0f%% of the visible cells their true Cover. Taking the nearest mean for each cell alone gives %.0f%%: the gain comes from the neighbours.
            The coupling, %.2f, says how patchy the meadow is. *Ising Sampler* draws new meadows that are just as patchy.""",
            means.size(),
            listed(means.stream().map(mean -> Long.toString(Math.round(mean))).toList()),
            100.0 * Sheet.agreeing(seen.column("State"), seen.column("Cover")) / nearest.size(),
            100.0 * Sheet.agreeing(nearest, seen.column("Cover")) / nearest.size(),
            summary.number("Coupling", 0)));
  }

  private static void study(Canvas canvas, Flow flow) throws Exception {
    Step names = Base.table(flow, "estimator", "exact", "pseudo-likelihood", "coding");
    canvas.put(0, 0, "Estimators", names);
    Step truth = canvas.put(0, 1, "The true model", Base.reader(flow, "ising-model.csv"));
    Step sampler =
        flow.add("ising-sampler").set("rows", "10").set("columns", "30").set("samples", "100");
    canvas.put(1, 1, "Exact samples", sampler.in("model", truth.out()));
    Step loop = Base.loopStart(flow, names.out()).set("default_value_string", "exact");
    canvas.put(1, 0, "For each estimator", loop);
    Step fit =
        flow.add("ising-likelihood").set("group-columns", "Sample").set("marginals", "false");
    fit.in(0, loop.out()).in("data", sampler.out("samples")).control("estimator", "estimator");
    canvas.put(2.25, 0, "A fit for each sample", fit);
    Step named =
        canvas.put(
            3.35,
            0,
            "Name the estimator",
            Base.appendVariable(flow, "estimator", fit.out("model")));
    Step all = canvas.put(4.25, 0, "All estimates", Base.loopEnd(flow, named.out()));
    canvas.put(
        5,
        0,
        "Mean and spread",
        Base.groupBy(
            flow,
            all.out(),
            List.of("Term", "estimator"),
            "Estimate",
            DoubleCell.TYPE,
            "Mean_V4.6",
            "Standard deviation"));
    canvas.put(
        3,
        1,
        "View: one fit to all",
        flow.add("ising-likelihood").in("data", sampler.out("samples")));
  }

  private static List<Note> studyNotes(Flow flow) {
    Sheet couplings = flow.step("GroupBy").out().sheet().where("Term", "coupling");
    List<String> figures =
        Stream.of("exact", "pseudo-likelihood", "coding")
            .map(name -> couplings.where("estimator", name))
            .map(
                row ->
                    String.format(
                        Locale.ROOT,
                        "%.3f ± %.3f",
                        row.number("Mean(Estimate)", 0),
                        row.number("Standard deviation(Estimate)", 0)))
            .toList();
    Step pooled = flow.ours().get(2);
    return List.of(
        Note.of(
            "Compare three estimators by simulation",
            """
            Ising Sampler draws %.0f small lattices from a model with the coupling %s. Each is fitted alone, since Sample is a group column, by three estimators in turn. The mean of the estimates shows an estimator's bias, and their spread its precision.
            Execute all, then click *GroupBy* for the table, and the lower *Ising Exact Likelihood* for its view.""",
            pooled.out("summary").sheet().number("Samples", 0),
            flow.step("CSV Reader")
                .out()
                .sheet()
                .where("Term", "coupling")
                .column("Estimate")
                .get(0)),
        Note.of(
            "What it finds",
            """
            The mean and standard deviation of the coupling are %s by exact likelihood, %s by pseudo-likelihood, and %s by coding. All are near the truth, and the exact estimates scatter least.
            Without a group column, all the lattices make one fit: %s.""",
            figures.get(0),
            figures.get(1),
            figures.get(2),
            estimate(pooled.out("model").sheet().where("Term", "coupling"))));
  }
}
