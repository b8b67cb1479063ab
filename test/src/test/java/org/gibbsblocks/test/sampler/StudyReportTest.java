package org.gibbsblocks.test.sampler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The arithmetic of the estimator study, on estimates for which it can be done by hand. */
class StudyReportTest {
  @TempDir Path folder;

  private void fitted(String estimator, double... estimates) throws IOException {
    List<String> lines =
        new ArrayList<>(List.of("True coupling,Length,Sample,Term,Estimate,Lower,Upper"));
    for (int k = 0; k < estimates.length; k++) {
      double value = estimates[k];
      lines.add("0.5,16," + k + ",coupling," + value + "," + (value - 0.5) + "," + (value + 0.5));
    }
    Files.write(Files.createDirectory(folder.resolve(estimator)).resolve("model.csv"), lines);
  }

  @Test
  void comparesTheStripsThatEveryEstimatorCouldFit() throws IOException, InterruptedException {
    fitted("exact", 0.6, 0.4, 9);
    fitted("pseudo-likelihood", 0.7, 0.7, 9);
    fitted("coding", 0.6, 1.2);

    Process report =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                Available.ROOT.resolve("docs/estimator-study/Report.java").toString(),
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();

    assertThat(report.waitFor()).isZero();
    assertThat(Files.readString(folder.resolve("table.md")))
        .contains(
            "| 0.5 | 16 | 2 | exact |",
            "| pseudo-likelihood | +0.2000 | 0.2000 | 0.25 ± 0.00 | 100.0% |",
            "| coding | +0.4000 | 0.5000 | 0.04 ± 0.03 | 50.0% |");
  }
}
