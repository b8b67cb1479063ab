package org.gibbsblocks.test.chain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Rain on Alofi (Avery and Henderson 1999) and school leavers (McVicar and Anyadike-Danes 2002).
 */
class ReferenceSequencesTest {
  @TempDir Path folder;

  private Command learn(String name, String kind) {
    Path file = Available.reference("chain/" + name + ".csv");
    return Command.ok(folder, "chain-learner", "--sequences=" + file, "--kind=" + kind);
  }

  @ParameterizedTest
  @CsvSource({
    "rain, -1135.1426, -1039.2502, -1026.3317",
    "mvad, -74332.9613, -7924.9886, -7849.5554"
  })
  void theOrdersAreComparedFromTheThirdPosition(String name, double zero, double one, double two) {
    Command fit = learn(name, "markov");
    assertThat(fit.numbers("selection", "Log-likelihood"))
        .containsExactly(new double[] {zero, one, two}, within(1e-4));
    assertThat(fit.figure("Order")).isEqualTo(1);
  }

  @Test
  void theRainHasTwoHiddenStates() {
    assertThat(learn("rain", "markov").figure("Log-likelihood"))
        .isCloseTo(-1040.418547, within(1e-6));
    Command fit = learn("rain", "hidden");
    assertThat(fit.figure("Hidden states")).isEqualTo(2);
    assertThat(fit.figure("Log-likelihood")).isBetween(-1041.8002, -1041.8);
  }
}
