package org.gibbsblocks.tables.ising.likelihood.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LargestValuesTest {
  @Test
  void theTenLargestAreTakenWhateverTheirSign() {
    assertThat(LargestValues.of(200, site -> site == 0 ? Double.NaN : site - 99.7))
        .containsExactly(1, 2, 3, 4, 5, 195, 196, 197, 198, 199);
  }

  @Test
  void equalValuesAreTakenAllOrNone() {
    assertThat(LargestValues.of(1000, site -> site % 40 == 0 ? 0.9 : 0.1)).hasSize(25);
    assertThat(LargestValues.of(1000, site -> site == 7 ? -1 : 0.5)).containsExactly(7);
    assertThat(LargestValues.of(1000, site -> 0)).isEmpty();
  }
}
