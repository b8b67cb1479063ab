package org.gibbsblocks.test.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Map;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ising Diagnostics on real data, with no setting touched. */
class ReferenceDiagnosticsTest {
  @Test
  void theTreesAreClumpedBeyondTheirPseudoLikelihoodFit(@TempDir Path folder) {
    String data = "--data=" + Available.reference("ising/bei.csv");
    Command fit =
        Command.ok(
            folder.resolve("fit"),
            "ising-likelihood",
            data,
            "--covariates=elev",
            "--covariates=grad",
            "--estimator=pseudo-likelihood",
            "--marginals=false");
    Command checked =
        Command.ok(
            folder.resolve("out"), "ising-diagnostics", data, "--model=" + fit.file("model"));
    assertThat(checked.err()).contains("The model does not fit");
    Map<String, String> atTwo = checked.rows("checks").get(2);
    assertThat(atTwo).containsEntry("Of", "rows and columns").containsEntry("Flagged", "true");
    assertThat(checked.numbers("checks", "At")[2]).isEqualTo(2);
    assertThat(checked.numbers("checks", "Observed")[2]).isCloseTo(0.30, within(0.005));
    assertThat(checked.numbers("checks", "Lower")[2]).isBetween(0.07, 0.09);
    assertThat(checked.numbers("checks", "Upper")[2]).isBetween(0.13, 0.15);
  }
}
