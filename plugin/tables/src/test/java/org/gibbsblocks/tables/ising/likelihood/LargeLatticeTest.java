package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.gibbsblocks.tables.ising.likelihood.Tables.node;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;

import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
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
            .table(
                DataSettings.MODEL, "Term,Estimate", "coupling," + Math.log(1 + Math.sqrt(2)) / 2)
            .run();

    assertThat(ran.figure("Log Z") / ran.figure("Sites"))
        .isCloseTo(Math.log(2) / 2 + 2 * catalan / Math.PI, within(1e-9));
  }

  @Test
  void withoutAFieldEveryStateIsEquallyLikelyAtAnyWidth() {
    String[] model = {"Term,Estimate", "field,0", "coupling,0.3"};
    Trial.Ran alone =
        set(node(), "rows=100 columns=100 boundary=torus").table(DataSettings.MODEL, model).run();
    Trial.Ran fit = set(on(survey(40, 40, 2, 1)), "layout=grid field-terms=none").run();
    Trial.Ran zeroOne =
        set(node(), "rows=1 columns=2 spins=0/1").table(DataSettings.MODEL, model).run();
    Trial.Ran fixed =
        set(on(sites(List.of("111", "101", "111"))), "boundary=fixed")
            .table(DataSettings.MODEL, model)
            .run();

    assertThat(alone.numbers("sites", "Probability")).hasSize(10_000).containsOnly(0.5);
    assertThat(fit.numbers("sites", "Probability")).hasSize(1600).containsOnly(0.5);
    assertThat(zeroOne.numbers("sites", "Probability")[0])
        .isCloseTo((1 + Math.exp(0.3)) / (3 + Math.exp(0.3)), within(1e-12));
    assertThat(fixed.numbers("sites", "Probability")[4])
        .isCloseTo(1 / (1 + Math.exp(-2.4)), within(1e-12));
  }

  private static double logZ(String size) {
    return set(node(), size + " marginals=false")
        .table(DataSettings.MODEL, "Term,Estimate", "field,0.1", "coupling,0.3")
        .run()
        .figure("Log Z");
  }
}
