package org.gibbsblocks.core.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The evidence finds the planted model and blocks, and no others. */
class ModelChoiceTest {
  private static final BlockFitOptions ONCE = new BlockFitOptions(OptionalInt.of(1), 1e-9, 1000, 1);

  static List<Setup> setups() {
    return Setup.allWithOverdispersion();
  }

  static List<NetworkKind> kinds() {
    return List.of(NetworkKind.values());
  }

  private static BlockFit choose(Planted planted, Run run) {
    Network network = planted.network();
    List<EdgeLaw> laws =
        network.law().support() == EdgeLaw.Support.COUNTS
            ? List.of(new Poisson(), new NegativeBinomial())
            : List.of(network.law());
    List<EdgeModel> models = new ArrayList<>();
    for (EdgeLaw law : laws) {
      models.add(new EdgeModel(law, false));
      if (law.support() != EdgeLaw.Support.REALS) {
        models.add(new EdgeModel(law, true));
      }
    }
    BlockBounds bounds =
        new BlockBounds(planted.setup().shape(1), new BlockFitter(network, ONCE).reach());
    return new ModelChooser(network, models, ONCE).choose(bounds, false, run);
  }

  @ParameterizedTest
  @MethodSource("setups")
  void theModelAndItsBlocksAreFound(Setup setup) {
    Planted planted =
        Planted.of(setup, new int[] {30, 40, 50}, (q, l) -> q.equals(l) ? 0.7 : 0.15, 1);
    BlockFit fit = choose(planted, Run.serial());
    assertThat(fit.model().blocks()).isEqualTo(setup.shape(3));
    assertThat(fit.model().law()).hasSameClassAs(setup.law());
    assertThat(fit.network().degreeCorrected()).isEqualTo(setup.corrected());
    assertThat(planted.shareRight(fit)).isGreaterThan(0.98);
    assertThat(fit.selection())
        .contains(fit.score())
        .allMatch(row -> row.logEvidence() <= fit.score().logEvidence());
    if (setup.law() instanceof NegativeBinomial) {
      Connection cell = fit.model().connections()[0][0];
      assertThat(cell.variance()).isCloseTo(0.8, within(0.15));
    }
  }

  @ParameterizedTest
  @MethodSource("setups")
  void aRandomNetworkIsOneBlock(Setup setup) {
    Planted planted = Planted.of(setup, new int[] {80}, (q, l) -> 0.2, 2);
    assertThat(choose(planted, Run.serial()).model().blocks()).isEqualTo(setup.shape(1));
  }

  @Test
  void smallBlocksAreNotMerged() {
    Planted planted =
        Planted.of(
            Setup.PLAIN,
            Planted.equalSizes(48, 10),
            (q, l) -> q.equals(l) ? 1 : q / 12 == l / 12 ? 0.02 : 0.0005,
            3);
    BlockFit fit = choose(planted, Run.serial());
    assertThat(fit.sizes()).hasSize(48).containsOnly(10);
  }

  /** The mean degree is 6, and times λ² it is 2.2. */
  @ParameterizedTest
  @MethodSource("kinds")
  void faintBlocksAreFoundWithCalibratedProbabilities(NetworkKind kind) {
    double unit = (kind == NetworkKind.DIRECTED ? 3.0 : 6.0) / 3000;
    Planted planted =
        Planted.of(
            new Setup(kind, new Bernoulli(), false),
            Planted.equalSizes(2, 1500),
            (q, l) -> unit * (q.equals(l) ? 1.6 : 0.4),
            4);
    BlockFit fit = Run.with(2, Monitor.SILENT, run -> choose(planted, run));
    assertThat(fit.model().blocks()).isEqualTo(planted.setup().shape(2));
    assertThat(fit.score().bethe()).isGreaterThan(fit.score().elbo());
    double probability =
        IntStream.range(0, fit.labels().length)
            .mapToDouble(node -> fit.membership(node, fit.labels()[node]))
            .average()
            .orElseThrow();
    assertThat(planted.shareRight(fit)).isGreaterThan(0.85).isCloseTo(probability, within(0.03));
    if (kind == NetworkKind.UNDIRECTED) {
      assertThat(choose(planted, Run.serial()).tau()).isEqualTo(fit.tau());
    }
  }
}
