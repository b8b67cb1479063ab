package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;

/**
 * Hides a tenth of a network's edges, fits the rest, and ranks all pairs without an edge: by SBM
 * Predictor, and by the index of Adamic and Adar (2003). The figures are means over the seeds.
 */
record MissingLinkStudy(Quality ours, Quality adamicAdar) {
  private static final int TOP = 100;

  /** How well a ranking finds the hidden edges. Tied pairs are taken in random order. */
  record Quality(double auc, double hits) {
    static Quality of(double[] scores, BitSet hidden) {
      double[] all = Arrays.stream(scores).sorted().toArray();
      double places = 0;
      double hits = 0;
      for (double score : hidden.stream().mapToDouble(pair -> scores[pair]).toArray()) {
        int below = countBelow(all, score);
        int notAbove = countBelow(all, Math.nextUp(score));
        places += (below + notAbove) / 2.0;
        hits +=
            Math.max(0, Math.min(1, (TOP - all.length + notAbove) / (double) (notAbove - below)));
      }
      double edges = hidden.cardinality();
      return new Quality((places / edges - edges / 2) / (all.length - edges), hits);
    }

    private static int countBelow(double[] sorted, double value) {
      int low = 0;
      for (int high = sorted.length; low < high; ) {
        int middle = (low + high) >>> 1;
        if (sorted[middle] < value) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }

    static Quality mean(List<Quality> all) {
      return new Quality(
          all.stream().mapToDouble(Quality::auc).average().orElseThrow(),
          all.stream().mapToDouble(Quality::hits).average().orElseThrow());
    }

    @Override
    public String toString() {
      return "AUC " + Line.digits(auc, 3) + ", " + Line.digits(hits, 3) + " hits";
    }
  }

  /** For an undirected reference network whose nodes are numbered. */
  static MissingLinkStudy of(Path folder, String network, int seeds) throws IOException {
    List<Quality> ours = new ArrayList<>();
    List<Quality> theirs = new ArrayList<>();
    for (int seed = 1; seed <= seeds; seed++) {
      List<String> lines =
          new ArrayList<>(Files.readAllLines(Available.reference("sbm/" + network + ".edges.csv")));
      List<String> rows = lines.subList(1, lines.size());
      Collections.shuffle(rows, new Random(seed));
      int kept = rows.size() - rows.size() / 10;
      Path edges = Files.write(folder.resolve("edges.csv"), lines.subList(0, 1 + kept));
      Map<Integer, BitSet> known = neighbours(rows.subList(0, kept));
      Map<Integer, BitSet> whole = neighbours(rows);
      Command fit =
          Command.ok(
              folder.resolve("fit"),
              "sbm-vem",
              "--edges=" + edges,
              "--nodes=" + Available.reference("sbm/" + network + ".nodes.csv"));
      Command ranked =
          Command.ok(
              folder.resolve("ranked"),
              "sbm-predictor",
              "--memberships=" + fit.file("memberships"),
              "--blocks=" + fit.file("blocks"),
              "--edges=" + edges,
              "--top=1000000");
      List<String> pairs = Files.readAllLines(ranked.file("pairs"));
      double[][] scores = new double[2][pairs.size() - 1];
      BitSet hidden = new BitSet();
      for (int pair = 0; pair < scores[0].length; pair++) {
        String[] cells = pairs.get(pair + 1).split(",", -1);
        int source = Integer.parseInt(cells[1]);
        int target = Integer.parseInt(cells[2]);
        hidden.set(pair, of(whole, source).get(target));
        scores[0][pair] = Double.parseDouble(cells[3]);
        scores[1][pair] =
            of(known, source).stream()
                .filter(of(known, target)::get)
                .mapToDouble(middle -> 1 / Math.log(of(known, middle).cardinality()))
                .sum();
      }
      ours.add(Quality.of(scores[0], hidden));
      theirs.add(Quality.of(scores[1], hidden));
    }
    return new MissingLinkStudy(Quality.mean(ours), Quality.mean(theirs));
  }

  boolean isAhead() {
    return ours.auc() > adamicAdar.auc() && ours.hits() > adamicAdar.hits();
  }

  Line line() {
    return new Line(
        ours.toString(), "Adamic-Adar: " + adamicAdar, "", "ahead in both", isAhead(), "", true);
  }

  private static BitSet of(Map<Integer, BitSet> neighbours, int node) {
    return neighbours.computeIfAbsent(node, key -> new BitSet());
  }

  private static Map<Integer, BitSet> neighbours(List<String> rows) {
    Map<Integer, BitSet> neighbours = new HashMap<>();
    for (String row : rows) {
      int[] ends = Arrays.stream(row.split(",", -1)).mapToInt(Integer::parseInt).toArray();
      of(neighbours, ends[0]).set(ends[1]);
      of(neighbours, ends[1]).set(ends[0]);
    }
    return neighbours;
  }
}
