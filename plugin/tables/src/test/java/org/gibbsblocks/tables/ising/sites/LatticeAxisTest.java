package org.gibbsblocks.tables.ising.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gibbsblocks.core.run.Refusal;
import org.junit.jupiter.api.Test;

class LatticeAxisTest {
  private static final double[] STEPS = {1, 2, 0.1, 0.25, 1 / 3.0, 30, 1e-4, 1000};

  @Property(tries = 300, seed = "1")
  void everyCoordinateGetsItsPlaceBack(
      @ForAll @IntRange(min = -100_000, max = 100_000) int tenths,
      @ForAll @IntRange(max = 7) int stepIndex,
      @ForAll @IntRange(min = 8, max = 60) int size) {
    int absent = size / 2;
    int[] places = IntStream.range(0, size).filter(place -> place != absent).toArray();
    double[] coordinates =
        Arrays.stream(places)
            .mapToDouble(place -> tenths / 10.0 + place * STEPS[stepIndex])
            .toArray();

    LatticeAxis axis = through(coordinates);

    assertThat(axis.size()).isEqualTo(size);
    for (int k = 0; k < places.length; k++) {
      assertThat(axis.indexOf(coordinates[k])).isEqualTo(places[k]);
      assertThat(axis.indexOf(Double.parseDouble(axis.label(places[k])))).isEqualTo(places[k]);
    }
  }

  @Test
  void roundedCoordinatesAreRegular() {
    assertThat(through(0, 0.33, 0.67, 1, 1.33).size()).isEqualTo(5);
    assertThat(through(0.1, 0.2, 0.1 + 0.2, 0.3, 0.4).label(2)).isEqualTo("0.3");
  }

  @Test
  void aStrayCoordinateDoesNotChangeTheStep() {
    assertThatThrownBy(() -> through(1, 2, 2.5, 3, 4, 5, 6)).hasMessageStartingWith("2.5");
    assertThatThrownBy(() -> through(1, 1, 1, 2, 2, 2, 2.5, 3, 3, 3)).hasMessageStartingWith("2.5");
    assertThatThrownBy(() -> through(0, 2, 3, 4, 6, 8)).hasMessageStartingWith("3");
    assertThatThrownBy(() -> through(10, 20, 31, 40, 50)).hasMessageContaining("31");
    assertThatThrownBy(() -> through(10, 20, 21, 30, 40, 50)).hasMessageStartingWith("21");
  }

  @Test
  void absentRowsLeaveGaps() {
    assertThat(through(1, 2, 3, 7, 8).size()).isEqualTo(8);
    assertThat(through(5, 10, 20).size()).isEqualTo(4);
  }

  private static LatticeAxis through(double... coordinates) {
    return LatticeAxis.through(
        coordinates, (culprit, problem) -> new Refusal(culprit + ": " + problem));
  }
}
