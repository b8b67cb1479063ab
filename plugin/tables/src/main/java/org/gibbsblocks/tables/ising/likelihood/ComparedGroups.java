package org.gibbsblocks.tables.ising.likelihood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.compare.CouplingDifference;
import org.gibbsblocks.core.ising.compare.GroupComparison;
import org.gibbsblocks.core.ising.compare.GroupedObservations;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.node.Job;

/** The fit of each group that compare-column names, and the test of their difference. */
record ComparedGroups(List<ModelAnalysis> fits, CouplingDifference difference) {
  private static final int MOST_GROUPS = 50;

  static ComparedGroups fit(ModelSpec outline, List<TermName> terms, Dataset data, Job job) {
    List<String> groups = data.groups();
    check(groups, terms);
    List<ModelAnalysis> fits = new ArrayList<>();
    for (String group : groups) {
      double share = 0.4 / groups.size();
      Run part = job.run().part(0.1 + share * fits.size(), 0.1 + share * (fits.size() + 1));
      try {
        Dataset own = data.only(group);
        requireAllLevels(own);
        fits.add(DatasetFitter.fit(outline.named(group), terms, own, job, part));
      } catch (Refusal refusal) {
        throw new Refusal("For the group " + Names.quote(group) + ": " + refusal.getMessage());
      }
    }
    CouplingDifference difference =
        GroupComparison.test(
            GroupedObservations.of(
                DatasetFitter.observations(terms, data, job.run()), groupOfSamples(data, groups)),
            fits.stream().map(fit -> fit.summary().fit().orElseThrow()).toList(),
            FitSettings.options(job.settings()),
            job.get(FitSettings.PERMUTATIONS).intValue(),
            job.run().part(0.5, 1));
    difference.warnings().forEach(job::warn);
    return new ComparedGroups(fits, difference);
  }

  private static void check(List<String> groups, List<TermName> terms) {
    if (groups.size() < 2 || groups.size() > MOST_GROUPS) {
      throw DataSettings.COMPARE_COLUMN
          .about()
          .refusal(
              String.format(
                  "must name a column with 2 to %d groups, and this one has %d: %s. Choose another.",
                  MOST_GROUPS, groups.size(), Names.quote(groups)));
    }
    if (terms.stream().noneMatch(term -> term.kind().isCoupling())) {
      throw DataSettings.COMPARE_COLUMN
          .about()
          .refusal("compares couplings, and there are none. Fit some, or use group-columns.");
    }
  }

  private static void requireAllLevels(Dataset group) {
    group
        .designs()
        .get(0)
        .levels()
        .forEach(
            (covariate, levels) -> {
              for (String level : levels.keySet()) {
                if (group.designs().stream()
                    .flatMapToDouble(design -> Arrays.stream(design.values(covariate, level)))
                    .allMatch(value -> value == 0)) {
                  throw new Refusal(
                      String.format(
                          "No site has the level %s of the covariate %s, and each group needs all levels. Merge it with another, or leave the covariate out.",
                          Names.quote(level), Names.quote(covariate)));
                }
              }
            });
  }

  /** By cohort and sample. */
  private static int[][] groupOfSamples(Dataset data, List<String> groups) {
    List<IntStream.Builder> byDesign =
        data.designs().stream().map(design -> IntStream.builder()).toList();
    data.samples().forEach(s -> byDesign.get(s.design()).add(groups.indexOf(s.group())));
    return byDesign.stream().map(own -> own.build().toArray()).toArray(int[][]::new);
  }
}
