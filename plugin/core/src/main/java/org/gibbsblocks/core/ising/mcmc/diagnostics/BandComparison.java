package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovChain;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.SamplingStreams;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Placement;
import org.gibbsblocks.core.run.Run;

/**
 * The quick check of a named burn-in on a large lattice. Where a {@link PilotRun} learns how much a
 * chain varies from many sweeps, this learns it from one: the map is cut into bands, which stand in
 * for draws. Three chains from dispersed starts are compared after 4, 8, 16, ... sweeps, so it
 * costs at most three burn-ins. It answers only where the case is clear.
 */
public final class BandComparison {
  private static final int FEWEST_SITES = 1 << 16;
  private static final int BANDS = 64;
  private static final int CHAINS = 3;
  private static final int FIRST_SWEEPS = 4;
  private static final int ENERGY = 0;

  /** Chains that are 5.3 standard errors apart. */
  private static final double APART_R_HAT = 1.2;

  /** The median size of the difference of two standard normal numbers. */
  private static final double MEDIAN_STEP = 0.9539;

  private final TargetModel target;
  private final MarkovKernel kernel;
  private final byte[] bandOfSite;

  /**
   * Sums by feature and band: the energy, the states, and those with the gauge's far side reversed.
   */
  private record Reading(double[][] sums, ConfigurationMeans means) {}

  private BandComparison(TargetModel target, MarkovKernel kernel, Placement placement) {
    this.target = target;
    this.kernel = kernel;
    long rows = placement.shape().rows();
    long columns = placement.shape().columns();
    bandOfSite = new byte[target.sites()];
    for (int site = 0; site < bandOfSite.length; site++) {
      long band =
          rows >= columns
              ? (long) BANDS * placement.row(site) / rows
              : (long) BANDS * placement.column(site) / columns;
      bandOfSite[site] = (byte) band;
    }
  }

  /** Nothing for another kind of model, or where it takes a pilot to tell. */
  public static Optional<PilotResult> run(
      TargetModel target,
      MarkovKernel kernel,
      long seed,
      SweepBudget budget,
      String remedy,
      Run run) {
    long sweeps = Math.max(1, Math.min(budget.checked(), budget.sweeps(kernel, CHAINS)));
    return target
        .graph()
        .placement()
        .filter(placement -> target.sites() >= FEWEST_SITES && target.isByAgreement())
        .flatMap(
            placement ->
                run.withClaim(
                    CHAINS * (kernel.chainBytes() + 4.0 * target.sites()) + target.sites(),
                    SweepBudget.work(target.model()),
                    remedy,
                    () ->
                        new BandComparison(target, kernel, placement).compare(seed, sweeps, run)));
  }

  private Optional<PilotResult> compare(long seed, long mostSweeps, Run run) {
    List<UniformRandomProvider> randoms = new ArrayList<>();
    List<MarkovChain> chains = new ArrayList<>();
    List<PilotResult.Path> paths = new ArrayList<>();
    for (int k = 0; k < CHAINS; k++) {
      StartingState start = StartingState.DISPERSED.get(k);
      randoms.add(SamplingStreams.PILOT.of(seed, k));
      chains.add(kernel.start(start.states(target, randoms.get(k))));
      paths.add(new PilotResult.Path(start, new ArrayList<>()));
    }
    List<PilotResult.Round> rounds = new ArrayList<>();
    Reading[] readings = new Reading[CHAINS];
    for (long done = 0; ; ) {
      long wanted = Math.max(FIRST_SWEEPS, 2 * done);
      long length = (2 * wanted > mostSweeps ? mostSweeps : wanted) - done;
      run.progress(0, "Comparing chains from different starts: " + (done + length) + " sweeps");
      run.parallel(
          CHAINS,
          k -> {
            kernel.advance(chains.get(k), length, randoms.get(k), run);
            readings[k] = read(chains.get(k).states());
            paths.get(k).readings().add(readings[k].means);
          });
      double rHat = worstRHat(readings);
      PilotResult.Span span = new PilotResult.Span(done, length, 1);
      rounds.add(new PilotResult.Round(span, new MixingStatistics(rHat, 1)));
      done += length;
      if (rHat <= PilotRun.DOUBTFUL_R_HAT || done == mostSweeps) {
        boolean clear = rHat <= PilotRun.DOUBTFUL_R_HAT || areFarApart(readings);
        return clear ? Optional.of(new PilotResult(rounds, paths, false)) : Optional.empty();
      }
    }
  }

  private Reading read(int[] states) {
    Graph graph = target.graph();
    double[][] sums = new double[ConfigurationMeans.FEATURES.size()][BANDS];
    for (int site = 0; site < states.length; site++) {
      int band = bandOfSite[site];
      sums[ENERGY][band] -= target.model().sitePotential(site, states[site]);
      sums[1][band] += states[site];
      sums[2][band] += target.gauge().get(site) ? -states[site] : states[site];
    }
    double[] pair = {target.states() == 2 ? -1 : 0, 1};
    double[] couplings = target.model().couplings();
    for (int edge = 0; edge < couplings.length; edge++) {
      int equal = TargetModel.equal(states[graph.source(edge)], states[graph.target(edge)]);
      sums[ENERGY][bandOfSite[graph.source(edge)]] -= couplings[edge] * pair[equal];
    }
    double[] means =
        Arrays.stream(sums).mapToDouble(all -> StatUtils.sum(all) / states.length).toArray();
    return new Reading(sums, new ConfigurationMeans(means[0], means[1], means[2]));
  }

  /**
   * By the median step from band to band, so that a part of the map in which the chains differ
   * cannot pass for noise.
   */
  private double worstRHat(Reading[] readings) {
    double worst = 1;
    int features =
        kernel.moves() == MarkovKernel.Moves.SYMMETRIC_REGIONS
            ? 1
            : ConfigurationMeans.FEATURES.size();
    for (int feature = 0; feature < features; feature++) {
      for (int k = 0; k < CHAINS; k++) {
        double[] gaps = gaps(readings, k, feature);
        double[] steps =
            IntStream.range(1, BANDS).mapToDouble(b -> Math.abs(gaps[b] - gaps[b - 1])).toArray();
        worst = Math.max(worst, rHat(gaps, StatUtils.percentile(steps, 50) / MEDIAN_STEP));
      }
    }
    return worst;
  }

  /**
   * By all of the spread. Clusters can change the states of all bands together, so only the energy
   * of their chains tells.
   */
  private boolean areFarApart(Reading[] readings) {
    int features =
        kernel.moves() == MarkovKernel.Moves.SITES ? ConfigurationMeans.FEATURES.size() : 1;
    return IntStream.range(0, features * CHAINS)
        .mapToObj(k -> gaps(readings, k % CHAINS, k / CHAINS))
        .anyMatch(gaps -> rHat(gaps, Math.sqrt(StatUtils.variance(gaps))) > APART_R_HAT);
  }

  /** Between a chain and the next, by band. */
  private static double[] gaps(Reading[] readings, int chain, int feature) {
    double[] one = readings[chain].sums[feature];
    double[] other = readings[(chain + 1) % CHAINS].sums[feature];
    return IntStream.range(0, BANDS).mapToDouble(band -> one[band] - other[band]).toArray();
  }

  /** Of two chains whose draws differ by these, which have this standard deviation. */
  private static double rHat(double[] gaps, double deviation) {
    double mean = StatUtils.mean(gaps);
    double within = deviation * deviation;
    return mean == 0 ? 1 : MixingStatistics.rHat(within / (within + mean * mean));
  }
}
