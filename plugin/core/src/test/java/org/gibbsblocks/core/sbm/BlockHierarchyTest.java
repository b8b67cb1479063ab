package org.gibbsblocks.core.sbm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The hierarchy has the planted groups of blocks, and no others. */
class BlockHierarchyTest {
  static List<Setup> setups() {
    return Setup.allWithOverdispersion();
  }

  /** From the planted blocks, with {@code spare} more that have no nodes. */
  private static List<BlockHierarchy.Level> levels(Planted planted, int spare) {
    BlockFitter fitter =
        new BlockFitter(planted.network(), new BlockFitOptions(OptionalInt.empty(), 1e-9, 1, 1));
    SideSizes blocks = planted.model().blocks().plus(planted.setup().kind().sides() - 1, spare);
    BlockFit fit = fitter.from(blocks, planted.population().labels(), Run.serial());
    return BlockHierarchy.of(fit, Run.serial()).levels();
  }

  private static void assertGroups(BlockHierarchy.Level level, int blocks, IntUnaryOperator truth) {
    long groups = IntStream.range(0, blocks).map(truth).distinct().count();
    assertThat(level.shape().total()).isEqualTo(groups);
    assertThat(
            IntStream.range(0, blocks)
                .mapToObj(block -> List.of(level.groups()[block], truth.applyAsInt(block)))
                .distinct())
        .hasSize((int) groups);
  }

  /** Of a node's 20 edges, 16 stay in its block and 1.5 in its group. */
  @Test
  void twoHundredBlocksAreTenGroups() {
    Planted planted =
        Planted.of(
            Setup.PLAIN,
            Planted.equalSizes(200, 50),
            (q, l) -> q.equals(l) ? 16 / 49.0 : q % 10 == l % 10 ? 1.5 / 950 : 2.5 / 9500,
            1);
    List<BlockHierarchy.Level> levels = levels(planted, 0);
    assertThat(levels).hasSize(1);
    assertGroups(levels.get(0), 200, block -> block % 10);
  }

  @ParameterizedTest
  @MethodSource("setups")
  void groupsAreFoundUnderEveryLaw(Setup setup) {
    Planted planted =
        Planted.of(
            setup,
            Planted.equalSizes(12, 12),
            (q, l) -> q.equals(l) ? 0.9 : q / 4 == l / 4 ? 0.4 : 0.1,
            2);
    List<BlockHierarchy.Level> levels = levels(planted, 0);
    if (setup.kind() == NetworkKind.BIPARTITE) {
      assertThat(levels.get(0).shape()).isEqualTo(setup.shape(3));
    }
    assertGroups(levels.get(0), 12 * setup.kind().sides(), block -> block / 4);
  }

  /** Each group could not pay for connectivities of its own. */
  @Test
  void smallGroupsAreNotMerged() {
    Planted planted =
        Planted.of(
            Setup.PLAIN,
            Planted.equalSizes(60, 20),
            (q, l) -> q.equals(l) ? 0.8 : q / 3 == l / 3 ? 0.08 : 0.002,
            8);
    List<BlockHierarchy.Level> levels = levels(planted, 0);
    assertThat(levels).hasSize(1);
    assertGroups(levels.get(0), 60, block -> block / 3);
  }

  @Test
  void twoSidedModulesMakeNoGroups() {
    Setup setup = new Setup(NetworkKind.BIPARTITE, Setup.PLAIN.law(), false);
    int[] sizes = Planted.equalSizes(30, 15);
    assertThat(levels(Planted.of(setup, sizes, (q, l) -> q.equals(l) ? 0.6 : 0.02, 9), 0))
        .isEmpty();
  }

  @Test
  void groupsOfGroupsAreAFurtherLevel() {
    Planted planted =
        Planted.of(
            Setup.PLAIN,
            Planted.equalSizes(64, 20),
            (q, l) -> q.equals(l) ? 0.9 : q / 4 == l / 4 ? 0.2 : q / 16 == l / 16 ? 0.02 : 0.002,
            3);
    List<BlockHierarchy.Level> levels = levels(planted, 1);
    assertThat(levels).hasSize(2);
    assertGroups(levels.get(0), 64, block -> block / 4);
    assertGroups(levels.get(1), 64, block -> block / 16);
    assertThat(levels.get(1).groups()[64]).isEqualTo(-1);
  }

  @Test
  void groupsThatAvoidThemselvesAreFoundAndTheLargestIsFirst() {
    Planted planted =
        Planted.of(
            Setup.PLAIN,
            Planted.equalSizes(10, 20),
            (q, l) -> q.equals(l) ? 0.9 : q < 3 == l < 3 ? 0.02 : 0.2,
            4);
    assertThat(levels(planted, 0).get(0).groups()).containsExactly(1, 1, 1, 0, 0, 0, 0, 0, 0, 0);
  }

  @ParameterizedTest
  @MethodSource("setups")
  void blocksWithoutStructureHaveNoLevel(Setup setup) {
    int[] sizes = IntStream.range(0, 16).map(block -> 5 + block).toArray();
    assertThat(levels(Planted.of(setup, sizes, (q, l) -> q.equals(l) ? 0.9 : 0.1, 5), 0)).isEmpty();
    UniformRandomProvider random = RandomStreams.of(6);
    Planted uneven = Planted.of(setup, sizes, (q, l) -> random.nextDouble(0.05, 0.6), 7);
    assertThat(levels(uneven, 0)).isEmpty();
  }
}
