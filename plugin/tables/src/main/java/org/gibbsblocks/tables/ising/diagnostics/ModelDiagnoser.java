package org.gibbsblocks.tables.ising.diagnostics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.ising.adequacy.CheckedStatistics;
import org.gibbsblocks.core.ising.adequacy.IsingAdequacy;
import org.gibbsblocks.core.ising.adequacy.ItemStatistics;
import org.gibbsblocks.core.ising.adequacy.Lag;
import org.gibbsblocks.core.ising.adequacy.ModelSimulation;
import org.gibbsblocks.core.ising.adequacy.SpatialStatistics;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.adequacy.CheckNames;
import org.gibbsblocks.tables.adequacy.ChecksTable;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.node.Job;

/** Checks one model of the model table against its data. */
record ModelDiagnoser(Job job, ModelSpec model, Dataset data, Consumer<String> warn) {
  ModelDiagnosis run(Run run) {
    if (!data.hasValues()) {
      throw job.headers()
          .get(DiagnosticsSettings.DATA)
          .refusal("it has no values to check the model on. Check the value column.");
    }
    List<Cohort> cohorts = data.cohorts(model.families(data.designs(), data.labels(), run));
    Optional<Questionnaire> items = Questionnaire.of(data);
    Optional<NetworkDiagnoser> network =
        items.map(own -> new NetworkDiagnoser(job, model, data, own, cohorts, warn));
    double split = network.map(own -> own.refits() ? 0.3 : 0.9).orElse(1.0);
    GoodnessOfFit fit = run.part(0, split).job(own -> check(cohorts, items, own));
    if (fit.isRejected()) {
      warn.accept(CheckNames.misfit(fit));
    }
    return new ModelDiagnosis(model.name(), fit, network.map(own -> own.run(run.part(split, 1))));
  }

  private GoodnessOfFit check(List<Cohort> cohorts, Optional<Questionnaire> items, Run run) {
    run.progress(0, "Choosing how to simulate the model");
    ModelSimulation simulation =
        new ModelSimulation(
            cohorts, model.parameters(), RandomStreams.of(job.samplingSeed(), 0).nextLong(), run);
    List<String> states = data.labels().names();
    CheckedStatistics statistics =
        items.isPresent()
            ? new ItemStatistics(
                simulation, items.get().itemOfSite(), items.get().names(), states, run)
            : new SpatialStatistics(simulation, lags(run), states);
    return IsingAdequacy.test(simulation, statistics, job.get(ChecksTable.SIMULATIONS), run);
  }

  private List<List<Lag>> lags(Run run) {
    Map<Sites, List<Lag>> known = new HashMap<>();
    return data.designs().stream()
        .map(design -> known.computeIfAbsent(design.sites(), sites -> lags(sites, run)))
        .toList();
  }

  private static List<Lag> lags(Sites sites, Run run) {
    return sites instanceof LatticeSites map
        ? Lag.of(map.lattice(), run)
        : Lag.of(sites.graph(), run);
  }
}
