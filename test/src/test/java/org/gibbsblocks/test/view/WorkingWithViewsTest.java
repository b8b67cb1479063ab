package org.gibbsblocks.test.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.gibbsblocks.test.Command;
import org.gibbsblocks.test.view.Browser.Point;
import org.junit.jupiter.api.Test;

/** Search, click, zoom, keyboard and saving, each checked against the node's output tables. */
class WorkingWithViewsTest extends InBrowser {
  private static final String MATRIX = ".chart[aria-label='Adjacency matrix']";
  private static final String PLOT = " path[fill=none]:not(.selected)";
  private static final String NAMES = ".entry span:first-child";
  private static final String SELECTED_NAMES = ".entry[aria-pressed=true] span:first-child";

  private Command karate() throws IOException {
    String edges = Files.readString(Path.of(example("karate.csv")));
    return open(
        "sbm-vem",
        "--edges=" + file(edges.replaceAll("(?m)^1,", MARKUP + ",")),
        "--missing-values=none");
  }

  /** Three cliques of unequal size that are too large to see whole, in which "n7" knows "n450". */
  private Command cliques() throws IOException {
    StringBuilder edges = new StringBuilder("Source,Target\nn7,n450");
    int[] starts = {0, 251, 412, 479};
    for (int clique = 0; clique < 3; clique++) {
      for (int a = starts[clique]; a < starts[clique + 1]; a++) {
        for (int b = starts[clique]; b < a; b++) {
          edges.append("\nn").append(a).append(",n").append(b);
        }
      }
    }
    return open("sbm-vem", "--edges=" + file(edges.toString()), "--blocks=3");
  }

  private static String tip() {
    return browser.texts(".tip").get(0);
  }

  private static List<String> members(Command fit, String block) {
    return fit.rows("nodes").stream()
        .filter(row -> row.get("Block").equals(block))
        .map(row -> row.get("Node"))
        .toList();
  }

  @Test
  void clickingABlockListsAndSelectsItsMembers() throws IOException {
    Command fit = karate();
    browser.click(MATRIX + " text", "Block 1");
    assertThat(browser.texts(SELECTED_NAMES))
        .containsExactlyInAnyOrderElementsOf(members(fit, "1"));
    browser.click(".chart[aria-label^=Network] text", "2");
    assertThat(browser.texts(NAMES)).containsExactlyInAnyOrderElementsOf(members(fit, "2"));
    browser.press("Escape");
    assertThat(browser.texts("aside")).isEmpty();
    assertThat(browser.texts(MATRIX + " .selected")).hasSize(1);
    browser.press("Escape");
    assertThat(browser.texts(MATRIX + " .selected")).isEmpty();
  }

  @Test
  void mergedCellsKeepToTheirBlocksAndZoomDownToSingleEdges() throws IOException {
    cliques();
    // Across the border of the first two blocks, at 251 of 479 nodes.
    List<String> tips =
        IntStream.range(-4, 5)
            .mapToObj(
                step -> {
                  browser.point(browser.find(MATRIX + PLOT, "", 251 / 479.0 + step * 0.002, 0.3));
                  return tip();
                })
            .toList();
    assertThat(tips)
        .allMatch(tip -> tip.endsWith(tip.contains("Block 2") ? "Density: 0" : "Density: 1"))
        .anyMatch(tip -> tip.contains(" to 251 of 251 in Block 1"))
        .anyMatch(tip -> tip.contains("Nodes 1 to ") && tip.contains(" of 161 in Block 2"));
    browser.drag(
        browser.find(MATRIX + PLOT, "", 409 / 479.0, 0.002),
        browser.find(MATRIX + PLOT, "", 420 / 479.0, 0.02),
        false);
    Point row = browser.find(MATRIX + " text", "n7", 0.5, 0.5);
    browser.point(new Point(browser.find(MATRIX + " text", "n450", 0.5, 0.5).x(), row.y()));
    assertThat(tip()).isEqualTo("Node: n7 (Block 1)\nNode: n450 (Block 3)\nEdge");
    browser.click("[aria-label^='Show all']", "");
    assertThat(browser.texts(MATRIX + " text")).doesNotContain("n7");
  }

  @Test
  void searchingForANodeNamesItsBlockAndZoomsToIt() throws IOException {
    cliques();
    browser.press("/", "N", "3", "3");
    assertThat(browser.texts(NAMES)).hasSize(11).startsWith("n33").contains("n339");
    browser.press("3", "Enter");
    assertThat(browser.texts(SELECTED_NAMES)).containsExactly("n333");
    assertThat(browser.texts(MATRIX + " text")).contains("n333").doesNotContain("n7");
    assertThat(tip()).startsWith("Node: n333 (Block 2)\n160 edges: n251, ");
  }

  @Test
  void nodesGoByTheNamesOfTheirTableAndEachLayerHasItsOwnEdges() throws IOException {
    Path nodes = folder.resolve("nodes.csv");
    Files.writeString(nodes, "Node,Label,Name\n1,x,Ash\n2,x,Beech\n3,x,Cèdre\n4,y,Elm\n");
    String edges = file("Source,Target,Year", "1,2,a", "2,3,a", "3,4,a", "1,3,b", "2,4,b");
    open("sbm-vem", "--edges=" + edges, "--nodes=" + nodes, "--layer-column=Year", "--blocks=1");
    browser.press("/", "c", "e", "d", "Enter");
    assertThat(browser.texts(".entry")).containsExactly("Cèdre\nLabel: x · Block 1");
    assertThat(tip()).isEqualTo("Node: Cèdre (Block 1)\n2 edges: Beech, Elm");
    browser.tabTo("select");
    browser.press("End", "/", "Enter");
    assertThat(tip()).isEqualTo("Node: Cèdre (Block 1)\n1 edge: Ash");
  }

  @Test
  void theKeyboardAloneReadsZoomsAndSelectsInASmallWindow() throws IOException {
    Command fit = cliques();
    browser.open(page(fit), 600, 400);
    assertThat(browser.isInSight(MATRIX)).isTrue();
    browser.tabTo(MATRIX);
    browser.press("ArrowDown");
    assertThat(tip()).startsWith("Nodes 1 to ");
    browser.press("+", "+", "+", "+", "ArrowRight");
    assertThat(tip()).isEqualTo("Node: n7 (Block 1)\nNode: n0 (Block 1)\nEdge");
    browser.press("Enter", "ArrowDown", "Enter");
    assertThat(browser.texts(SELECTED_NAMES)).containsExactly("n0");
    browser.press("Escape", "0", "ArrowDown");
    assertThat(tip()).startsWith("Nodes ");
  }

  @Test
  void chartsAreSavedAsPngAndSvg() throws Exception {
    karate();
    browser.press("/", "<", "Enter");
    Map<String, String> textIn =
        Map.of("Adjacency matrix", MARKUP, "ELBO by iteration", "Iteration");
    for (String title : textIn.keySet()) {
      String buttons = ".panel:has([aria-label='" + title + "']) button";
      browser.click(buttons, "SVG");
      browser.click(buttons, "PNG");
      assertThat(
              DocumentBuilderFactory.newInstance()
                  .newDocumentBuilder()
                  .parse(browser.download(title + ".svg").toFile())
                  .getDocumentElement()
                  .getTextContent())
          .contains(title, textIn.get(title));
      BufferedImage png = ImageIO.read(browser.download(title + ".png").toFile());
      int[] pixels = png.getRGB(0, 0, png.getWidth(), png.getHeight(), null, 0, png.getWidth());
      assertThat(png.getWidth()).isGreaterThan(1000);
      assertThat(pixels[0]).as("an opaque white ground").isEqualTo(-1);
      assertThat(IntStream.of(pixels).filter(rgb -> (rgb & 255) > (rgb >> 16 & 255) + 60).count())
          .isGreaterThan(1000);
    }
  }

  @Test
  void aMapRingsItsLargestResidualAndEstimatesAreRoundedToTheirErrors() throws IOException {
    Command fit =
        open("ising-likelihood", "--data=" + example("orchard.csv"), "--covariates=Moisture");
    String residuals = ".chart[aria-label=Residual]";
    Map<String, String> worst =
        fit.rows("sites").stream()
            .max(
                Comparator.comparingDouble(
                    row -> Math.abs(Double.parseDouble(row.get("Residual")))))
            .orElseThrow();
    assertThat(
            IntStream.rangeClosed(1, 10)
                .mapToObj(
                    ring -> {
                      String mark = residuals + " circle:nth-of-type(" + ring + ")";
                      browser.point(browser.find(mark, "", 0.5, 0.5));
                      return tip();
                    }))
        .anyMatch(
            tip ->
                tip.startsWith(
                    "Row: " + worst.get("Row") + "\nColumn: " + worst.get("Column") + "\n"));
    browser.drag(
        browser.find(residuals + PLOT, "", 0.1, 0.1),
        browser.find(residuals + PLOT, "", 0.3, 0.3),
        true);
    assertThat(browser.texts(".selected")).as("the same sites in all four maps").hasSize(4);

    Pattern figures = Pattern.compile("(\\S+) \\((\\S+) to (\\S+)\\)");
    List<MatchResult> shown =
        browser.texts("[aria-label=Estimates] text").stream()
            .flatMap(text -> figures.matcher(text).results())
            .toList();
    double[] estimates = fit.numbers("model", "Estimate");
    assertThat(shown).hasSameSizeAs(estimates);
    for (int term = 0; term < estimates.length; term++) {
      MatchResult own = shown.get(term);
      double half = (Double.parseDouble(own.group(3)) - Double.parseDouble(own.group(2))) / 2;
      double unit = Math.pow(10, own.group(1).indexOf('.') + 1 - own.group(1).length());
      assertThat(half / unit).isBetween(9.0, 101.0);
      assertThat(Double.parseDouble(own.group(1))).isCloseTo(estimates[term], within(unit / 2));
    }
  }

  @Test
  void theBestModelComesFirst() throws IOException {
    Command curve =
        open(
            "ising-likelihood",
            "--data=" + example("orchard.csv"),
            "--model=" + example("orchard-models.csv"));
    String best =
        curve.rows("summary").stream()
            .max(Comparator.comparingDouble(row -> Double.parseDouble(row.get("Log-likelihood"))))
            .orElseThrow()
            .get("Model");
    assertThat(browser.texts(".summary summary").get(0)).contains("Model " + best + " ");
    browser.click(".summary summary", "");
    assertThat(browser.texts(".sheet td")).startsWith(best);
  }

  @Test
  void theLastOfManySamplesCanBeChosenAndSaysThatItIsExact() throws IOException {
    Command drawn = open("ising-sampler", "--rows=3", "--columns=1400", "--samples=12");
    browser.tabTo("select");
    browser.press("End");
    assertThat(browser.texts(".panel").get(0)).contains("Sample 12", "Exact and independent");
    browser.tabTo(".chart");
    browser.press("ArrowRight", "+", "+", "+", "+", "+", "+");
    for (Map<String, String> site : drawn.rows("samples").subList(11 * 4200 + 1, 11 * 4200 + 20)) {
      browser.press("ArrowRight");
      assertThat(tip())
          .isEqualTo("Row: 1\nColumn: " + site.get("Column") + "\nValue: " + site.get("Value"));
    }
  }

  @Test
  void anySampledNetworkHasTheBlocksOfItsRows() throws IOException {
    Command drawn = open("sbm-sampler", "--size=30", "--samples=9");
    browser.tabTo("select");
    browser.press("End");
    browser.press("/", "b", "l", "o", "c", "k", " ", "1", "Enter");
    assertThat(browser.texts(NAMES))
        .containsExactlyElementsOf(
            drawn.rows("nodes").stream()
                .filter(row -> row.get("Sample").equals("9") && row.get("Block").equals("1"))
                .map(row -> row.get("Node"))
                .toList());
  }
}
