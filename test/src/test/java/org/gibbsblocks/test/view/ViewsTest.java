package org.gibbsblocks.test.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.gibbsblocks.tables.view.View;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.gibbsblocks.test.view.Browser.Page;
import org.junit.jupiter.api.Test;

/** Each node's view as Chromium draws it. */
class ViewsTest extends InBrowser {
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
    Page page =
        view(
            "ising-sampler",
            "--rows=400",
            "--columns=400",
            "--coupling=0.3",
            "--method=gibbs",
            "--burn-in=50",
            "--thinning=5",
            "--samples=4",
            "--layout=grid");
    assertShows(page, "sample", "energy");
    assertThat(page.text()).contains("Not exact");
  }

  @Test
  void aNetworkShowsItsBlocksWithMarkupAsText() throws IOException {
    String edges =
        Files.readString(Path.of(example("karate.csv"))).replaceAll("(?m)^1,", MARKUP + ",");
    Command fit = open("sbm-vem", "--edges=" + file(edges), "--missing-values=none");
    assertThat(fit.rows("nodes")).anyMatch(row -> row.get("Node").equals(MARKUP));
    Page page = drawn();
    assertShows(page, "adjacency", "connectivity", "intervals", "network", "evidence", "ELBO");
    assertThat(page.charts()).anyMatch(chart -> chart.tooltip().contains(MARKUP));
  }

  @Test
  void aNetworkWithCovariatesShowsTheirEffects() throws IOException {
    Command fit =
        open(
            "sbm-vem",
            "--edges=" + example("karate.csv"),
            "--nodes=" + example("karate-members.csv"),
            "--covariates=Club",
            "--blocks=1");
    assertShows(drawn(), "effects");
    assertThat(browser.texts("[aria-label^=Effects] text"))
        .anyMatch(
            text ->
                text.startsWith(
                    String.format(Locale.ROOT, "%.2f (", fit.numbers("effects", "Estimate")[0])));
  }

  @Test
  void aNetworksDiagnosticsShowTheirEnvelopes() throws IOException {
    String edges = "--edges=" + example("karate.csv");
    Command fit = Command.ok(folder.resolve("fit"), "sbm-vem", edges, "--blocks=2");
    assertShows(
        view(
            "sbm-diagnostics",
            edges,
            "--blocks=" + fit.file("blocks"),
            "--memberships=" + fit.file("memberships")),
        "degree");
  }

  @Test
  void manyLargeGroupsStayWithinThePageLimit() throws IOException {
    Command drawn =
        Command.ok(folder.resolve("drawn"), "sbm-sampler", "--size=3000", "--samples=6");
    Page page =
        view("sbm-vem", "--edges=" + drawn.file("edges"), "--group-columns=Sample", "--blocks=3");
    assertThat(page.text()).contains("Sample = 6").doesNotContain("room");
    browser.tabTo("select");
    browser.press("End");
    assertThat(browser.texts(".summary summary").get(0))
        .contains(
            "Edges "
                + drawn.rows("edges").stream()
                    .filter(row -> row.get("Sample").equals("6"))
                    .count());
  }

  @Test
  void aGroupsNameIsText() throws IOException {
    String edges = file("Web,Source,Target", MARKUP + ",a,b", MARKUP + ",b,c", "x,a,b", "x,b,c");
    assertThat(view("sbm-vem", "--edges=" + edges, "--group-columns=Web").text())
        .contains("Web = " + MARKUP);
  }

  @Test
  void theViewsThatRelease010SavedAreDrawn() throws IOException {
    Path workflow = Available.ROOT.resolve("test/src/knime/frozen/every-node-0.1.0.knwf");
    try (ZipFile zip = new ZipFile(workflow.toFile())) {
      List<? extends ZipEntry> views =
          zip.stream().filter(entry -> entry.getName().endsWith("view.json")).toList();
      assertThat(views).hasSize(6);
      for (ZipEntry entry : views) {
        String json = new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
        Path page = Files.createTempFile(folder, "view", ".html");
        browser.open(Files.writeString(page, new View(json).html()), 1300, 1000);
        for (JsonElement section :
            JsonParser.parseString(json).getAsJsonObject().getAsJsonArray("sections")) {
          assertThat(drawn().charts())
              .hasSameSizeAs(section.getAsJsonObject().getAsJsonArray("panels"));
          if (!browser.texts("select").isEmpty()) {
            browser.tabTo("select");
            browser.press("ArrowDown");
          }
        }
        browser.click(".summary summary", "");
        assertThat(browser.texts(".sheet").get(0)).contains("Status", "OK");
      }
    }
  }

  private Page view(String... command) throws IOException {
    open(command);
    return drawn();
  }

  /** Checks what holds for every view. */
  private static Page drawn() {
    Page page = browser.inspect();
    assertThat(page.errors()).isEmpty();
    assertThat(page.loaded()).isEmpty();
    assertThat(page.tags()).contains("svg").doesNotContain("b");
    assertThat(page.charts())
        .allSatisfy(
            chart -> {
              assertThat(chart.colouredPixels()).as("drawing of %s", chart.title()).isPositive();
              assertThat(chart.axisNames().isEmpty())
                  .as("%s has no axes", chart.title())
                  .isEqualTo(chart.title().startsWith("Network"));
              // CVE-2026-45249 is in the tooltip that ECharts makes for a series of type "lines".
              assertThat(chart.echartsParts()).isSubsetOf("line", "scatter", "graph");
              assertThat(String.join(" ", chart.texts())).doesNotContain("undefined", "NaN");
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
}
