package org.gibbsblocks.core.chain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class FuturesTest {
  @Test
  void messagesMadeAgainEqualThoseThatAreHeld() {
    int count = 3 * 103;
    long[] positions = new long[count];
    int[] codes = new int[count];
    Arrays.setAll(positions, i -> 2 + i / 3);
    Arrays.setAll(codes, i -> Terms.code(1, i % 2 * 3 + i % 3));
    double[] values = new Random(1).doubles(count).toArray();
    Run run = Run.serial();
    Terms terms =
        Terms.of(positions, codes, values, count, (a, b) -> new IllegalStateException(), run);
    Steps steps = new Steps(new GibbsChain(3, 1, 120, false, terms), run);
    Route route =
        new Recursion(steps, Fold.SUM, new Powers(steps.uniform(), 0, Fold.SUM, run)::across);
    Positions stops = new Positions.Builder().add(1, 40).add(55, 55).add(70, 115).build();
    Futures held = new Futures(steps, route, stops, Futures.USUAL_BYTES, run);
    Futures remade = new Futures(steps, route, stops, 0, run);

    assertThat(Futures.bytes(steps, stops.size(), 0))
        .isLessThan(stops.size() * steps.messageBytes() / 4);
    for (int visit = 0; visit < 2 * stops.size(); visit++) {
      int index = visit % stops.size();
      assertThat(remade.after(index, run)).isEqualTo(held.after(index, run));
    }
  }
}
