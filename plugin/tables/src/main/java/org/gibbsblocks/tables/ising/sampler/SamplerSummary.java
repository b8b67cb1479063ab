package org.gibbsblocks.tables.ising.sampler;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.SamplingReport;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;

/** One model's summary row. Over several templates it has the sums and the worst diagnostics. */
final class SamplerSummary {
  static final List<Column> COLUMNS =
      List.of(
          Column.text("Method"),
          Column.flag("Exact"),
          Column.longInteger("Sweeps"),
          Column.real("Effective sample size"),
          Column.real("R-hat"),
          Column.flag("Converged"),
          Column.longInteger("Burn-in"),
          Column.longInteger("Thinning"),
          Column.longInteger("Samples"),
          Column.longInteger("Sites"),
          Column.longInteger("Held sites"),
          Column.real("Acceptance rate"));

  private final Set<SamplingMethod> methods = EnumSet.noneOf(SamplingMethod.class);
  private boolean exact = true;
  private boolean converged = true;
  private long sweeps;
  private double effectiveSamples;
  private double rHat = Double.NaN;
  private long burnIn;
  private long thinning;
  private long samples;
  private long sites;
  private long heldSites;
  private long proposed;
  private long accepted;

  void add(SamplingReport report, long count, int[] held) {
    methods.add(report.method());
    sweeps += report.sweeps();
    proposed += report.proposed();
    accepted += report.accepted();
    effectiveSamples += report.effectiveSamples();
    samples += count;
    sites += held.length;
    heldSites += Arrays.stream(held).filter(state -> state != IsingModel.FREE).count();
    report.chains().ifPresent(this::add);
  }

  private void add(SamplingReport.Chains chains) {
    exact = false;
    converged &= chains.doubt().isEmpty();
    rHat = Double.isNaN(rHat) || chains.rHat() > rHat ? chains.rHat() : rHat;
    burnIn = Math.max(burnIn, chains.burnIn());
    thinning = Math.max(thinning, chains.thinning());
  }

  void write(TableWriter out) {
    out.text(methods.stream().map(Option::idOf).collect(Collectors.joining(", ")));
    out.flag(exact).whole(sweeps).real(effectiveSamples);
    if (exact) {
      out.missing().flag(true).missing().missing();
    } else {
      out.realOrMissing(rHat).flag(converged).whole(burnIn).whole(thinning);
    }
    out.whole(samples)
        .whole(sites)
        .whole(heldSites)
        .realOrMissing((double) accepted / proposed)
        .endRow();
  }
}
