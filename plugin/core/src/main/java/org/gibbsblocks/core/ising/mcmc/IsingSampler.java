package org.gibbsblocks.core.ising.mcmc;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.mcmc.diagnostics.SweepBudget;
import org.gibbsblocks.core.ising.model.Conditioning;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * Numbered samples of one model. Sample k depends on the model, the options and k alone: not on the
 * threads, nor on which other samples are asked for.
 */
public final class IsingSampler {
  private final SampleSource source;
  private final @Nullable Conditioning conditioning;
  private final double bytes;

  private IsingSampler(SampleSource source, @Nullable Conditioning conditioning, double bytes) {
    this.source = source;
    this.conditioning = conditioning;
    this.bytes = bytes;
  }

  /** Settles the method and tunes it, which may take a pilot run, or refuses. */
  public static IsingSampler of(IsingModel model, SamplingOptions options, Run run) {
    return new IsingSampler(SamplingPlanner.plan(model, options, run), null, 0);
  }

  /**
   * The same, given the sites that {@code held} does not leave {@link IsingModel#FREE}.
   *
   * @throws IllegalArgumentException unless each site is free or has one of the model's states
   */
  public static IsingSampler of(IsingModel model, int[] held, SamplingOptions options, Run run) {
    if (held.length != model.graph().sites()
        || Arrays.stream(held)
            .anyMatch(state -> state < IsingModel.FREE || state >= model.spins().states())) {
      throw new IllegalArgumentException("each site must be free or have a state of the model");
    }
    if (Arrays.stream(held).allMatch(state -> state == IsingModel.FREE)) {
      return of(model, options, run);
    }
    double sites = held.length;
    double edges = model.graph().edges();
    double reducedBytes = Graph.bytes(sites, edges) + IsingModel.bytes(model.spins(), sites, edges);
    double bytes = reducedBytes + 12 * sites + 4 * edges;
    return run.withClaim(
        bytes,
        SweepBudget.work(model),
        SweepBudget.SMALLER,
        () -> {
          Conditioning conditioning = Conditioning.of(model.graph(), held);
          run.checkCancelled();
          return new IsingSampler(
              SamplingPlanner.plan(conditioning.reduce(model), options, run), conditioning, bytes);
        });
  }

  /**
   * The memory of its method and its model of the free sites, for a caller that keeps it to claim.
   */
  public double bytes() {
    return bytes + source.bytes();
  }

  /** A rough time for this many samples on one core. */
  public double seconds(long samples) {
    return source.seconds(samples);
  }

  /** Refuses, with its size, the drawing of samples that would take many hours. */
  public static void requireAffordable(double seconds, long samples) {
    if (seconds > Cost.LONGEST_SECONDS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "Drawing %s would take about %,.0f hours, and the limit is %.0f. Ask for fewer"
                  + " samples, sites or sweeps, or share the samples between runs with"
                  + " first-sample.",
              samples == 1 ? "a sample" : String.format(Locale.ROOT, "%,d samples", samples),
              Math.ceil(seconds / 3600),
              Cost.LONGEST_SECONDS / 3600));
    }
  }

  /**
   * Passes {@code count} samples, numbered from {@code first}, to the sink: in order, on the
   * calling thread, and each in an array of its own. The first sample of all has the number 1.
   *
   * @throws IllegalArgumentException if {@code first} or {@code count} is below 1
   */
  public SamplingReport draw(long first, long count, Consumer<int[]> sink, Run run) {
    if (first < 1 || count < 1) {
      throw new IllegalArgumentException(count + " samples from " + first);
    }
    requireAffordable(seconds(count), count);
    Conditioning given = conditioning;
    Consumer<int[]> whole = given == null ? sink : free -> sink.accept(given.complete(free));
    return source.draw(first - 1, count, new Counted(whole, count, run), run.quiet());
  }

  /** Reports progress as the samples pass. */
  private static final class Counted implements Consumer<int[]> {
    private static final int MOST_REPORTS = 1000;

    private final Consumer<int[]> sink;
    private final long count;
    private final Run run;
    private long done;

    Counted(Consumer<int[]> sink, long count, Run run) {
      this.sink = sink;
      this.count = count;
      this.run = run;
      report();
    }

    @Override
    public void accept(int[] states) {
      sink.accept(states);
      if (++done % (1 + count / MOST_REPORTS) == 0 && done < count) {
        report();
      }
      run.checkCancelled();
    }

    private void report() {
      run.progress((double) done / count, "Drawing sample " + (done + 1) + " of " + count);
    }
  }
}
