package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.knime.core.node.KNIMEConstants;

/**
 * One workflow on real data: it fits the endive field, samples from the fit and refits the samples,
 * and runs the paper's chain and the French blogs. Saved, loaded and run again, it gives equal
 * results, which are also the command line's.
 */
public final class WholePath {
  private WholePath() {}

  /** Takes the endive file and the blogs' edge list. */
  public static void main(String[] args) throws Exception {
    Flow flow = Flow.create();
    Step fit = flow.add("ising-likelihood").in("data", Base.reader(flow, Path.of(args[0])).out());
    Step sampler = flow.add("ising-sampler").set("samples", "10").in("model", fit.out("model"));
    Step refit = flow.add("ising-likelihood").in("data", sampler.out("samples"));
    Path potentials = Files.createTempDirectory("chain").resolve("potentials.csv");
    Files.writeString(potentials, "Previous state,State,Potential\n,0,0\n,1,1\n1,1,0.7\n");
    Step chain =
        flow.add("chain-normaliser")
            .set("length", "10")
            .in("potentials", Base.reader(flow, potentials).out());
    Step blocks = flow.add("sbm-vem").in("edges", Base.reader(flow, Path.of(args[1])).out());
    flow.run();

    say("KNIME %s, Java %s", KNIMEConstants.VERSION, Runtime.version().feature());
    sayFit("endive", fit);
    say(
        "Ising Sampler: %d sites drawn, method %s",
        sampler.out("samples").table().size(),
        sampler.out("summary").sheet().column("Method").get(0));
    sayFit("10 samples", refit);
    say("Gibbs Chain Normaliser: Z = %.4e at T = 10", chain.out("summary").sheet().number("Z", 0));
    Sheet selection = blocks.out("selection").sheet();
    int best = selection.column("Selected").indexOf("true");
    say(
        "SBM VEM, French blogs: %.0f blocks, ELBO %.3f, ICL %.3f",
        selection.number("Blocks", best),
        selection.number("ELBO", best),
        selection.number("ICL", best));
    checkFigures(fit, refit, chain);

    List<Sheet> first = outputs(flow);
    try (Flow loaded = flow.reopen()) {
      assertThat(outputs(loaded)).isEqualTo(first);
      say("Saved and loaded: all %d output tables are equal", first.size());
      loaded.manager().resetAndConfigureAll();
      assertThat(loaded.ours()).allMatch(step -> step.out().table() == null);
      loaded.run();
      assertThat(outputs(loaded)).isEqualTo(first);
      say("Reset and run again: all %d output tables are equal", first.size());

      Path fitted = CommandLine.run("ising-likelihood", "--data=" + args[0]);
      Path drawn =
          CommandLine.run(
              "ising-sampler", "--model=" + fitted.resolve("model.csv"), "--samples=10");
      compare(
          loaded.ours(),
          List.of(
              fitted,
              drawn,
              CommandLine.run("ising-likelihood", "--data=" + drawn.resolve("samples.csv")),
              CommandLine.run("chain-normaliser", "--potentials=" + potentials, "--length=10"),
              CommandLine.run("sbm-vem", "--edges=" + args[1])));
      say(
          "Command line: all %d tables and %d views are equal, to the last digit",
          first.size(), loaded.ours().size());
    }
  }

  private static void checkFigures(Step fit, Step refit, Step chain) {
    Sheet model = fit.out("model").sheet();
    assertThat(model.number("Estimate", 0)).isCloseTo(-0.375459, within(1e-6));
    assertThat(model.number("Estimate", 1)).isCloseTo(0.201112, within(1e-6));
    assertThat(fit.out("summary").sheet().number("Log-likelihood", 0))
        .isCloseTo(-1041.5669455, within(1e-7));
    assertThat(chain.out("summary").sheet().number("Z", 0)).isCloseTo(3.6420e7, within(500.0));
    Sheet again = refit.out("model").sheet();
    for (int term = 0; term < 2; term++) {
      // Four standard errors: a false alarm for one seed in 8,000.
      assertThat(again.number("Estimate", term))
          .isCloseTo(model.number("Estimate", term), within(4 * again.number("Std. error", term)));
    }
  }

  private static void compare(List<Step> steps, List<Path> folders) throws Exception {
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(index);
      Path folder = folders.get(index);
      for (String port : step.outPorts()) {
        Sheet written = Sheet.of(folder.resolve(port + ".csv"));
        assertThat(withoutKeyTypes(step.out(port).sheet()).equals(withoutKeyTypes(written)))
            .as("%s, %s", step.node().getName(), port)
            .isTrue();
      }
      assertThat(step.page().equals(Files.readString(folder.resolve("view.html"))))
          .as("%s, view", step.node().getName())
          .isTrue();
    }
  }

  /**
   * A model table has these columns only where its data's keys are not whole numbers by type. In
   * KNIME they are, while the command line's columns are all text.
   */
  private static Sheet withoutKeyTypes(Sheet sheet) {
    List<String> kept = new ArrayList<>(sheet.columns());
    kept.removeAll(List.of("Example sample", "Example row", "Example column"));
    List<Integer> places = kept.stream().map(sheet.columns()::indexOf).toList();
    return new Sheet(
        kept, sheet.rows().stream().map(row -> places.stream().map(row::get).toList()).toList());
  }

  private static List<Sheet> outputs(Flow flow) {
    List<Sheet> sheets = new ArrayList<>();
    flow.ours()
        .forEach(step -> step.outPorts().forEach(port -> sheets.add(step.out(port).sheet())));
    return sheets;
  }

  private static void sayFit(String data, Step fit) {
    Sheet model = fit.out("model").sheet();
    say(
        "Ising Exact Likelihood, %s: field %.6f (%.4f), coupling %.6f (%.4f), log-likelihood %.8f",
        data,
        model.number("Estimate", 0),
        model.number("Std. error", 0),
        model.number("Estimate", 1),
        model.number("Std. error", 1),
        fit.out("summary").sheet().number("Log-likelihood", 0));
  }

  private static void say(String line, Object... values) {
    System.out.println("> " + String.format(Locale.ROOT, line, values));
  }
}
