package org.gibbsblocks.core.ising.mcmc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a sample depends on, what a user's choices mean, and how a run ends. */
class SamplerRunTest {
  private static final IsingModel MODEL = Models.ising(4, 5, Boundary.FREE, 0.05, 0.4);

  private static Drawn draw(SamplingOptions options, long first, int count, int threads) {
    return Run.with(
        threads,
        Monitor.SILENT,
        run -> Drawn.of(IsingSampler.of(MODEL, options, run), first, count, run));
  }

  @ParameterizedTest
  @EnumSource
  void samplesDependOnTheirNumberAndSeedAlone(SamplingMethod method) {
    SamplingOptions options = SamplingOptions.of(method, 7);
    List<int[]> whole = draw(options, 1, 100, 1).samples();

    assertThat(draw(options, 1, 50, 3).samples()).containsExactlyElementsOf(whole.subList(0, 50));
    assertThat(draw(options, 51, 50, 2).samples())
        .containsExactlyElementsOf(whole.subList(50, 100));
    assertThat(draw(SamplingOptions.of(method, 8), 1, 100, 1).samples().toArray())
        .isNotEqualTo(whole.toArray());
  }

  @Property(seed = "1", tries = 20)
  void anyStretchOfAChainIsThatOfTheWhole(
      @ForAll @IntRange(min = 1, max = 150) int first,
      @ForAll @IntRange(min = 1, max = 150) int count,
      @ForAll @IntRange(min = 1, max = 4) int threads) {
    SamplingOptions options = Drawn.pinned(SamplingMethod.GIBBS, 100, 40);

    assertThat(draw(options, first, count, threads).samples())
        .containsExactlyElementsOf(
            draw(options, 1, 300, 1).samples().subList(first - 1, first - 1 + count));
  }

  @Test
  void aNamedBurnInAndThinningAreWhatRuns() {
    Drawn drawn = draw(Drawn.pinned(SamplingMethod.GIBBS, 200, 5), 1, 11, 1);

    assertThat(drawn.report().sweeps()).isEqualTo(250);
    assertThat(drawn.report().chains()).isPresent();
    assertThat(drawn.chains().doubt()).isEmpty();
    assertThat(drawn.chains().rHat()).isLessThan(1.05);
  }

  @Test
  void unthinnedSamplesAreWorthLessThanTheirNumber() {
    SamplingOptions options = Drawn.pinned(SamplingMethod.GIBBS, 200, 1);

    assertThat(draw(options, 1, 100, 1).report().effectiveSamples()).isBetween(2.0, 30.0);
    assertThat(draw(options, 1, 5000, 1).report().effectiveSamples()).isBetween(100.0, 1500.0);
  }

  @Test
  void aChainThatIsStuckIsRunAndFlagged() {
    IsingModel cold = Models.ising(32, 32, Boundary.FREE, 0, 0.7);
    Drawn drawn =
        Drawn.of(cold, Models.nothingHeld(cold), Drawn.pinned(SamplingMethod.GIBBS, 1000, 10), 5);

    assertThat(drawn.samples()).hasSize(5);
    assertThat(drawn.chains().rHat()).isGreaterThan(2);
    assertThat(drawn.chains().doubt().orElseThrow()).contains("had not converged");
  }

  @Test
  void aBurnInThatEndsBeforeTheStartIsForgottenIsFlagged() {
    IsingModel model = Models.ising(32, 32, Boundary.FREE, 0, 0.33);
    Drawn drawn =
        Drawn.of(model, Models.nothingHeld(model), Drawn.pinned(SamplingMethod.GIBBS, 1, 1), 5);

    assertThat(drawn.chains().doubt().orElseThrow()).contains("the burn-in is 1.");
    assertThat(drawn.chains().rHat()).isGreaterThan(1.1);
  }

  @Test
  void workOfManyHoursIsRefusedWithItsSize() {
    IsingSampler sampler =
        IsingSampler.of(MODEL, Drawn.pinned(SamplingMethod.GIBBS, 100, 1_000_000), Run.serial());

    assertThatThrownBy(() -> Drawn.of(sampler, 1, 1_000_000, Run.serial()))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("1,000,000 samples", "hours");
    assertThatThrownBy(() -> draw(Drawn.pinned(SamplingMethod.GIBBS, 1L << 40, 1), 1, 1, 1))
        .hasMessageContaining("hours");
  }

  @Test
  void exactDrawsFromAWideLatticeAreRefused() {
    assertThatThrownBy(
            () -> Drawn.of(Models.ising(40, 40, Boundary.FREE, 0.1, 0.3), SamplingMethod.EXACT, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("1,600 sites", "auto");
  }

  @Test
  void aHeldStateMustBeOneOfTheModel() {
    int[] held = Models.nothingHeld(MODEL);
    held[3] = 2;

    for (int[] wrong : List.of(held, new int[] {IsingModel.FREE})) {
      assertThatThrownBy(() -> Drawn.of(MODEL, wrong, Drawn.pinned(SamplingMethod.GIBBS, 1, 1), 1))
          .isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void aLongBurnInCanBeCancelled() {
    IsingSampler sampler =
        IsingSampler.of(MODEL, Drawn.pinned(SamplingMethod.GIBBS, 1_000_000_000, 1), Run.serial());
    AtomicInteger looks = new AtomicInteger();
    Monitor cancelsSoon =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return looks.incrementAndGet() > 20;
          }

          @Override
          public void progress(double fraction, String message) {}
        };

    assertThatThrownBy(() -> Run.with(2, cancelsSoon, run -> Drawn.of(sampler, 1, 1, run)))
        .isInstanceOf(CancellationException.class);
  }
}
