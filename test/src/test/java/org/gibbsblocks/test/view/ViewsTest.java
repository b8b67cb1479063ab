package org.gibbsblocks.test.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.gibbsblocks.test.view.Browser.Page;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each node's view as Chromium draws it. */
class ViewsTest {
  private static final String MARKUP = "</script><b>";
  private static final long LARGEST_PAGE = 5_000_000;

  @TempDir Path folder;

  @BeforeEach
  void needsABrowser() {
    Available.chromium();
  }

  @Test
  void aChainShowsMarginalsAndTransitionsWithMarkupAsText() throws IOException {
    String potentials =
        file("Previous state,State,Potential", "," + MARKUP + ",1", ",plain,0", "plain,plain,0.7");
    Page page = view("chain-normaliser", "--potentials=" + potentials, "--length=30");
    assertShows(page, "along the chain", "transition");
    assertThat(page.charts()).anyMatch(chart -> chart.tooltip().contains(MARKUP));
  }

  @Test
  void aLearntChainShowsTransitionsSharesAndBic() throws IOException {
    Page page = view("chain-learner", "--sequences=" + example("careers.csv"));
    assertShows(page, "transition", "along the positions", "bic");
  }

  @Test
  void aLatticeFitShowsEstimatesAndMaps() throws IOException {
    Page page =
        view("ising-likelihood", "--data=" + example("orchard.csv"), "--covariates=Moisture");
    assertShows(page, "estimate", "data", "probabilit", "residual");
    assertThat(page.text()).contains("Log-likelihood");
  }

  @Test
  void aQuestionnaireShowsItsCouplingsWithMarkupAsText() throws IOException {
    String answers = Files.readString(Path.of(example("symptoms.csv")));
    Page page =
        view(
            "ising-likelihood",
            "--data=" + file(answers.replace("Tired", MARKUP)),
            "--layout=items");
    assertShows(page, "estimate", "coupling", "network");
    assertThat(page.charts().get(0).tooltip()).contains(MARKUP, "Strength");
    assertThat(page.charts()).anyMatch(chart -> chart.tooltip().contains(MARKUP));
  }

  @Test
  void diagnosticsShowTheEnvelopesOfAMap() throws IOException {
    Page page =
        view(
            "ising-diagnostics",
            "--data=" + example("orchard.csv"),
            "--model=" + file("Term,Estimate\ncoupling,0\n"),
            "--value-column=Disease");
    assertShows(page, "correlation", "prevalence", "clusters");
    assertThat(page.text()).contains("The model does not fit");
  }

  @Test
  void manyModelsShowTheLikelihoodCurve() throws IOException {
    assertShows(
        view(
            "ising-likelihood",
            "--data=" + example("orchard.csv"),
            "--model=" + example("orchard-models.csv")),
        "likelihood");
  }

  @Test
  void aSegmentedMapShowsItsClassesDataAndCertainty() throws IOException {
    Page page = view("hidden-potts", "--data=" + example("meadow.csv"), "--states=2");
    assertShows(page, "classes", "data", "certainty", "means", "coupling");
  }

  @Test
  void largeSamplesAreGatheredAndTraced() throws IOException {
    assertShows(
        view(
            "ising-sampler",
            "--rows=400",
            "--columns=400",
            "--coupling=0.3",
            "--method=gibbs",
            "--burn-in=50",
            "--thinning=5",
            "--samples=4",
            "--layout=grid"),
        "sample",
        "energy");
  }

  @Test
  void aNetworkShowsItsBlocksWithMarkupAsText() throws IOException {
    String edges =
        Files.readString(Path.of(example("karate.csv"))).replaceAll("(?m)^1,", MARKUP + ",");
    Command fit =
        Command.ok(
            folder.resolve("out"), "sbm-vem", "--edges=" + file(edges), "--missing-values=none");
    assertThat(fit.rows("nodes")).anyMatch(row -> row.get("Node").equals(MARKUP));
    Page page = view(fit);
    assertShows(page, "adjacency", "connectivity", "evidence", "ELBO");
    assertThat(page.charts()).anyMatch(chart -> chart.tooltip().contains(MARKUP));
  }

  @Test
  void manyLargeGroupsStayWithinThePageLimit() throws IOException {
    Command drawn =
        Command.ok(folder.resolve("drawn"), "sbm-sampler", "--size=3000", "--samples=6");
    Page page =
        view("sbm-vem", "--edges=" + drawn.file("edges"), "--group-columns=Sample", "--blocks=3");
    assertThat(page.text()).contains("Sample = 4", "the first 4 of 6 groups");
  }

  @Test
  void aGroupsNameIsText() throws IOException {
    String edges = file("Web,Source,Target", MARKUP + ",a,b", MARKUP + ",b,c", "x,a,b", "x,b,c");
    assertThat(view("sbm-vem", "--edges=" + edges, "--group-columns=Web").text())
        .contains("Web = " + MARKUP);
  }

  private Page view(String... command) throws IOException {
    return view(Command.ok(folder.resolve("out"), command));
  }

  /** Opens the page, and checks what holds for every view. */
  private static Page view(Command command) throws IOException {
    Path file = command.folder().resolve("view.html");
    assertThat(Files.size(file)).isLessThan(LARGEST_PAGE);
    Page page = Browser.open(file);
    assertThat(page.errors()).isEmpty();
    assertThat(page.loaded()).isEmpty();
    assertThat(page.tags()).contains("canvas").doesNotContain("b");
    assertThat(page.charts())
        .allSatisfy(
            chart -> {
              assertThat(chart.colouredPixels()).as("drawing of %s", chart.title()).isPositive();
              assertThat(chart.axisNames().isEmpty())
                  .as("%s has no axes", chart.title())
                  .isEqualTo(chart.title().startsWith("Network"));
              assertThat(chart.tooltip())
                  .as("tooltip of %s", chart.title())
                  .isNotBlank()
                  .doesNotContain("undefined", "NaN");
            });
    return page;
  }

  private static void assertShows(Page page, String... subjects) {
    for (String subject : subjects) {
      assertThat(String.join("\n", page.titles())).containsIgnoringCase(subject);
    }
  }

  private String file(String... lines) throws IOException {
    return Files.writeString(folder.resolve("input.csv"), String.join("\n", lines)).toString();
  }

  private static String example(String name) {
    return Available.ROOT.resolve("examples/data/" + name).toString();
  }
}
