package org.gibbsblocks.test.benchmark;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;

/**
 * How often the intervals of refitted replicas hold the connectivities of the fungus_tree fit that
 * they were drawn from. A refit is given the numbers of blocks, and searches for the blocks anew.
 */
record ConnectivityCoverageStudy(int replicas, double coverage) {
  /** {@code settings} are those of SBM VEM, for the fit and the refits. */
  static ConnectivityCoverageStudy of(Path folder, int replicas, String... settings) {
    Command fit =
        vem(
            folder.resolve("fit"),
            settings,
            "--edges=" + Available.reference("sbm/fungus_tree.edges.csv"));
    int[] blocks = {(int) fit.figure("Blocks"), (int) fit.figure("Target blocks")};
    double[] truth = fit.numbers("blocks", "Connectivity");
    double covered = 0;
    for (int replica = 1; replica <= replicas; replica++) {
      Command sample =
          Command.ok(
              folder.resolve("sample"),
              "sbm-sampler",
              "--blocks=" + fit.file("blocks"),
              "--memberships=" + fit.file("memberships"),
              "--first-sample=" + replica);
      Command refit =
          vem(
              folder.resolve("refit"),
              settings,
              "--edges=" + sample.file("edges"),
              "--nodes=" + sample.file("nodes"),
              "--blocks=" + blocks[0],
              "--target-blocks=" + blocks[1]);
      int[] sources = matched(refit, "source", blocks[0]);
      int[] targets = matched(refit, "target", blocks[1]);
      double[] lower = refit.numbers("blocks", "Lower");
      double[] upper = refit.numbers("blocks", "Upper");
      for (int cell = 0; cell < truth.length; cell++) {
        int row = sources[cell / blocks[1]] * blocks[1] + targets[cell % blocks[1]];
        covered += lower[row] <= truth[cell] && truth[cell] <= upper[row] ? 1 : 0;
      }
    }
    return new ConnectivityCoverageStudy(replicas, covered / (replicas * truth.length));
  }

  Line line() {
    return new Line(
        Line.digits(100 * coverage, 3) + "% of " + replicas + " replicas' intervals",
        "",
        "",
        "93% to 97%",
        coverage >= 0.93 && coverage <= 0.97,
        "",
        true);
  }

  private static Command vem(Path folder, String[] settings, String... more) {
    return Command.ok(
        folder,
        Stream.of(new String[] {"sbm-vem"}, settings, more)
            .flatMap(Arrays::stream)
            .toArray(String[]::new));
  }

  /** The fitted block of each true one, taking the largest overlaps first. */
  private static int[] matched(Command refit, String side, int blocks) {
    int[] overlaps = new int[blocks * blocks];
    for (Map<String, String> node : refit.rows("nodes")) {
      if (side.equals(node.get("Side"))) {
        overlaps[
            (Integer.parseInt(node.get("Block (input)")) - 1) * blocks
                + Integer.parseInt(node.get("Block"))
                - 1]++;
      }
    }
    int[] fitted = new int[blocks];
    Arrays.fill(fitted, -1);
    BitSet taken = new BitSet();
    for (int cell :
        IntStream.range(0, overlaps.length)
            .boxed()
            .sorted(Comparator.comparingInt(at -> -overlaps[at]))
            .toList()) {
      if (fitted[cell / blocks] < 0 && !taken.get(cell % blocks)) {
        fitted[cell / blocks] = cell % blocks;
        taken.set(cell % blocks);
      }
    }
    return fitted;
  }
}
