package org.gibbsblocks.core.ising.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.OptionalDouble;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.inference.Precision.Mode;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class PrecisionTest {
  private static final Precision COMPRESSED =
      new Precision(Mode.COMPRESSED, OptionalDouble.empty());

  @Test
  void autoIsExactWhereThatIsQuick() {
    assertThat(logZ(Precision.AUTO, 12, 0.1).accuracy()).isEqualTo(Accuracy.exact("elimination"));
    assertThat(logZ(Precision.AUTO, 40, 0).accuracy()).isEqualTo(Accuracy.exact("free fermions"));
  }

  @Test
  void autoCompressesWhatExactRefuses() {
    assertThatThrownBy(() -> logZ(Precision.EXACT, 40, 0.1)).isInstanceOf(Refusal.class);
    Accuracy accuracy = logZ(Precision.AUTO, 40, 0.1).accuracy();
    assertThat(accuracy.method()).isEqualTo("compressed, rank " + accuracy.rank());
    assertThat(accuracy.error()).isPositive().isLessThan(1e-3);
  }

  @Test
  void aSmallerToleranceRaisesTheRank() {
    double exact = logZ(Precision.EXACT, 40, 0).value();
    Answer<Double> usual = logZ(COMPRESSED, 40, 0);
    Answer<Double> fine = logZ(new Precision(Mode.COMPRESSED, OptionalDouble.of(1e-9)), 40, 0);
    assertThat(fine.accuracy().rank()).isGreaterThan(usual.accuracy().rank());
    assertThat(usual.value()).isCloseTo(exact, within(usual.accuracy().error()));
    assertThat(fine.value()).isCloseTo(exact, within(1e-9));
  }

  @Test
  void aToleranceOutOfReachIsRefusedOrMetExactly() {
    OptionalDouble tiny = OptionalDouble.of(1e-15);
    assertThatThrownBy(() -> logZ(new Precision(Mode.AUTO, tiny), 30, 0.1))
        .isInstanceOf(OutOfReach.class)
        .hasMessageContaining("1E-15 in Log Z is out of reach");
    assertThat(logZ(new Precision(Mode.AUTO, tiny), 12, 0.1).accuracy().isExact()).isTrue();
  }

  @Test
  void theDefaultToleranceGrowsWithTheSites() {
    assertThat(Precision.AUTO.tolerance(5000)).isEqualTo(1e-3);
    assertThat(Precision.AUTO.tolerance(1e6)).isCloseTo(1e-2, within(1e-12));
  }

  private static Answer<Double> logZ(Precision precision, int side, double field) {
    UniformLattice lattice =
        new UniformLattice(
            new Shape(side, side, 4, Boundary.FREE),
            Spins.PLUS_MINUS,
            new double[] {field},
            Map.of(Direction.HORIZONTAL, 0.3, Direction.VERTICAL, 0.25));
    return precision.logZ(lattice).answer(Run.serial());
  }
}
