package org.gibbsblocks.test.sampler;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A saved node draws what it drew. The statistics are those of release 0.1.0's last sample. */
class ReleasedSamplesTest {
  @ParameterizedTest
  @CsvSource({
    "gibbs --rows=150 --columns=301 --coupling=0.3 --field=0.1, 21266, 21003",
    "gibbs --rows=90 --columns=64 --coupling=-0.3 --boundary=torus --samples=3, -1840, -1860",
    "gibbs --rows=300 --columns=300 --coupling=0.2 --samples=2, 19124, 18840",
    "swendsen-wang --rows=71 --columns=99 --coupling=0.4 --samples=2, 4078, 3946",
    "swendsen-wang --rows=50 --columns=70 --coupling=-0.35 --field=0.2 --boundary=torus, -1500, -1488",
    "swendsen-wang --rows=41 --columns=67 --spins=potts --states=3 --coupling=0.4 --neighbours=8, 1491, 1486",
    "swendsen-wang --rows=41 --columns=67 --spins=potts --states=4 --coupling=0.9, 1373, 1372"
  })
  void aSeedGivesTheSameSamples(
      String method, String horizontal, String vertical, @TempDir Path folder) {
    String[] words =
        ("ising-sampler --burn-in=30 --seed=5 --write-samples=false --method=" + method).split(" ");
    Map<String, String> last =
        Command.ok(folder, words).rows("statistics").stream()
            .reduce((one, next) -> next)
            .orElseThrow();

    assertThat(last)
        .containsEntry("Horizontal statistic", horizontal)
        .containsEntry("Vertical statistic", vertical);
  }
}
