package org.gibbsblocks.core.chain.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class BackwardMessagesTest {
  @Test
  void messagesMadeAgainEqualThoseThatAreHeld() {
    int count = 3 * 103;
    long[] positions = new long[count];
    int[] codes = new int[count];
    Arrays.setAll(positions, i -> 2 + i / 3);
    Arrays.setAll(codes, i -> ChainTerms.code(1, i % 2 * 3 + i % 3));
    double[] values = new Random(1).doubles(count).toArray();
    Run run = Run.serial();
    ChainTerms terms =
        ChainTerms.of(positions, codes, values, count, (a, b) -> new IllegalStateException(), run);
    ChainSteps steps = new ChainSteps(new GibbsChain(3, 1, 120, false, terms), run);
    Route route =
        new TransferRecursion(
            steps, Semiring.SUM, new TransferPowers(steps.uniform(), 0, Semiring.SUM, run)::across);
    PositionSet stops = new PositionSet.Builder().add(1, 40).add(55, 55).add(70, 115).build();
    BackwardMessages held =
        new BackwardMessages(steps, route, stops, BackwardMessages.USUAL_BYTES, run);
    BackwardMessages remade = new BackwardMessages(steps, route, stops, 0, run);

    assertThat(BackwardMessages.bytes(steps, stops.size(), 0))
        .isLessThan(stops.size() * steps.messageBytes() / 4);
    for (int visit = 0; visit < 2 * stops.size(); visit++) {
      int index = visit % stops.size();
      assertThat(remade.after(index, run)).isEqualTo(held.after(index, run));
    }
  }
}
