package org.gibbsblocks.core.sbm.adequacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gibbsblocks.core.adequacy.Check.Kind;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The figures of a network against sums over its dense matrix. */
class NetworkStatisticsTest {
  private static final int NODES = 17;

  @ParameterizedTest
  @EnumSource(NetworkKind.class)
  void figuresAreThoseOfTheDenseMatrix(NetworkKind kind) {
    SideSizes nodes =
        kind == NetworkKind.BIPARTITE ? new SideSizes(7, NODES - 7) : new SideSizes(NODES, 0);
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      int[][] arcs = new int[NODES][NODES];
      int[][] links = new int[NODES][NODES];
      NodePairs.Builder builder = new NodePairs.Builder(NODES * NODES);
      for (int i = 0; i < nodes.sources(); i++) {
        for (int j = kind == NetworkKind.UNDIRECTED ? i : nodes.first(kind.sides() - 1);
            j < NODES;
            j++) {
          if (i != j && random.nextDouble() < 0.15 + 0.07 * seed) {
            builder.add(i, j, 1);
            arcs[i][j] = 1;
            links[i][j] = 1;
            links[j][i] = 1;
          }
        }
      }
      NodePairs edges = builder.build();
      BlockModel model =
          new BlockModel(kind, new Bernoulli(), nodes, new double[0], new Connection[0][]);
      Memberships known =
          new Memberships(
              nodes, new int[0], new int[0], new double[0], new double[0], new double[0]);
      List<NetworkStatistics.Figure> figures =
          new NetworkStatistics(model, known, "", edges).of(edges, Run.serial());

      assertThat(values(figures, Kind.CLUSTERING)[0])
          .isCloseTo(closedShare(links, kind == NetworkKind.BIPARTITE), within(1e-12));
      int[] first =
          kind == NetworkKind.UNDIRECTED ? degrees(links, NODES) : degrees(arcs, nodes.sources());
      double[] counts = values(figures, Kind.DEGREE);
      assertThat(counts[0]).isEqualTo((double) Arrays.stream(first).filter(d -> d == 0).count());
      assertThat(counts[3])
          .isEqualTo((double) Arrays.stream(first).filter(d -> d >= 4 && d <= 7).count());
      double mean = Arrays.stream(first).average().orElseThrow();
      double variance =
          Arrays.stream(first).mapToDouble(d -> (d - mean) * (d - mean)).average().orElseThrow();
      assertThat(values(figures, Kind.DEGREE_SPREAD)[0])
          .isCloseTo(Math.sqrt(variance), within(1e-12));
      double returned =
          IntStream.range(0, edges.size())
              .map(e -> arcs[edges.targets()[e]][edges.sources()[e]])
              .sum();
      assertThat(values(figures, Kind.RECIPROCITY))
          .isEqualTo(
              kind == NetworkKind.DIRECTED
                  ? new double[] {returned / edges.size()}
                  : new double[0]);
    }
  }

  private static double closedShare(int[][] links, boolean squares) {
    double paths = 0;
    double closed = 0;
    for (int a = 0; a < NODES; a++) {
      for (int b = 0; b < NODES; b++) {
        for (int c = 0; c < NODES; c++) {
          for (int d = 0; d < NODES; d++) {
            boolean isPath =
                a != c
                    && links[a][b] * links[b][c] == 1
                    && (squares ? d != b && links[c][d] == 1 : d == c);
            paths += isPath ? 1 : 0;
            closed += isPath ? links[a][d] : 0;
          }
        }
      }
    }
    return paths > 0 ? closed / paths : 0;
  }

  private static int[] degrees(int[][] matrix, int rows) {
    return Arrays.stream(matrix).limit(rows).mapToInt(row -> Arrays.stream(row).sum()).toArray();
  }

  private static double[] values(List<NetworkStatistics.Figure> figures, Kind kind) {
    return figures.stream()
        .filter(figure -> figure.check().kind() == kind)
        .mapToDouble(NetworkStatistics.Figure::value)
        .toArray();
  }
}
