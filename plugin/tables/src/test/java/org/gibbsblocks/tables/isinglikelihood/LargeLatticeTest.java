package org.gibbsblocks.tables.isinglikelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.gibbsblocks.tables.isinglikelihood.Tables.node;
import static org.gibbsblocks.tables.isinglikelihood.Tables.set;

import org.gibbsblocks.tables.Trial;
import org.junit.jupiter.api.Test;

/** Lattices that are too large to lay out, or too wide for elimination. */
class LargeLatticeTest {
  @Test
  void aStripOfTenBillionSitesGrowsAsShortOnesDo() {
    double perColumn = logZ("rows=10 columns=201") - logZ("rows=10 columns=200");

    assertThat(logZ("rows=10 columns=1e9"))
        .isCloseTo(logZ("rows=10 columns=200") + (1e9 - 200) * perColumn, withinPercentage(1e-8));
  }

  @Test
  void aHugeCriticalTorusHasOnsagersFreeEnergy() {
    double catalan = 0.915965594177219;
    Trial.Ran ran =
        set(node(), "rows=100000 columns=100001 boundary=torus marginals=false")
            .table(Ports.MODEL, "Term,Estimate", "coupling," + Math.log(1 + Math.sqrt(2)) / 2)
            .run();

    assertThat(ran.figure("Log Z") / ran.figure("Sites"))
        .isCloseTo(Math.log(2) / 2 + 2 * catalan / Math.PI, within(1e-9));
  }

  private static double logZ(String size) {
    return set(node(), size + " marginals=false")
        .table(Ports.MODEL, "Term,Estimate", "field,0.1", "coupling,0.3")
        .run()
        .figure("Log Z");
  }
}
