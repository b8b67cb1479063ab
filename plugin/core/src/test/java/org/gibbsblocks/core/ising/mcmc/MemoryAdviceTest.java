package org.gibbsblocks.core.ising.mcmc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.OptionalLong;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryAdviceTest {
  private static final IsingModel MODEL = Models.ising(20, 20, Boundary.FREE, 0.1, 0.2);

  /** A run that has claimed all but this much. */
  private static Run withRoom(double bytes) {
    Run run = Run.serial();
    for (double step = 0x1p40; step >= 1; step /= 2) {
      if (run.hasRoomFor(step + bytes)) {
        run.claim(step, "", "");
      }
    }
    return run;
  }

  private static Drawn draw(SamplingMethod method, OptionalLong burnIn, double room) {
    Run run = withRoom(room);
    SamplingOptions options = new SamplingOptions(method, burnIn, OptionalLong.empty(), 1);
    return Drawn.of(IsingSampler.of(MODEL, options, run), 1, 1, run);
  }

  @ParameterizedTest
  @CsvSource({
    "AUTO, 1e6, 'gibbs,', GIBBS",
    "EXACT, 1e6, 'gibbs,', GIBBS",
    "PARALLEL_TEMPERING, 1e5, coupling-from-the-past, COUPLING_FROM_THE_PAST"
  })
  void aRefusalSuggestsAMethodThatThenFits(
      SamplingMethod asked, double room, String named, SamplingMethod suggested) {
    assertThatThrownBy(() -> draw(asked, OptionalLong.empty(), room))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("memory", "Use the method " + named);
    assertThat(draw(suggested, OptionalLong.empty(), room).samples()).hasSize(1);
  }

  @Test
  void aNamedBurnInTakesLessThanTuning() {
    IsingModel large = Models.ising(64, 64, Boundary.FREE, 0.1, 0.2);
    SamplingOptions tuned = SamplingOptions.of(SamplingMethod.GIBBS, 1);
    Run run = withRoom(1e6);

    assertThatThrownBy(() -> IsingSampler.of(large, tuned, run))
        .hasMessageContaining("gibbs with a burn-in");
    IsingSampler pinned = IsingSampler.of(large, Drawn.pinned(SamplingMethod.GIBBS, 50, 1), run);
    assertThat(Drawn.of(pinned, 1, 1, run).samples()).hasSize(1);
  }

  @Test
  void noMethodIsSuggestedWhereNoneFits() {
    assertThatThrownBy(() -> draw(SamplingMethod.GIBBS, OptionalLong.of(10), 12_000))
        .hasMessageEndingWith("Use fewer sites or states.");
  }
}
