package org.gibbsblocks.test.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small versions of the benchmark's studies of block models. */
class SbmStudiesTest {
  @Test
  void intervalsHoldTheConnectivitiesOfTheFungusTreeFit(@TempDir Path folder) {
    assertThat(
            ConnectivityCoverageStudy.of(folder, 30, "--degree-corrected=true", "--restarts=1")
                .coverage())
        .isBetween(0.89, 0.995);
  }

  @Test
  void hiddenGamesAreFoundBetterThanByAdamicAdar(@TempDir Path folder) throws IOException {
    MissingLinkStudy study = MissingLinkStudy.of(folder, "football", 2);
    assertThat(study.isAhead()).as("%s", study).isTrue();
    assertThat(study.adamicAdar().auc()).isBetween(0.8, 0.92);
  }
}
