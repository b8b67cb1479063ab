package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.sbm.diagnostics.SbmDiagnosticsNode;
import org.gibbsblocks.tables.sbm.vem.SbmVemNode;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** SBM Diagnostics passes true models of every kind, and finds what block models lack. */
class DiagnosticsTest {
  private static Trial diagnostics(Trial.Ran fit, Table edges) {
    return Trial.of(new SbmDiagnosticsNode())
        .table(SbmDiagnosticsNode.EDGES, edges)
        .table(SbmDiagnosticsNode.MEMBERSHIPS, fit.table("memberships"))
        .table(SbmDiagnosticsNode.BLOCKS, fit.table("blocks"))
        .set("simulations", "39");
  }

  private static Trial.Ran fit(Table edges, String... settings) {
    Trial trial = Trial.of(new SbmVemNode()).table(VemPorts.EDGES, edges);
    for (int at = 0; at < settings.length; at += 2) {
      trial.set(settings[at], settings[at + 1]);
    }
    return trial.run();
  }

  private static double figure(Trial.Ran ran, String check, String column) {
    return ran.numbers("checks", column)[ran.texts("checks", "Check").indexOf(check)];
  }

  @ParameterizedTest
  @CsvSource({
    "undirected, bernoulli, true",
    "directed, poisson, true",
    "bipartite, bernoulli, false",
    "directed, gaussian, false",
    "undirected, zero-inflated-gaussian, false",
    "bipartite, negative-binomial, false"
  })
  void aFitOfTheTrueModelPasses(String kind, String law, String corrected) {
    Trial sampler = Fixtures.sampler().set("network", kind).set("law", law).set("block-count", "2");
    Table edges = sampler.set("size", law.equals("gaussian") ? "40" : "150").run().table("edges");
    Trial.Ran fit = fit(edges, "blocks", "2", "degree-corrected", corrected, "restarts", "1");
    Trial.Ran ran = diagnostics(fit, edges).run();

    assertThat(ran.texts("summary", "Verdict")).containsExactly("No misfit found");
    assertThat(ran.texts("checks", "Check")).contains("Edges", "Degree", "Clustering");
    assertThat(ran.texts("checks", "Check").contains("Reciprocity"))
        .isEqualTo(kind.equals("directed"));
    assertThat(ran.texts("checks", "Check").contains("Mean weight"))
        .isEqualTo(!law.equals("bernoulli"));
    assertThat(Double.isNaN(figure(ran, "Degree", "p"))).isEqualTo(corrected.equals("true"));
    assertThat(diagnostics(fit, edges).threads(3).run().lines("checks"))
        .isEqualTo(ran.lines("checks"));
  }

  @Test
  void mutualTiesAndTrianglesAreFlagged() {
    List<String> rows = new ArrayList<>(List.of("Source,Target"));
    for (int node = 0; node < 60; node++) {
      for (int step : new int[] {1, 2, 59}) {
        rows.add(node + "," + (node + step) % 60);
      }
    }
    Table ring = Trial.parse(rows.toArray(String[]::new));
    Trial.Ran fit = fit(ring, "blocks", "1", "network", "directed", "degree-corrected", "true");
    Trial.Ran ran = diagnostics(fit, ring).run();

    assertThat(figure(ran, "Reciprocity", "Observed")).isCloseTo(2 / 3.0, within(1e-12));
    assertThat(figure(ran, "Clustering", "Observed")).isEqualTo(0.5);
    assertThat(figure(ran, "Reciprocity", "Flagged")).isEqualTo(1);
    assertThat(figure(ran, "Clustering", "Flagged")).isEqualTo(1);
    assertThat(ran.report().warnings()).singleElement().asString().contains("does not fit");
  }

  @Test
  void replicasLackTheUnobservedPairs() {
    Table edges = Trial.parse("Source,Target", Fixtures.cliques("", 6, 6));
    Trial.Ran fit = fit(edges, "blocks", "2", "degree-corrected", "false");
    Trial.Ran ran =
        diagnostics(fit, edges)
            .table(SbmDiagnosticsNode.UNOBSERVED, "Source,Target", "2,1", "7,9")
            .run();

    assertThat(figure(ran, "Edges", "Observed")).isEqualTo(28);
    assertThat(figure(ran, "Edges", "Expected")).isEqualTo(28);
  }

  @Test
  void aMatrixAndPairsWrittenTargetFirstAreTheSameNetwork() {
    Table edges = Trial.parse("Source,Target", "a,x", "a,y", "b,x", "b,y", "c,y", "c,z");
    Trial.Ran fit = fit(edges, "blocks", "1");
    List<String> checks = diagnostics(fit, edges).run().lines("checks");

    Table matrix = Trial.parse("Name,x,y,z", "a,1,1,0", "b,1,1,0", "c,0,1,1");
    Table turned = Trial.parse("Source,Target", "x,a", "y,a", "x,b", "y,b", "y,c", "z,c");
    assertThat(diagnostics(fit, matrix).run().lines("checks")).isEqualTo(checks);
    assertThat(diagnostics(fit, turned).run().lines("checks")).isEqualTo(checks);
    Fixtures.assertRefused(
        diagnostics(fit, Trial.parse("Source,Target", "p,q")), "none of its pairs", "p");
  }

  @Test
  void unobservedPairsMayHaveTheColumnsOfTheEdgesAsInTheFit() {
    Table edges = Trial.parse("pupil,pal", "a,b", "b,c", "a,c", "c,d");
    Trial.Ran fit = fit(edges, "blocks", "1", "source-column", "pupil", "target-column", "pal");
    Trial trial = diagnostics(fit, edges).set("source-column", "pupil").set("target-column", "pal");

    Trial.Ran ran = trial.table(SbmDiagnosticsNode.UNOBSERVED, "pupil,pal", "a,b").run();

    assertThat(figure(ran, "Edges", "Observed")).isEqualTo(3);
  }
}
