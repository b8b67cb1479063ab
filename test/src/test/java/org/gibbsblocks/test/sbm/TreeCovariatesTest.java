package org.gibbsblocks.test.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fungi that trees share, with three distances, against blockmodels 1.1.5 and R's glm. */
class TreeCovariatesTest {
  @TempDir Path folder;

  private Command fit(String... settings) {
    Stream<String> inputs =
        Stream.of(
            "sbm-vem",
            "--edges=" + Available.reference("sbm/tree_covariates.edges.csv"),
            "--covariates=Genetic,Taxonomic,Geographic");
    return Command.ok(
        folder.resolve("fit"), Stream.concat(inputs, Stream.of(settings)).toArray(String[]::new));
  }

  /** The partition of blockmodels has the ICL -1395.276, and glm gives it these figures. */
  @Test
  void theClassicModelHasFourBlocks() {
    Command fit = fit("--criterion=icl", "--degree-corrected=false");
    assertThat(fit.figure("Blocks")).isEqualTo(4);
    assertThat(fit.figure("ICL")).isGreaterThan(-1395.276);
    double[] estimates = {0.210, -2.050, -0.327};
    double[] errors = {0.133, 0.073, 0.116};
    assertThat(fit.numbers("effects", "Std. error")).containsExactly(errors, within(0.003));
    for (int k = 0; k < errors.length; k++) {
      assertThat(fit.numbers("effects", "Estimate")[k]).isCloseTo(estimates[k], within(errors[k]));
    }
  }

  /** The figures are those of glm with a column for each tree. */
  @Test
  void noBlocksRemainUnderDegreeCorrection() {
    Command fit = fit();
    assertThat(fit.figure("Blocks")).isEqualTo(1);
    assertThat(fit.numbers("effects", "Estimate"))
        .containsExactly(new double[] {0.1804052, -2.0095931, -0.5546701}, within(1e-5));
    assertThat(fit.numbers("effects", "Std. error"))
        .containsExactly(new double[] {0.1655692, 0.0886629, 0.1987820}, within(1e-5));
  }
}
