package org.gibbsblocks.core.chain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.chain.learn.hidden.BaumWelch;
import org.gibbsblocks.core.chain.learn.hidden.HiddenMarkovFit;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class BaumWelchTest {
  /** Two states that move and emit by the same law, and others that are never entered. */
  private static double[] figures(ObservedSequences data, int hidden) {
    double[] two = {0.8, 0.2, 0.3, 0.7};
    double[] parameters = new double[hidden * (hidden + 3)];
    Arrays.fill(parameters, 0, 2, 0.5);
    for (int i = 0; i < 4; i++) {
      parameters[hidden + i / 2 * hidden + i % 2] = two[i];
      parameters[hidden * (hidden + 1) + i] = two[i];
    }
    BaumWelch model = new BaumWelch(data, hidden, Run.serial());
    double[] next = new double[parameters.length];
    double log = model.step(parameters, next);
    return new double[] {
      log,
      next[0],
      next[hidden],
      next[2 * hidden],
      next[hidden * (hidden + 1)],
      model.posterior(700, 1)
    };
  }

  @Test
  void aFitPastTheLimitIsRefusedBeforeAnyWork() {
    int[] cells = new int[2_000_001];
    ObservedSequences data =
        new ObservedSequences(
            2, new int[] {0, cells.length}, cells, new double[0], new double[] {1});

    assertThatThrownBy(() -> new HiddenMarkovFit(data, 100, 100, 16, 1, Run.serial()))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("100 hidden states", "limit");
  }

  @Test
  void thePassesForFourStatesAgreeWithTheGeneralOnes() {
    int[] cells = new Random(1).ints(3000, -1, 2).toArray();
    ObservedSequences data =
        new ObservedSequences(
            2, new int[] {0, 1, 2000, 3000}, cells, new double[0], new double[] {1, 2, 0.5});
    assertThat(figures(data, 2)).containsExactly(figures(data, 6), within(1e-10));
  }
}
