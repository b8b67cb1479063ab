package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.knime.Knime;
import org.openjdk.jmh.runner.RunnerException;
import org.opentest4j.TestAbortedException;

/** Prints the tables of docs/performance.md, or the lines whose work matches a pattern. */
public final class Benchmarks {
  private record Entry(String work, Callable<Line> race) {}

  private Benchmarks() {}

  /** Exits with 1 where two sides' answers differ. A missed target is only marked. */
  public static void main(String[] args) throws Exception {
    Pattern wanted = Pattern.compile(String.join("|", args), Pattern.CASE_INSENSITIVE);
    Path folder = Files.createDirectories(Available.ROOT.resolve("test/target/benchmark"));
    boolean agree = true;
    System.out.println(Line.HEADER);
    for (Entry entry : entries(folder)) {
      if (wanted.matcher(entry.work()).find()) {
        try {
          Line line = entry.race().call();
          System.out.println(line.format(entry.work()));
          agree &= line.agree();
        } catch (TestAbortedException absent) {
          System.out.println("| " + entry.work() + " | not timed | | | | |");
        }
      }
    }
    Growth growth = new Growth(folder);
    System.out.println("\n" + Growth.HEADER);
    growth.cases().stream()
        .filter(work -> wanted.matcher(work.work()).find())
        .forEach(work -> System.out.println(growth.measure(work)));
    if (wanted.matcher("KNIME tables").find()) {
      timeKnimeTables(Files.createTempDirectory(folder, "knime"));
    }
    System.exit(agree ? 0 : 1);
  }

  private static List<Entry> entries(Path folder) {
    IsingRaces ising = new IsingRaces(folder);
    PseudoLikelihoodRaces pseudo = new PseudoLikelihoodRaces(folder);
    SegmenterRaces segmenter = new SegmenterRaces(folder);
    CompressedRaces compressed = new CompressedRaces(folder);
    SbmRaces sbm = new SbmRaces(folder);
    HiddenChainRaces hidden = new HiddenChainRaces(folder);
    return List.of(
        new Entry(
            "HMM forward-backward, 10^6 positions, 4 states, categorical",
            () -> hidden.race(Workload.HIDDEN_POSTERIORS, false, false)),
        new Entry(
            "HMM Baum-Welch iteration, the same",
            () -> hidden.race(Workload.HIDDEN_ITERATION, false, true)),
        new Entry(
            "HMM forward-backward, 10^6 positions, 4 states, Gaussian",
            () -> hidden.race(Workload.GAUSSIAN_POSTERIORS, true, false)),
        new Entry(
            "HMM Baum-Welch iteration, the same, Gaussian",
            () -> hidden.race(Workload.GAUSSIAN_ITERATION, true, true)),
        new Entry("Log Z, 20 x 20", () -> ising.logZ(Workload.LOG_Z_20_BY_20, 20, 20, 2, 40)),
        new Entry("Log Z, 20 x 100", () -> ising.logZ(Workload.LOG_Z_20_BY_100, 20, 100, 2, 100)),
        new Entry(
            "Log Z, 12 x 30, 3 states",
            () -> ising.logZ(Workload.LOG_Z_THREE_STATES, 12, 30, 3, 15)),
        new Entry("Log Z, 20 x 40, couplings of ±30", ising::strongCouplings),
        new Entry("Cost of a state and site at width 24", ising::costOfWidth),
        new Entry("The whole endive fit, against one constant", ising::endive),
        new Entry("One exact 19 x 19 sample", ising::exactSample),
        new Entry("Exact likelihood, 20 items", ising::items),
        new Entry("Compressed: the fit of 50 x 100 trees", compressed::bei),
        new Entry("Compressed: the fit of 22 x 100 with marginals", compressed::strip),
        new Entry("Compressed: one pass at rank 8, 64 x 64", compressed::onePass),
        new Entry("Compressed: Log Z of a warm 300 x 300, against one pass", compressed::warmLogZ),
        new Entry("Compressed: Log Z a site at 512 x 512", compressed::costOfSize),
        new Entry("Compressed: the fit of 512 x 512", compressed::largeFit),
        new Entry("Compressed: the error of Log Z", () -> CompressedErrorStudy.of(170, 16).line()),
        new Entry("Nodewise lasso, 57 items", () -> ising.lasso(Workload.NODEWISE_LASSO, 5, 3)),
        new Entry("Joint lasso, 57 items", () -> ising.lasso(Workload.JOINT_LASSO, 1, 100)),
        new Entry(
            "Gibbs, 256 x 256, 5,000 sweeps",
            () -> ising.chain(Workload.GIBBS, "gibbs", IsingWork.GIBBS_SWEEPS, 100)),
        new Entry(
            "Swendsen-Wang, 256 x 256, 1,000 sweeps",
            () -> ising.chain(Workload.SWENDSEN_WANG, "clusters", IsingWork.CLUSTER_SWEEPS, 12)),
        new Entry(
            "Check of a burn-in: 20 Gibbs sweeps of 2000 x 2000",
            () -> ising.burnInCheck(SamplingMethod.GIBBS)),
        new Entry(
            "Check of a burn-in: 20 Swendsen-Wang sweeps of 2000 x 2000",
            () -> ising.burnInCheck(SamplingMethod.SWENDSEN_WANG)),
        new Entry("Pseudo-likelihood, 1500 x 1500, whole command", () -> pseudo.againstGlm(true)),
        new Entry(
            "Pseudo-likelihood, 1500 x 1500, whole command without the sites table",
            () -> pseudo.againstGlm(false)),
        new Entry("Pseudo-likelihood, a star of 60,000 nodes", () -> pseudo.star(node -> false)),
        new Entry(
            "Pseudo-likelihood, a star of 60,000 nodes, a tenth missing",
            () -> pseudo.star(node -> node % 10 == 9)),
        new Entry(
            "Segmenter, 64 x 64, 2 states, coupling 0.7",
            () -> segmenter.coverage(2, 0.7, 0.6, 40)),
        new Entry(
            "Segmenter, 64 x 64, 3 states, coupling 0.8",
            () -> segmenter.coverage(3, 0.8, 0.5, 20)),
        new Entry(
            "Segmenter, 64 x 64, 2 states, coupling 1", () -> segmenter.coverage(2, 1, 0.6, 20)),
        new Entry("Segmenter, heather, states chosen", segmenter::heather),
        new Entry(
            "Segmenter, 256 x 256, 4 states, against 500 exchange steps",
            () -> segmenter.againstBayesImage("exchange", 500)),
        new Entry(
            "Segmenter, 256 x 256, 4 states, against 1,000 pseudo-likelihood steps",
            () -> segmenter.againstBayesImage("pseudolikelihood", 1000)),
        new Entry("SBM, blocks chosen, 2,000 nodes, whole command", sbm::againstBlockmodels),
        new Entry("SBM with a covariate, 81 nodes, whole command", sbm::withCovariate),
        new Entry("SBM, blocks chosen, 10,000 nodes, whole command", sbm::againstGraphTool),
        new Entry("SBM, blocks chosen, email-Enron, whole command", sbm::enron),
        new Entry("SBM, 10 blocks given, a million nodes", sbm::growth),
        new Entry("SBM, 10 blocks given, a million nodes, whole command", sbm::million),
        new Entry(
            "SBM intervals, fungus_tree", () -> ConnectivityCoverageStudy.of(folder, 200).line()),
        new Entry(
            "SBM intervals, fungus_tree, by ICL without degree correction",
            () ->
                ConnectivityCoverageStudy.of(
                        folder, 100, "--criterion=icl", "--degree-corrected=false")
                    .line()),
        new Entry(
            "SBM missing links, football",
            () -> MissingLinkStudy.of(folder, "football", 20).line()),
        new Entry(
            "SBM missing links, frenchblog",
            () -> MissingLinkStudy.of(folder, "frenchblog", 20).line()),
        new Entry(
            "SBM missing links, polblogs_lcc",
            () -> MissingLinkStudy.of(folder, "polblogs_lcc", 5).line()),
        new Entry("SBM missing links, 100,000 nodes, whole command", sbm::missingLinks),
        new Entry(
            "Two threads: Log Z, 22 x 66", () -> twoThreads(Workload.LOG_Z_WIDTH_22, 1.6, folder)),
        new Entry(
            "Two threads: SBM, 100,000 nodes", () -> twoThreads(Workload.SBM_TENTH, 1.7, folder)),
        new Entry(
            "Two threads: 1,000 fits of 10 x 10 by group",
            () -> twoThreads(Workload.THOUSAND_FITS, 1.6, folder)));
  }

  private static void timeKnimeTables(Path scratch) throws Exception {
    System.out.println();
    try {
      Knime.printFindings(new Knime(scratch).call("TableSpeed", "1000000", "10000000"));
    } catch (TestAbortedException absent) {
      System.out.println("KNIME's tables are not timed.");
    }
  }

  /**
   * The median of three pairs, as a shared machine drifts by more than the margin of the target.
   */
  private static Line twoThreads(Workload work, double target, Path folder)
      throws IOException, RunnerException {
    List<List<Timing>> pairs = new ArrayList<>();
    while (pairs.size() < 3) {
      pairs.add(List.of(Warm.time(work, 1, folder), Warm.time(work, 2, folder)));
    }
    pairs.sort(Comparator.comparingDouble(pair -> pair.get(0).seconds() / pair.get(1).seconds()));
    Timing one = pairs.get(1).get(0);
    Timing two = pairs.get(1).get(1);
    return Line.faster(two, "one thread", one, target, "identical", one.answer() == two.answer());
  }
}
