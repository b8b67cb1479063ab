package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode;
import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;
import org.gibbsblocks.tables.sbm.vem.SbmVemNode;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;

/** Small networks, and the three nodes set up on them. */
final class Fixtures {
  private Fixtures() {}

  static Trial vem(String... edges) {
    return Trial.of(new SbmVemNode()).table(VemPorts.EDGES, edges);
  }

  static Trial sampler() {
    return Trial.of(new SbmSamplerNode());
  }

  static Trial vemOn(Trial.Ran sample) {
    return Trial.of(new SbmVemNode())
        .table(VemPorts.EDGES, sample.table("edges"))
        .table(VemPorts.NODES, sample.table("nodes"));
  }

  static Trial predictor(Trial.Ran fit, String... pairs) {
    return Trial.of(new SbmPredictorNode())
        .table(SbmPredictorNode.MEMBERSHIPS, fit.table("memberships"))
        .table(SbmPredictorNode.BLOCKS, fit.table("blocks"))
        .table(SbmPredictorNode.PAIRS, pairs);
  }

  /** Rows of separate cliques of these sizes among the nodes 1, 2, ..., each with a suffix. */
  static String cliques(String suffix, int... sizes) {
    List<String> rows = new ArrayList<>();
    int first = 1;
    for (int size : sizes) {
      for (int a = first; a < first + size; a++) {
        for (int b = a + 1; b < first + size; b++) {
          rows.add(a + "," + b + suffix);
        }
      }
      first += size;
    }
    return String.join("\n", rows);
  }

  /** The lines with those under the header in another order. */
  static String[] shuffled(List<String> lines) {
    List<String> copy = new ArrayList<>(lines);
    Collections.shuffle(copy.subList(1, copy.size()), new Random(1));
    return copy.toArray(String[]::new);
  }

  static double sum(Trial.Ran ran, String port, String column) {
    return Arrays.stream(ran.numbers(port, column)).sum();
  }

  static void assertRefused(Trial trial, String... words) {
    assertThatThrownBy(trial::run).isInstanceOf(Refusal.class).hasMessageContainingAll(words);
  }
}
